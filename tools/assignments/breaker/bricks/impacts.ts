// Works out what a ball that has turned hit, and what one that has not went through.
import { leastBy } from '../../../common/lists';
import { covers, distance, gap, type Point } from '../../../marker/driver/geometry';
import type { Bounds } from '../../../marker/observations';
import type { Track } from '../tracking/Track';
import type { Walls } from '../tracking/Walls';
import { MOMENT, type TrackedBrick } from './TrackedBrick';
import type { Census } from './Census';

/** A game may test for a hit a step ahead or behind, with a box a little larger than it draws. */
const REACH = { steps: 1.5, units: 2 };
/** A ball has left a brick when it has not been near it for more frames than this. */
const LEFT_FRAMES = 5;
/** A game may turn the ball this many frames before it is drawn inside the brick. */
const EARLY_TURN = 2;
/** A turn within this many frames of a brick's going, or of the ball's entering its place, belongs to that. */
const TURN_FRAMES = 4;
/** A solid place turns a ball within this much of where it did before, however early or late the game tests. */
const PAST_HIT = { steps: 2, units: 1 };
/** Of two bricks equally near, the one whose centre is nearer was hit. */
const TIE_BREAK = 0.01;

/** The bricks as they are known so far, and where to note what a ball did to them. */
interface BrickRecord {
  readonly standing: TrackedBrick[];
  readonly gone: TrackedBrick[];
  readonly frame: number;
  readonly census: Census;
  readonly counts: Record<
    'crossings' | 'ghostCrossings' | 'ghostChances' | 'ghostHits' | 'faded' | 'glances',
    number
  >;
  isFaded(brick: TrackedBrick): boolean;
  noteHit(brick: TrackedBrick): void;
}

/**
 * Notes the bricks that a ball is near enough to have touched since the last frame. A game that
 * takes the ball's diameter for its radius needs that much `leeway` more.
 */
export function noteTouches(bricks: TrackedBrick[], ball: Track, frame: number, leeway = 0): void {
  const reach =
    REACH.steps * Math.max(ball.speed, distance(ball.shape, ball.previous)) + REACH.units + leeway;
  for (const brick of bricks) {
    if (gap(brick.shape, ball.shape) > reach) continue;
    const highest = frame - brick.touchedAt > LEFT_FRAMES ? ball.previous.y : brick.touchedBy.y;
    const y = Math.min(highest, ball.shape.y);
    brick.touchedAt = frame;
    brick.touchedBy = { x: ball.shape.x, y, step: ball.speed };
    if (Math.abs(ball.previous.x - brick.shape.x) < brick.shape.w / 2) brick.facedAt = frame;
  }
}

const middleOf = ({ shape }: TrackedBrick): Bounds => ({ ...shape, w: shape.w / 2 });

/** Notes the standing bricks that a ball has flown through, or has glanced off to no effect. */
export function noteCrossings({ standing, frame, counts }: BrickRecord, ball: Track): void {
  for (const brick of standing) {
    if (brick.touchedAt === frame && covers(brick.shape, ball.shape)) {
      brick.enteredAt ??= frame;
      if (covers(middleOf(brick), ball.shape)) brick.deepAt = frame;
      if (ball.speed < brick.shape.h && crossesMiddle(ball, brick)) brick.cutAt = frame;
    }
    if (brick.glancedAt !== undefined && frame - brick.glancedAt > MOMENT) {
      if (brick.paints.size === 1 && brick.family.breaks) counts.glances++;
      brick.glancedAt = undefined;
    }
    if (brick.enteredAt === undefined || frame - brick.touchedAt <= LEFT_FRAMES) continue;
    if (brick.turnedAt < brick.enteredAt - EARLY_TURN) {
      brick.family.crossings++;
      if (brick.deepAt >= brick.enteredAt) brick.piercings++;
      if (brick.cutAt >= brick.enteredAt && brick.paints.size === 1) brick.family.cuts++;
      if (!brick.family.isIcon) counts.crossings++;
    }
    brick.enteredAt = undefined;
  }
}

/** Notes the places of broken bricks that a ball has flown through, which shows that they are not solid. */
export function noteGhostCrossings(
  { standing, gone, frame, counts }: BrickRecord,
  ball: Track,
): void {
  const isAhead = ({ counted, hits, shape }: TrackedBrick): boolean =>
    (counted || hits > 0) && shape.y < ball.shape.y;
  if (ball.dy < 0 && (gone.some(isAhead) || standing.some(isAhead))) counts.ghostChances++;
  for (const brick of gone) {
    if (brick.counted && frame - brick.turnedAt > LEFT_FRAMES && crossesMiddle(ball, brick))
      brick.enteredAt = frame;
    // The next row may turn the ball soon after, and then only its steps within the place tell.
    const isDeep = beside(ball, brick) < -ball.shape.w / 2 && covers(brick.shape, ball.shape);
    const fliesOn = isDeep && brick.counted && !ball.turnedX && !ball.turnedY;
    brick.stepsWithin = fliesOn ? brick.stepsWithin + 1 : 0;
    const isPastMiddle = (ball.shape.y - brick.shape.y) * ball.dy > 0;
    if (brick.stepsWithin === TURN_FRAMES - 1 && isPastMiddle) counts.ghostCrossings++;
    if (frame - brick.turnedAt > LEFT_FRAMES && risesPastHit(ball, brick)) counts.ghostCrossings++;
    if (brick.enteredAt === undefined || frame - brick.enteredAt < TURN_FRAMES) continue;
    if (brick.turnedAt < brick.enteredAt) counts.ghostCrossings++;
    brick.enteredAt = undefined;
  }
}

/** How far a ball's centre is beyond a brick's nearer end. Between the ends it is negative. */
const beside = (ball: Track, { shape }: TrackedBrick): number =>
  Math.abs(ball.shape.x - shape.x) - shape.w / 2;

/** Straight across the middle of a place, which a ball that dips in and rebounds does not go. */
function crossesMiddle(ball: Track, brick: TrackedBrick): boolean {
  const { y, h } = brick.shape;
  const isAcross = (ball.previous.y - y) * (ball.shape.y - y) <= 0;
  // A thin brick may lie between two steps of the ball's centre every time, so an overlap is enough.
  if (!isAcross || Math.abs(ball.shape.y - y) > Math.max(h, ball.shape.h) / 2 - 1) return false;
  // A ball that goes straight up and down may keep to the line on which it broke the brick by its edge.
  const isOnItsLine = ball.dx === 0 && ball.shape.x === brick.touchedBy.x;
  return beside(ball, brick) <= (isOnItsLine ? ball.shape.w / 2 - 1 : -1);
}

/**
 * Whether a ball has just risen well past the height at which it broke a brick, and under that
 * brick all the way. The next row turns a large ball before its centre is within the place.
 */
function risesPastHit(ball: Track, brick: TrackedBrick): boolean {
  const { path, speed, dy } = ball;
  const { shape, touchedBy, counted, struck } = brick;
  if (!counted || !struck || dy >= 0 || touchedBy.y <= shape.y + shape.h / 2) return false;
  const leeway = PAST_HIT.steps * Math.max(speed, touchedBy.step) + PAST_HIT.units;
  const line = Math.min(touchedBy.y - leeway, shape.y + ball.shape.h / 2);
  const isUnder = ({ x }: Point): boolean => Math.abs(x - shape.x) < shape.w / 2 - 1;
  return ball.shape.y < line && ball.previous.y >= line && path.slice(-TURN_FRAMES).every(isUnder);
}

/** Whether a ball that has turned sideways was level with a brick, and has turned away from it. */
const meetsEnd = ({ previous, dx }: Track, { shape }: TrackedBrick): boolean =>
  Math.abs(previous.y - shape.y) < shape.h / 2 && (previous.x - shape.x) * dx > 0;

/** Puts a turn down to a wall, to a brick, or to the place where a brick was. */
export function explainTurn(bricks: BrickRecord, ball: Track, walls: Walls): void {
  const { frame, counts } = bricks;
  const at = { ...ball.shape, x: ball.previous.x, y: ball.previous.y };
  const reach = REACH.steps * distance(ball.shape, ball.previous) + REACH.units;
  const wasJustBroken = ({ struck, touchedAt }: TrackedBrick): boolean =>
    struck && frame - touchedAt <= EARLY_TURN;
  const near = (some: TrackedBrick[]): TrackedBrick[] =>
    some.filter((brick) => gap(brick.shape, at) <= reach + (wasJustBroken(brick) ? at.w / 2 : 0));
  const [standing, gone] = [near(bricks.standing), near(bricks.gone)];
  for (const brick of [...standing, ...gone]) brick.swervedAt = frame;
  const bySide = walls.sideDistance(at.x) < reach + at.w;
  const byTop = at.y - walls.top < reach + at.h;
  // The wall behind a brick turns a ball that was already inside it, or that crossed it in a step.
  const isInTheWay = ({ enteredAt = frame }: TrackedBrick): boolean =>
    !ball.isBlur && frame - enteredAt <= EARLY_TURN;
  if ((!ball.turnedX || bySide) && (!ball.turnedY || byTop) && !standing.some(isInTheWay)) {
    return walls.turned(ball);
  }
  for (const brick of [...standing, ...gone]) {
    brick.turnedAt = frame;
    if (ball.turnedY) brick.sent = Math.sign(ball.dy);
  }
  if (ball.isBlur || gone.some((brick) => frame - brick.goneAt! <= TURN_FRAMES)) return;

  const hit = leastBy(standing, ({ shape }) => gap(shape, at) + distance(shape, at) * TIE_BREAK);
  // A brick in the top row is hit from below, which turns the ball as the top would.
  const isRebound = ball.turnedY && (!byTop || (!!hit && hit.shape.y < at.y - at.h / 2));
  if (hit) {
    if (isRebound) bricks.noteHit(hit);
    else if (!ball.turnedY && !bySide && meetsEnd(ball, hit)) hit.glancedAt = frame;
  } else if (gone.length > 0) {
    if (!isRebound) return;
    if (gone.some((brick) => bricks.isFaded(brick))) counts.faded++;
    // A key may send the ball up again from anywhere, but only something solid sends it down.
    else if (ball.dy > 0) counts.ghostHits++;
  } else if (at.y < bricks.census.floor) walls.turned(ball);
}
