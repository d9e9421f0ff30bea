// A small Breakout with no browser. It is sound until a test gives it a quirk or a fault.
import type { Bounds, Shape } from '../../../../tools/marker/observations';
import type { Caption } from '../../../../tools/marker/driver/GamePage';

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export const box = (x: number, y: number, w: number, h: number, paint = '#fff'): Shape => ({
  x,
  y,
  w,
  h,
  paint,
  kind: 'fill',
  alpha: 1,
  scale: 1,
});

export function rows(count: number, across: number, w = 40, h = 16, left = 120, gap = 4): Bounds[] {
  return Array.from({ length: count * across }, (_, n) => ({
    x: left + (w + gap) * (n % across),
    y: 50 + (h + gap) * Math.floor(n / across),
    ...{ w, h },
  }));
}

const meets = (a: Bounds, b: Bounds) =>
  Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;

export class ToyGame {
  canvasWidth = 520;
  width = 520;
  background = '#000';
  pageLines: string[] = [];
  buttons: string[] = [];
  paddle = { x: 260, y: 375, w: 56, h: 10 };
  paddleSpeed = 6;
  ballSize = 6;
  balls: Ball[] = [{ x: 260, y: 367, vx: 0, vy: -5 }];
  bricks = rows(1, 6);
  /** With no key, the ball flies from the start. */
  serveKey: string | undefined = ' ';
  message = '';
  dialogs: string[] = [];
  reloaded = false;
  /** Whether it takes a step for each frame of the display, however often that refreshes. */
  followsDisplay = false;
  /** What shows in the pixels but in no drawing call that can be followed. */
  unfollowed: Shape[] = [];

  /** The sound game takes no notice of the mouse. */
  onPointer?: (x: number) => void;
  onKey?: (key: string) => void;
  onDrag?: (x: number, y: number) => void;
  onClick?: (at: { x: number; y: number }) => void;
  readonly held = new Set<string>();

  constructor(readonly random: () => number) {}

  step() {
    if (this.message) return;
    this.movePaddle();
    if (this.serveKey && this.held.has(this.serveKey)) this.serveKey = undefined;
    for (const ball of this.balls) {
      if (this.serveKey) ball.x = this.paddle.x;
      else this.moveBall(ball);
    }
    if (this.bricks.length === 0) this.onCleared();
  }

  movePaddle() {
    const { paddle, held } = this;
    const x = paddle.x + this.paddleSpeed * (+held.has('ArrowRight') - +held.has('ArrowLeft'));
    paddle.x = Math.max(paddle.w / 2, Math.min(this.width - paddle.w / 2, x));
  }

  moveBall(ball: Ball) {
    const { paddle, ballSize } = this;
    ball.x += ball.vx;
    ball.y += ball.vy;
    if (ball.x < ballSize / 2) ball.vx = Math.abs(ball.vx);
    if (ball.x > this.width - ballSize / 2) ball.vx = -Math.abs(ball.vx);
    if (ball.y < ballSize / 2) ball.vy = Math.abs(ball.vy);
    const body = { ...ball, w: ballSize, h: ballSize };
    if (ball.vy > 0 && meets(body, paddle)) {
      this.onPaddle(ball, Math.max(-1, Math.min(1, (ball.x - paddle.x) / (paddle.w / 2))));
    }
    const brick = this.bricks.find((each) => meets(body, each));
    if (brick) this.onBrick(ball, brick);
    if (ball.y > 400 + ballSize) this.onMissed(ball);
  }

  onPaddle(ball: Ball, t: number) {
    Object.assign(ball, { vx: 5 * t, vy: -Math.max(1, 5 - 5 * Math.abs(t)) });
  }

  onBrick(ball: Ball, brick: Bounds) {
    ball.vy = -ball.vy;
    this.bricks = this.bricks.filter((each) => each !== brick);
  }

  onCleared() {
    this.message = 'Winner!';
  }

  onMissed(ball: Ball) {
    this.balls = this.balls.filter((each) => each !== ball);
    if (this.balls.length === 0) this.message = 'Game Over';
  }

  /** Fills so large that they are the background, the topmost last. */
  panels(): Shape[] {
    return [box(this.width / 2, 200, this.width, 400, this.background)];
  }

  scenery(): Shape[] {
    return [];
  }

  drawBricks() {
    return this.bricks.map(({ x, y, w, h }) => box(x, y, w, h, '#c63'));
  }

  drawPaddle() {
    const { x, y, w, h } = this.paddle;
    return [box(x, y, w, h)];
  }

  drawBalls() {
    return this.balls.map(({ x, y }) => box(x, y, this.ballSize, this.ballSize));
  }

  captions(): Caption[] {
    return this.message ? [{ words: this.message, x: 260, y: 220, w: 120, h: 24 }] : [];
  }
}
