// Reads from a ship's outline which way it points: along a line of symmetry, to the narrower end.
import { sum, type Point } from '../../../marker/driver/geometry';
import type { Nose } from '../sightings';
import { along, angleOf, dot, middleOf, minus, times } from '../vectors';

/** The outline is measured in this many directions. With fewer, a true line of symmetry may seem lopsided. */
const WAYS = 144;
const DIRECTIONS = Array.from({ length: WAYS }, (_, way) => along((360 * way) / WAYS));
/** The two sides of a ship differ by at most this share of its radius, and by little more than is least. */
const LOPSIDED = { most: 0.09, overLeast: 0.035 };
/** Corners at whole pixels make the sides differ by this many units more, which tells in a small ship. */
const ROUNDING = 0.2;
/** The widths of the two ends are taken at this share of the length from each. */
const END = 0.2;
/** The back is at least this many times as wide as the nose. In a triangle it is 4 times. */
const TAPER = { least: 1.4, plain: 2.8 };

/** One end of a line of symmetry, at which the outline is narrower by `taper` than at the other. */
interface End {
  angle: number;
  lopsided: number;
  radius: number;
  taper: number;
}

/**
 * Gives no angles for an outline that points nowhere, and three for a triangle with equal sides.
 * A game that counts from 0 to 1 on an oblong field may widen its ship by the field's `stretch`.
 */
export function noseOf(points: Point[], stretch: number): Nose {
  const widened = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y });
  const all = [...new Set(points.length < 3 ? [] : [1, stretch])].flatMap((factor) =>
    endsOf(points.map((point) => widened(point, 1 / factor))).map((end) => ({
      ...end,
      angle: angleOf(widened(along(end.angle), factor)),
    })),
  );
  const least = Math.min(...all.map(({ lopsided }) => lopsided));
  const most = Math.min(LOPSIDED.most, least + LOPSIDED.overLeast);
  const ends = all.filter(
    ({ lopsided, radius, taper }) => lopsided - ROUNDING / radius <= most && taper >= TAPER.least,
  );
  const isPlain = ends.length > 0 && ends.every(({ taper }) => taper >= TAPER.plain);
  return { angles: ends.map(({ angle }) => angle), isPlain };
}

function endsOf(points: Point[]): End[] {
  // How far the outline reaches in each direction. Unlike the mean of the points, this centre does
  // not depend on how many of them each side has.
  const reachFrom = (from: Point): number[] =>
    DIRECTIONS.map((way) => Math.max(...points.map((point) => dot(minus(point, from), way))));
  const pulls = reachFrom({ x: 0, y: 0 }).map((reach, way) => times(DIRECTIONS[way]!, 2 * reach));
  const reaches = reachFrom(middleOf(pulls));
  const reach = (way: number): number => reaches[(way + WAYS) % WAYS]!;

  const turns = Array.from({ length: WAYS / 2 - 1 }, (_, index) => index + 1);
  const radius = sum(reaches) / WAYS;
  const lopsided = reaches.map((_, way) => {
    const difference = sum(turns.map((turn) => Math.abs(reach(way + turn) - reach(way - turn))));
    return difference / turns.length / radius;
  });
  const halfWidth = (way: number): number => {
    const at = reach(way) - END * (reach(way) + reach(way + WAYS / 2));
    const bounds = turns.map((turn) => {
      const { x, y } = DIRECTIONS[turn]!;
      return (reach(way + turn) - at * x) / y;
    });
    return Math.min(...bounds);
  };

  return lopsided.flatMap((value, way) => {
    if (value > Math.min(lopsided.at(way - 1)!, lopsided[(way + 1) % WAYS]!)) return [];
    const taper = halfWidth(way + WAYS / 2) / halfWidth(way);
    return { angle: (360 * way) / WAYS, lopsided: value, radius, taper };
  });
}
