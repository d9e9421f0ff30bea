import type { Point } from '../geometry';
import { seconds } from '../time';
import type { GameEvent } from '../breaker/events';
import { Game } from './Game';

const LOOK_AHEAD = seconds(1.5);

/** What will happen if the paddles stay still, found by playing a copy of the game. */
export class Forecast {
  /** The centre of each ball at each step to come. */
  path: Point[] = [];
  events: GameEvent[] = [];
  private readonly copy: Game;

  constructor(private readonly game: Game) {
    this.copy = new Game(game.levels, game.options);
  }

  update(): void {
    const { copy } = this;
    copy.restore(this.game.snapshot());
    const { rally } = copy;
    this.path = [];
    this.events = [];
    for (let step = 0; step < LOOK_AHEAD && copy.rally === rally && !copy.isOver; step++) {
      this.events = this.events.concat(copy.step());
      for (const ball of rally.balls)
        if (!ball.hold) this.path.push({ x: ball.centreX, y: ball.centreY });
    }
  }
}
