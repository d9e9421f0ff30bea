// Reads the ship and its flame from photographs, which show sprites and gradients as they are.
import type { Photo } from '../../../marker/driver/GamePage';
import { covers, type Point } from '../../../marker/driver/geometry';
import type { Bounds, Colour } from '../../../marker/observations';
import type { Flame, Part } from '../sightings';
import { along, angleOf, middleOf, minus, sizeOf } from '../vectors';

/** Samples lie this far apart, which is less than a pixel, so that no thin line is missed. */
const GRAIN = 0.6;
/** A channel that differs from the background's by no more than this, of 255, does not show. */
const CONTRAST = 24;
/** A colour whose channels differ by less than this is a grey, and has no hue. */
const GREY = 50;
/** Hues that differ by no more than this, in degrees, are one colour. Orange is nearly red. */
const HUES = { same: 25, near: 45 };
/** The space around a ship is cut into this many sectors. */
const SECTORS = 12;
/** Fewer samples than this in a sector are the blur of an edge. */
const FEWEST = 3;
/** A flame reaches at least this much further than any red that is always there. */
const LEAST_GROWTH = 3;
/** A flame lies within this many of the ship's diameters from its middle. */
const FLAME_REACH = 1.5;

interface Sample extends Point {
  colour: Colour;
}

const differ = (a: Colour, b: Colour): boolean =>
  a.some((channel, index) => Math.abs(channel - b[index]!) > CONTRAST);

/** What shows against the background within some distance of a point. */
function samplesAround(photo: Photo, centre: Point, reach: number): Sample[] {
  const rim = Array.from({ length: 2 * SECTORS }, (_, index) =>
    photo.colourAt(minus(centre, along((180 * index) / SECTORS, reach))),
  ).filter((colour) => colour !== undefined);
  const background = rim.sort((a, b) => Math.max(...a) - Math.max(...b))[rim.length >> 1];
  const samples: Sample[] = [];
  for (let y = centre.y - reach; y <= centre.y + reach; y += GRAIN) {
    for (let x = centre.x - reach; x <= centre.x + reach; x += GRAIN) {
      const colour = photo.colourAt({ x, y });
      if (colour && background && differ(colour, background)) samples.push({ x, y, colour });
    }
  }
  return samples.filter((sample) => sizeOf(minus(sample, centre)) <= reach);
}

/** The points of a part that show. `scenery` may lie under it, and is left out. */
export function pixelsOf(photo: Photo, part: Part, scenery: Bounds[] = []): Point[] {
  return outside(samplesAround(photo, part, part.size / 2 + 1), scenery);
}

function outside<Each extends Point>(points: Each[], scenery: Bounds[]): Each[] {
  return points.filter((point) => !scenery.some((box) => covers(box, point, 1)));
}

export function looksChanged(before: Photo, after: Photo, part: Part): boolean {
  const changed = samplesAround(before, part, part.size).filter(({ colour, ...at }) =>
    differ(colour, after.colourAt(at) ?? colour),
  );
  return changed.length > FEWEST * SECTORS;
}

/** How unlike two colours are, in degrees of hue. Two greys are compared by their lightness. */
export function colourGap(a: Colour, b: Colour): number {
  const [hueA, hueB] = [a, b].map(([red, green, blue]) => {
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < GREY) return undefined;
    return angleOf({ x: 2 * red - green - blue, y: Math.sqrt(3) * (green - blue) });
  });
  if (hueA === undefined && hueB === undefined) return Math.abs(a[1] - b[1]) / 2;
  if (hueA === undefined || hueB === undefined) return 180;
  return 180 - Math.abs(Math.abs(hueA - hueB) - 180);
}

/** How far from the ship the flame's colour reaches in each sector, and how far a near one does. */
type Reaches = Record<keyof typeof HUES, number[]>;
/** Those reaches, and the paint of each shape that is drawn at the ship. */
export type Glow = Reaches & { paints: string[] };

/** `ship` is the whole ship, by its middle and its diameter. */
export function glowIn(
  photo: Photo,
  ship: Point & { size: number },
  flameColour: Colour,
  scenery: Bounds[],
): Reaches {
  const samples = samplesAround(photo, ship, FLAME_REACH * ship.size).filter(
    ({ colour }) => colourGap(colour, flameColour) <= HUES.near,
  );
  const reaches = (most: number): number[] => {
    const sectors = Array.from({ length: SECTORS }, (): number[] => []);
    const lit = samples.filter(({ colour }) => colourGap(colour, flameColour) <= most);
    for (const sample of outside(lit, scenery)) {
      const offset = minus(sample, ship);
      sectors.at(Math.round((angleOf(offset) / 360) * SECTORS))!.push(sizeOf(offset));
    }
    return sectors.map((distances) => distances.sort((a, b) => b - a)[FEWEST - 1] ?? 0);
  };
  return { same: reaches(HUES.same), near: reaches(HUES.near) };
}

/** The way in which a glow reaches further than all those of a coasting ship, if it does. */
function growthOf(hue: keyof Reaches, boosting: Glow, coasting: Glow[]): number | undefined {
  const pulls = boosting[hue].flatMap((reach, sector) => {
    // A ship's own red may fall into the next sector, and a flame that is always lit may flicker.
    const before = coasting.map((glow) =>
      Math.max(...[-1, 0, 1].map((side) => glow[hue].at((sector + side) % SECTORS)!)),
    );
    const [least, most] = [Math.min(...before), Math.max(...before)];
    const growth = reach - most;
    return growth > LEAST_GROWTH + 2 * (most - least)
      ? along((360 * sector) / SECTORS, growth)
      : [];
  });
  return pulls.length > 0 ? angleOf(middleOf(pulls)) : undefined;
}

export function flameIn(boosting: Glow[], coasting: Glow[]): Flame {
  const grown = (hue: keyof Reaches): number | undefined =>
    boosting.map((glow) => growthOf(hue, glow, coasting)).find((angle) => angle !== undefined);
  const angle = grown('same');
  if (angle !== undefined) return { shows: 'red', angle };
  if (grown('near') !== undefined) return { shows: 'nearly-red' };
  const angles = coasting.flatMap(({ same }) =>
    same.flatMap((reach, sector) => (reach > 0 ? (360 * sector) / SECTORS : [])),
  );
  if (angles.length === 0) return { shows: 'no-red' };
  // A small flame hardly reaches beyond the corners of a red hull.
  const countIn = ({ paints }: Glow, paint: string): number =>
    paints.filter((each) => each === paint).length;
  const isAdded = (paint: string): boolean =>
    boosting.every((lit) => coasting.every((dark) => countIn(lit, paint) > countIn(dark, paint)));
  return boosting[0]!.paints.some(isAdded)
    ? { shows: 'more-shapes' }
    : { shows: 'always', angles: [...new Set(angles)] };
}
