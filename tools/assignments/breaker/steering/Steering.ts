import { clamp } from '../../../marker/driver/geometry';
import { FIELD_HEIGHT } from '../../../marker/observations';
import type { TrackedPaddle } from '../tracking/TrackedPaddle';
import { isPointer, type Control, type BreakoutDriver } from '../sightings';

/** Places closer than this are one place. */
export const SAME_PLACE = 0.01;
/** What can be counted on in one frame: units by the mouse, and taps of a key. */
const MOUSE_REACH = 50;
const TAPS_A_FRAME = 3;
/** The mouse moves by no more than this at a time, which is well within half of any paddle. */
const MOUSE_STEP = 12;
/** A paddle that runs on for less than this many steps stops where it is told to. */
const EXACT_COAST = 1.5;
/** One that runs on for more than this many has momentum, and is not only late in showing a key. */
const GLIDING_COAST = 3.2;
/** How many places to stop at are considered along the paddle's own width. */
const STOPS = { exact: 30, rough: 20 };
/** Below this speed, in units a frame, a paddle is still; and below this share of its full speed it has settled. */
const STILL = 0.1;
const SETTLED_PACE = 0.15;
/** A step is worth taking for an error of just over half of it. Exactly half would go to and fro. */
const WORTH_A_STEP = 0.55;
/** A game shows a key within this many frames, and a paddle that glides to a tap arrives within this many. */
export const LAG_FRAMES = 2;
const GLIDE = { frames: 12, speed: 0.3 };
/** A push by the mouse or by taps moves the paddle by this share of its width in a frame. */
const PUSH_STEP = 1 / 8;
/** Left, then right. */
export const KEYS = { arrows: ['ArrowLeft', 'ArrowRight'], letters: ['a', 'd'] } as const;
export const POINTERS = { mouse: 'point', drag: 'drag' } as const;
/** Some games heed the mouse only near the paddle. */
export const POINTER_HEIGHT = 0.8 * FIELD_HEIGHT;
/** No more taps than this are made before looking where they led. */
const MOST_TAPS = 12;

/** Brings the paddle to a place, by whatever means this game moves it. */
export class Steering {
  private way = 0;
  /** Frames since the keys last changed. */
  private age = 0;
  /** How far beside the paddle's centre the mouse must be, and where it is. */
  private pointer?: number;
  private pointedAt?: number;
  /** The last frame in which a key or the mouse changed. */
  private pushedAt = -Infinity;

  constructor(
    private readonly driver: BreakoutDriver,
    private readonly paddle: TrackedPaddle,
    private readonly control?: Control,
  ) {}

  /** How far the paddle can go in a frame. */
  get reach(): number {
    const { control } = this;
    if (!control) return 0;
    return isPointer(control.device)
      ? MOUSE_REACH
      : control.speed * (control.taps ? TAPS_A_FRAME : 1);
  }

  /** Whether a key or the mouse may be moving the paddle now. */
  get isPushing(): boolean {
    return !this.control || this.way !== 0 || this.driver.frames - this.pushedAt <= LAG_FRAMES;
  }

  /** The places between two others at which the paddle can stop. */
  stops(from: number, to: number): number[] {
    const { paddle, control } = this;
    if (!control) return [paddle.x];
    const exact =
      !isPointer(control.device) && (control.taps || control.coast < EXACT_COAST * control.speed);
    const step = exact
      ? control.speed * Math.ceil(paddle.w / STOPS.exact / control.speed)
      : paddle.w / STOPS.rough;
    const [leftmost, rightmost] = [paddle.w / 2, this.driver.field.width - paddle.w / 2];
    const stops = new Set<number>();
    for (let x = paddle.x + Math.ceil((from - paddle.x) / step) * step; x <= to; x += step) {
      const stop = clamp(x, leftmost, rightmost);
      if (Math.abs(stop - paddle.x) < SAME_PLACE || this.keyFor(Math.sign(stop - paddle.x)))
        stops.add(stop);
    }
    return [...stops];
  }

  /** Call once a frame. */
  toward(x: number): void {
    const { control, paddle } = this;
    this.age++;
    if (!control) return;
    const error = x - paddle.x;
    paddle.steered = Math.sign(error);
    if (isPointer(control.device)) this.pointAt(x, error, POINTERS[control.device]);
    else if (control.taps) this.tap(error, control.speed);
    else this.hold(this.wayFor(error, control));
  }

  /** Keeps the paddle going one way. Call once a frame. */
  push(way: number): void {
    const { control, paddle } = this;
    if (control && !isPointer(control.device) && !control.taps) this.hold(way);
    else this.toward(paddle.x + way * Math.min(this.reach, paddle.w * PUSH_STEP));
  }

  /** Holds the key for one way, or with 0 lets go. */
  hold(way: number): void {
    if (way === this.way) return;
    const [old, key] = [this.keyFor(this.way), this.keyFor(way)];
    if (old) this.driver.hands.release(old);
    if (key) this.driver.hands.press(key);
    this.way = way;
    this.age = 0;
    this.pushedAt = this.driver.frames;
  }

  private wayFor(error: number, { speed, coast }: Control): number {
    if (coast > GLIDING_COAST * speed) {
      // One that glides is steered by where it would come to rest, and so is braked if that is too far.
      const short = error - (this.paddle.vx * coast) / speed;
      return Math.abs(short) > speed * WORTH_A_STEP ? Math.sign(short) : 0;
    }
    const pace = Math.abs(this.paddle.vx) / speed;
    const way = Math.sign(error);
    if (way === this.way) {
      // A game that draws before it moves shows a push one frame late.
      const runOn = coast * (pace === 0 ? Math.min(1, speed / (coast || 1)) : Math.min(1, pace));
      return Math.abs(error) > runOn + speed / 2 ? way : 0;
    }
    // A paddle that gathers speed stops at once if it is let go, but only slowly for the other key.
    if (this.way !== 0 && pace > 1 + SETTLED_PACE) return 0;
    const settling =
      coast > STILL && (this.way !== 0 || this.age < LAG_FRAMES || pace > SETTLED_PACE);
    return Math.abs(error) > (settling ? coast + 2 * speed : speed * WORTH_A_STEP) ? way : 0;
  }

  private tap(error: number, step: number): void {
    // Wait to see where the last taps have taken it.
    if (
      this.age < LAG_FRAMES ||
      (Math.abs(this.paddle.vx) > GLIDE.speed && this.age < GLIDE.frames && this.control!.coast > 0)
    ) {
      return;
    }
    const taps = Math.min(MOST_TAPS, Math.floor(Math.abs(error) / step + 1 - WORTH_A_STEP));
    for (let count = 0; count < taps; count++) {
      this.hold(0);
      this.hold(Math.sign(error));
    }
    // A key that was left down would take one more step later, and the paddle would never settle.
    if (taps === 0 || this.control!.stepsAtRelease) this.hold(0);
  }

  private pointAt(x: number, error: number, move: 'point' | 'drag'): void {
    const { hands, field } = this.driver;
    // The pointer may stand for the paddle's end and not its centre, so learn the difference.
    const isStill =
      this.age > LAG_FRAMES && Math.abs(this.paddle.vx) < STILL && Math.abs(error) > 1;
    const isClearOfWalls = Math.min(x, field.width - x) > this.paddle.w;
    const bias = isStill && isClearOfWalls && Math.abs(error) < this.paddle.w ? error : 0;
    this.pointer = Math.max(-this.paddle.w, Math.min(this.paddle.w, (this.pointer ?? 0) + bias));
    if (bias !== 0 || Math.abs(this.paddle.vx) > STILL || Math.abs(error) <= 1) this.age = 0;
    const at = clamp(x + this.pointer, 1, field.width - 1);
    // A mouse at rest sends nothing. A game that adds a listener in every frame would be slowed by it.
    if (at === this.pointedAt && Math.abs(error) <= 1) return;
    if (at !== this.pointedAt) this.pushedAt = this.driver.frames;
    // A real mouse passes the places on its way, and some games ignore it once it is near a wall.
    const from = this.pointedAt ?? at;
    const steps = Math.max(1, Math.ceil(Math.abs(at - from) / MOUSE_STEP));
    const { scale, shift } = this.control!.pointer ?? { scale: 1, shift: 0 };
    for (let step = 1; step <= steps; step++) {
      hands[move]({ x: (from + ((at - from) * step) / steps - shift) / scale, y: POINTER_HEIGHT });
    }
    this.pointedAt = at;
  }

  private keyFor(way: number): string | undefined {
    const { control } = this;
    if (!control || way === 0) return undefined;
    const keys = KEYS[control.device === 'letters' ? 'letters' : 'arrows'];
    return control.left === way ? keys[0] : control.right === way ? keys[1] : undefined;
  }
}
