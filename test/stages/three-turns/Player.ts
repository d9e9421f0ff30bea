// Plays your Breakout with the mouse, and knows it only by what it draws.
import { centreOf, type Point, type Shape } from '../support/Canvas';
import { Sketch } from '../support/Sketch';
import { SETTINGS } from './settings';

const { fieldWidth, fieldHeight, paddleHeight, paddleAboveFloor, ballRadius, brickHeight } =
  SETTINGS;
export const PADDLE_TOP = fieldHeight - paddleAboveFloor - paddleHeight;
/** How long a game may wait before it shows an ending, or brings on the next ball. */
const PAUSE_FRAMES = 240;

const isNear = (a: number, b: number) => Math.abs(a - b) <= 1;

export class Player {
  readonly sketch: Sketch;

  /** `wall` changes the numbers in BRICKS, so that a test need not clear a hundred bricks. */
  constructor(wall: object = {}) {
    this.sketch = new Sketch(require.resolve('../../../sketch/three-turns/main'), () =>
      Object.assign(jest.requireActual('../../../sketch/three-turns/bricks').BRICKS, wall),
    );
  }

  /** A game with one row of bricks above the window, which the ball can never reach. */
  static inOpenField(): Player {
    return new Player({ rows: 1, top: -100 });
  }

  get paddle(): Shape {
    return this.shapes.find(
      ({ y, height }) => isNear(y, PADDLE_TOP) && isNear(height, paddleHeight),
    )!;
  }

  get ball(): Shape {
    const size = 2 * ballRadius;
    return this.shapes.find(({ width, height }) => isNear(width, size) && isNear(height, size))!;
  }

  get bricks(): Shape[] {
    return this.shapes.filter(
      ({ y, width, height }) =>
        y < fieldHeight / 2 && isNear(height, brickHeight) && width > height + 1,
    );
  }

  /** Clicks, and waits for the ball to move. It says whether it did. */
  serve(): boolean {
    this.sketch.click();
    return this.sketch.until(() => Math.abs(this.velocity().y) > 0, PAUSE_FRAMES);
  }

  /** Draws one frame, and gives how far the ball went in it. */
  velocity(): Point {
    const before = this.ball;
    this.sketch.run(1);
    return { x: this.ball?.x - before?.x, y: this.ball?.y - before?.y };
  }

  /** Keeps the paddle under the ball until `isDone`. */
  rallyUntil(isDone: () => unknown, frames?: number): boolean {
    return this.sketch.until(() => {
      if (this.ball) this.sketch.moveMouse(centreOf(this.ball).x);
      return isDone();
    }, frames);
  }

  /** Keeps the paddle out of the ball's way until the ball has come down to `y`. */
  dodgeUntil(y: number): boolean {
    return this.sketch.until(() => {
      if (!this.ball || this.ball.y >= y) return true;
      this.sketch.moveMouse(centreOf(this.ball).x < fieldWidth / 2 ? fieldWidth : 0);
    });
  }

  /** Lets the ball fall out, and waits until the game has answered that. */
  miss(): void {
    this.dodgeUntil(PADDLE_TOP + paddleHeight);
    this.sketch.until(() => this.ball?.y < PADDLE_TOP, PAUSE_FRAMES);
  }

  /** Serves, and notes the words on show. The function that it gives lists those that are new since. */
  watchSigns(): () => string[] {
    const known = new Set(this.sketch.signs);
    this.serve();
    for (const sign of this.sketch.signs) known.add(sign);
    return () => this.sketch.signs.filter((sign) => !known.has(sign));
  }

  private get shapes(): Shape[] {
    return this.sketch.canvas.shapes;
  }
}
