import { overlaps } from '../algorithms';
import { Ball } from './Ball';
import { layBricks } from './bricks';
import { FIELD } from './field';
import { Paddle } from './Paddle';

export class Game {
  static readonly TURNS = 3;
  readonly paddle = new Paddle();
  ball = new Ball();
  bricks = layBricks();
  turnsLeft = Game.TURNS;
  phase: 'ready' | 'playing' | 'won' | 'lost' = 'ready';

  serve(vx: number): void {
    if (this.phase !== 'ready') return;
    this.ball.vx = vx;
    this.phase = 'playing';
  }

  step(): void {
    if (this.phase !== 'playing') return;
    this.ball.move();
    this.paddle.meet(this.ball);
    this.hitBrick();
    if (this.ball.y > FIELD.height) this.endTurn();
    if (this.bricks.length === 0) this.phase = 'won';
  }

  /** One brick a step, because two turns would cancel out. */
  private hitBrick(): void {
    const struck = this.bricks.find((brick) => overlaps(this.ball, brick));
    if (!struck) return;
    this.bricks = this.bricks.filter((brick) => brick !== struck);
    this.ball.vy = -this.ball.vy;
  }

  private endTurn(): void {
    this.turnsLeft--;
    this.phase = this.turnsLeft > 0 ? 'ready' : 'lost';
    if (this.phase === 'ready') this.ball = new Ball();
  }
}
