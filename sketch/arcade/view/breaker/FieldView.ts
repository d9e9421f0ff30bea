import type p5 from 'p5';
import type { Game } from '../../rules/breaker/Game';
import { Motion } from '../Motion';
import type { Sprites } from '../Sprites';
import { BrickPainter } from './BrickPainter';
import type { Flourishes } from './Flourishes';

/** Draws a game of Breaker on the canvas. */
export class FieldView {
  private readonly motion = new Motion();
  private readonly bricks: BrickPainter;

  constructor(private readonly sprites: Sprites) {
    this.bricks = new BrickPainter(sprites);
  }

  /** Call before each step, so that frames can be drawn between it and the last. */
  remember({ paddles, balls, rally }: Game): void {
    for (const bodies of [paddles, balls, rally.pickups, rally.bolts]) this.motion.remember(bodies);
  }

  draw(p: p5, game: Game, blend: number, flourishes?: Flourishes): void {
    const { sprites, motion } = this;
    const paddles = game.paddles.map((paddle) => motion.at(paddle, blend));
    p.background(0);
    flourishes?.drawBehind(p);
    this.bricks.draw(p, game.level.bricks);
    flourishes?.drawBetween(p, game, paddles, blend);

    for (const pickup of game.rally.pickups) {
      sprites.draw(pickup.sprite, motion.at(pickup, blend));
    }
    for (const bolt of game.rally.bolts) sprites.draw(bolt.sprite, motion.at(bolt, blend));
    paddles.forEach((paddle, player) => sprites.draw(game.paddles[player]!.sprite, paddle));
    const ballSprite = game.rally.fiery ? 'ball_fire' : 'ball';
    for (const ball of game.balls) sprites.draw(ballSprite, motion.at(ball, blend));
  }
}
