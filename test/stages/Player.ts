// Plays your Breaker by its keys, and knows it only by what it draws.
import { levelJson, useLevels, type TestBrick } from './levels';
import { SETTINGS } from './settings';
import { centreOf, type Point, type Shape } from './support/Canvas';
import { Sketch } from './support/Sketch';

const { fieldWidth, fieldHeight, ballSize, brickWidth, brickHeight } = SETTINGS;
/** How long a game may wait before it shows an ending, or brings on the next ball. */
const PAUSE_FRAMES = 240;

/** A brick that is out of the ball's way. */
export const ASIDE = { x: 0, y: 0 };

const isNear = (a: number, b: number, slack = 1.5) => Math.abs(a - b) <= slack;
const isAt = (shape: Point, { x, y }: Point) => isNear(shape.x, x) && isNear(shape.y, y);

export class Player {
  readonly sketch: Sketch;
  /** The ball as it was first drawn. */
  private readonly firstBall?: Shape;
  /** What else was drawn then, such as small balls that count the lives. */
  private readonly scenery: Shape[];
  /** Which paddle the arrows move, in a game that has two. */
  private paddleIndex = 0;

  /** It plays these bricks, or the level that a function gives for each file, or else your own level. */
  constructor(level?: TestBrick[] | ((file: string) => object)) {
    const levelAt = Array.isArray(level) ? () => levelJson(level) : level;
    const sketch = new Sketch(require.resolve('../../sketch/main'), () => useLevels(levelAt));
    this.sketch = sketch;
    // Past a title screen, if there is one.
    if (!this.paddle) sketch.hold('Enter', 2);
    if (!this.paddle) sketch.click();
    if (!this.paddle) sketch.hold(' ', 2);

    this.firstBall = this.shapes.find(
      (shape) =>
        isNear(shape.width, ballSize) && isNear(shape.height, ballSize) && this.isOnPaddle(shape),
    );
    this.scenery = this.shapes.filter((shape) => shape !== this.firstBall);
    if (this.paddles.length > 1) this.parkSecondPaddle();
  }

  /** A brick that the launched ball will meet, found by launching one. `aside` moves it to the right. */
  static brickInPath(aside = 0): TestBrick {
    const player = new Player([ASIDE]);
    const y = Math.round(fieldHeight / 2);
    player.launch();
    player.sketch.until(() => !player.ball || player.ball.y <= y + brickHeight);
    const { x } = player.ball ? centreOf(player.ball) : { x: fieldWidth / 2 };
    return { x: Math.round(x - brickWidth / 2 + aside), y };
  }

  get shapes(): Shape[] {
    return this.sketch.canvas.shapes;
  }

  get paddle(): Shape {
    return this.paddles[this.paddleIndex]!;
  }

  get balls(): Shape[] {
    const isBall = (shape: Shape) =>
      shape.look === this.firstBall?.look && isNear(shape.width, this.firstBall.width, 0.1);
    const isScenery = (shape: Shape) =>
      this.scenery.some((each) => isBall(each) && isAt(each, shape));
    return this.shapes.filter((shape) => isBall(shape) && !isScenery(shape));
  }

  get ball(): Shape {
    return this.balls[0]!;
  }

  get bricks(): Shape[] {
    return this.shapes.filter(
      ({ width, height }) => isNear(width, brickWidth) && isNear(height, brickHeight),
    );
  }

  shows(brick: TestBrick): boolean {
    return this.bricks.some((shape) => isAt(shape, brick));
  }

  isOnPaddle({ x, y, width, height }: Shape): boolean {
    return this.paddles.some(
      (paddle) =>
        isNear(y + height, paddle.y, 3) && x + width > paddle.x && x < paddle.x + paddle.width,
    );
  }

  launch(): void {
    this.sketch.hold(' ', 2);
  }

  /** Draws one frame, and gives how far the ball went in it. */
  velocity(): Point {
    const before = this.ball;
    this.sketch.run(1);
    return { x: this.ball?.x - before?.x, y: this.ball?.y - before?.y };
  }

  /** Holds the arrow that takes the paddle's centre towards `x`. It stops a little short, and never past. */
  steerTo(x: number): void {
    const gap = this.paddle ? x - centreOf(this.paddle).x : 0;
    this.sketch.setKey('ArrowLeft', gap <= -5);
    this.sketch.setKey('ArrowRight', gap >= 5);
  }

  /** Keeps the paddle under the ball until `isDone`. */
  rallyUntil(isDone: () => unknown, frames?: number): boolean {
    const result = this.sketch.until(() => {
      if (this.ball) this.steerTo(centreOf(this.ball).x);
      return isDone();
    }, frames);
    this.steerTo(NaN);
    return result;
  }

  /**
   * Meets the ball with the paddle's left edge (-1), its centre (0), its right edge (1) or a place
   * between. It gives where the ball really landed, and its velocity after that.
   */
  returnFrom(wanted: number): { offset: number; vx: number; vy: number } {
    const isLow = () => this.ball?.y + this.ball?.height > this.paddle.y - 3 * SETTINGS.speed;
    let offset = NaN;
    this.sketch.until(() => this.velocity().y > 0);
    for (let frame = 0; frame < 2000 && this.ball?.y < fieldHeight; frame++) {
      const reach = this.paddle.width / 2;
      this.steerTo(centreOf(this.ball).x - wanted * reach);
      offset = (centreOf(this.ball).x - centreOf(this.paddle).x) / reach;
      if (!(this.velocity().y > 0) && isLow()) break;
    }
    this.steerTo(NaN);
    const { x: vx, y: vy } = this.velocity();
    return { offset, vx, vy };
  }

  /** Keeps the paddle out of the ball's way until the ball has passed it, and says whether it did. */
  dodge(): boolean {
    const hasPassed = this.sketch.until(() => {
      if (!this.ball || this.ball.y > this.paddle.y) return true;
      this.steerTo(centreOf(this.ball).x < fieldWidth / 2 ? fieldWidth : 0);
    });
    this.steerTo(NaN);
    return hasPassed;
  }

  miss(): void {
    this.dodge();
    this.sketch.run(PAUSE_FRAMES);
  }

  /** Starts noting the words on show. The function that it gives lists those that are new since. */
  watchSigns(): () => string[] {
    const known = new Set(this.sketch.signs);
    this.launch();
    for (const sign of this.sketch.signs) known.add(sign);
    return () => this.sketch.signs.filter((sign) => !known.has(sign));
  }

  /** Finds which paddle the arrows move, and tries the usual keys to get the other out of the way. */
  private parkSecondPaddle(): void {
    const before = this.paddles;
    this.sketch.hold('ArrowLeft');
    this.paddleIndex = Math.max(
      0,
      this.paddles.findIndex(({ x }, index) => x !== before[index]?.x),
    );
    for (const key of ['a', 'j'] as const) this.sketch.hold(key, fieldWidth / 5);
    const home = centreOf(before[this.paddleIndex]!).x;
    this.sketch.until(() => this.steerTo(home), fieldWidth / 5);
  }

  private get paddles(): Shape[] {
    return this.shapes.filter(
      ({ y, width, height }) =>
        y > fieldHeight * 0.75 && width >= 1.4 * height && width < fieldWidth && width > 24,
    );
  }
}
