// The levels that the marker puts in place of a port's own, and how it knows them on the screen.
import type { Point } from '../../marker/driver/geometry';
import type { Settings } from '../../marker/observations';
import type { Level } from './LevelFiles';
import { breakerSettings } from './settings';

/** The settings by which a level is laid out. */
export const LAYOUT_SETTINGS = ['fieldWidth', 'fieldHeight', 'brickWidth', 'brickHeight'];

/** A brick's place may be off by this many units, for a border or from rounding. */
const SAME_PLACE = 6;

/** A brick by its centre, in shares of the field, with any more fields that it has. */
type Spot = [across: number, down: number, more?: { hp?: number; powerup?: string }];

export function layOut(settings: Settings, ...spots: Spot[]): Level {
  const { fieldWidth, fieldHeight, brickWidth, brickHeight } = breakerSettings(settings);
  const bricks = spots.map(([across, down, more]) => ({
    x: Math.round(across * fieldWidth - brickWidth / 2),
    y: Math.round(down * fieldHeight - brickHeight / 2),
    ...more,
  }));
  return { bricks };
}

/**
 * More than one brick, so that a game which is won by the first hit still shows that. The second in
 * the list is broken last, so that a port which removes or watches only the first or the last shows that too.
 */
export const fewBricks = (settings: Settings): Level =>
  layOut(settings, [0.5, 0.4], [0.6, 0.18], [0.33, 0.3]);

/**
 * Which of `things` is each brick of a level, if they lie as the level says. A port may scale and
 * shift a level as it likes.
 */
export function laidAs<Thing extends Point>(
  { bricks }: Level,
  things: Thing[],
): Thing[] | undefined {
  if (things.length !== bricks.length) return undefined;
  const fitAlong = (axis: 'x' | 'y'): ((brick: Point, thing: Point) => boolean) => {
    const [from, to] = [bricks, things].map((some) => some.map((each) => each[axis]));
    const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
    const scale = span(from!) && Math.max(span(to!), 4 * SAME_PLACE) / span(from!);
    return (brick, thing) =>
      Math.abs(Math.min(...to!) + (brick[axis] - Math.min(...from!)) * scale - thing[axis]) <
      SAME_PLACE * Math.max(1, scale);
  };
  const [fitsX, fitsY] = [fitAlong('x'), fitAlong('y')];
  const laid = bricks.flatMap(
    (brick) => things.find((thing) => fitsX(brick, thing) && fitsY(brick, thing)) ?? [],
  );
  return new Set(laid).size === bricks.length ? laid : undefined;
}
