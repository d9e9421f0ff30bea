import type { Shape } from '../../../marker/observations';
import { covers, type Point } from '../../../marker/driver/geometry';
import type { Family } from './Family';

/** A brick that has gone further than this from its place is falling or sliding, not shaking. */
const SHAKEN = 8;
/** Debris that has not moved for this many frames has come to rest, as a brick of a new level does. */
const SETTLING_FRAMES = 24;
/** A piece has less than this share of the area of the brick that it came from. */
const PIECE_SHARE = 0.8;
/** A brick that goes within this many frames of the ball's touch was destroyed by it. */
export const FADE_FRAMES = 90;
/** What happened within this many frames counts as happening now. */
export const MOMENT = 14;
/** A brick that has taken this many hits with no change of look is taken to be unbreakable. */
export const STUBBORN = 25;
/** Bricks of one look may differ in toughness, but not by this many hits that leave no mark. */
const UNMARKED_HITS = 5;

/** One thing that may be a brick. The names that end in `At` are frames. */
export class TrackedBrick {
  /** Hits since it last took on a new look. */
  hits = 0;
  /** What was written on it at its last hit, such as the hits that it has left. */
  label?: string;
  readonly paints = new Set<string>();
  /** Whether it, or a brick of its look, seems unbreakable. */
  stubborn = false;
  touchedAt = -Infinity;
  /** Where the ball then was, the highest that it got on that visit, and the length of its step. */
  touchedBy = { x: NaN, y: NaN, step: 0 };
  /** When the ball last came at its top or its bottom, and not at an end. */
  facedAt = -Infinity;
  /** When the ball last turned beside it, and when the ball's centre went into it. */
  turnedAt = -Infinity;
  enteredAt?: number;
  /** When the ball rebounded from its end, until it is clear whether that did anything. */
  glancedAt?: number;
  /** When the ball's centre was last in its middle half. */
  deepAt = -Infinity;
  /** How often a ball has flown through there. */
  piercings = 0;
  /** When a ball that was too slow to skip it last crossed its middle line. */
  cutAt = -Infinity;
  /** The steps on end that a ball has made within its place since it went. */
  stepsWithin = 0;
  /** Where a turn beside it last sent the ball: 1 is down and -1 is up. */
  sent = 0;
  /** When the ball last turned near it for any reason, such as a wall. */
  swervedAt = -Infinity;
  movedAt = -Infinity;
  goneAt?: number;
  /** Whether a ball was in play when it went, and whether its going has been counted. */
  goneInPlay = false;
  counted = false;
  /** It went with all the others and with no ball near, as when a message takes the whole screen. */
  wasHidden = false;
  /** Something other than the ball broke it, so its going says nothing of the ball's hits. */
  wasShot = false;
  private readonly origin: Point;
  /** How it stood before a touch set it moving. */
  private knockedFrom?: Shape;

  constructor(
    public shape: Shape,
    readonly family: Family,
    readonly bornAt: number,
    /** It was not there as play began. */
    readonly cameLater: boolean,
  ) {
    this.origin = shape;
    this.paints.add(shape.paint);
  }

  get struck(): boolean {
    return (this.goneAt ?? Infinity) - this.touchedAt <= FADE_FRAMES;
  }

  /** Whether it has surely gone, and has neither blinked nor been hidden behind a message. */
  get isBroken(): boolean {
    return this.counted && !this.wasHidden;
  }

  get isFalling(): boolean {
    return this.touchedAt > 0 && this.shape.y - this.origin.y > SHAKEN;
  }

  get hasSlid(): boolean {
    return Math.abs(this.shape.x - this.origin.x) > SHAKEN;
  }

  /** Call before it takes its new shape. */
  noteMove(frame: number): void {
    if (frame - this.movedAt > MOMENT)
      this.knockedFrom = frame - this.touchedAt <= MOMENT ? this.shape : undefined;
    this.movedAt = frame;
  }

  /** A brick that falls away leaves its place where it was hit, and not where it was last seen. */
  noteGone(frame: number, goneInPlay: boolean): void {
    Object.assign(this, { goneAt: frame, goneInPlay, enteredAt: undefined });
    if (this.isFalling && this.isDebris(frame)) this.shape = this.knockedFrom ?? this.shape;
  }

  /** Something of a brick's size that is on the move, and came later or was hit: a pickup, say. */
  isDebris(frame: number): boolean {
    return (this.cameLater || this.isFalling) && frame - this.movedAt < SETTLING_FRAMES;
  }

  /** Whether it is what a hit left of a larger brick, which was in the same place. */
  isPieceOf({ shape, struck, goneAt = Infinity }: TrackedBrick): boolean {
    const isSmaller = this.shape.w * this.shape.h < PIECE_SHARE * shape.w * shape.h;
    const cameThen = Math.abs(this.bornAt - goneAt) <= FADE_FRAMES;
    return struck && cameThen && isSmaller && covers(shape, this.shape);
  }

  /** Whether it has taken far more hits than broke another of the same look, and shows none of them. */
  outlasts(broken: TrackedBrick[]): boolean {
    const isWeaker = ({ hits, paints, shape }: TrackedBrick): boolean =>
      paints.size === 1 &&
      shape.paint === this.shape.paint &&
      2 * hits + UNMARKED_HITS <= this.hits;
    return this.hits >= UNMARKED_HITS && this.paints.size === 1 && broken.some(isWeaker);
  }

  /** Whether the two are drawn for one brick, as it and its shadow are. */
  isTwinOf(other: TrackedBrick): boolean {
    return other !== this && covers(other.shape, this.shape, -1);
  }

  /** A flash or a spark of a brick's size, which was gone as soon as it came. */
  get wasFleeting(): boolean {
    return this.cameLater && (this.goneAt ?? Infinity) - this.bornAt < MOMENT;
  }
}

/** Each brick once, though it be drawn twice, as with a shadow. */
export function once(bricks: TrackedBrick[]): TrackedBrick[] {
  return bricks.filter(
    (brick, index) => !bricks.slice(0, index).some((other) => brick.isTwinOf(other)),
  );
}
