import { byKey, leastBy } from '../../../common/lists';
import type { Shape } from '../../../marker/observations';
import { distance, spot, type Point } from '../../../marker/driver/geometry';
import type { TrackedBrick } from './TrackedBrick';

/** With no more bricks than this, one that moves cannot be told from a field that shakes. */
const TOO_FEW = 3;
/** A smaller move than this is rounding. */
const STILL = 0.3;
/** The furthest that a brick may be shaken in one frame. */
export const SHAKE = 12;

const moved = ({ x, y }: Point, shift: Point): Point => ({ x: x + shift.x, y: y + shift.y });

/** How far the whole field has been shaken or marched since the last frame. */
function shiftOf(bricks: TrackedBrick[], now: Shape[]): Point {
  const spots = new Set(now.map(spot));
  const shifts = [0, -1].flatMap((index) => {
    const [to, from] = [now.at(index), bricks.at(index)?.shape];
    const shift = to && from && { x: to.x - from.x, y: to.y - from.y };
    return shift && distance(to, from) < 2 * SHAKE && now.length > TOO_FEW ? [shift] : [];
  });
  const misses = (shift: Point): number =>
    bricks.filter(({ shape }) => !spots.has(spot(moved(shape, shift)))).length;
  return leastBy([{ x: 0, y: 0 }, ...shifts], misses)!;
}

/** Which of the last frame's bricks each shape is, if any, and which bricks are left over. */
export function pair(
  bricks: TrackedBrick[],
  now: Shape[],
  frame: number,
): [(TrackedBrick | undefined)[], Set<TrackedBrick>] {
  const shift = shiftOf(bricks, now);
  const bySpot = byKey(bricks, ({ shape }) => spot(moved(shape, shift)));
  const exact = now.map((shape) => bySpot.get(spot(shape))?.shift());
  const loose = new Set([...bySpot.values()].flat());
  const nearest = (shape: Shape): TrackedBrick | undefined => {
    const away = (brick: TrackedBrick): number => distance(moved(brick.shape, shift), shape);
    const reach = (brick: TrackedBrick): number =>
      frame - brick.touchedAt > 1 ? SHAKE : SHAKE / 2;
    const brick = leastBy([...loose], (each) => (away(each) < reach(each) ? away(each) : Infinity));
    if (brick && loose.delete(brick) && away(brick) > STILL) brick.noteMove(frame);
    return brick;
  };
  return [now.map((shape, index) => exact[index] ?? nearest(shape)), loose];
}
