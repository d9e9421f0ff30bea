// Reads a photograph of the field. It is the check on what the drawing calls seemed to say.
import { FIELD_HEIGHT, type Bounds, type Colour } from '../../../marker/observations';
import { covers, type Point } from '../../../marker/driver/geometry';
import type { Photo } from '../../../marker/driver/GamePage';

/** The background is sampled at this many places across, and as many down. */
const GRID = 24;
/** Smoothed edges and borders reach this far beyond a shape's box. */
const FRINGE = 3;
/** A channel that differs from the background's by less than this, of 255, does not show. */
const CONTRAST = 16;
/** Stars or a faint grid do not differ by this much over this share of the background, or of all that shows. */
const MOTTLED = { by: 32, share: 0.2, covered: 0.5 };

/** The middling colour of an area where nothing is drawn. */
export function backgroundIn(photo: Photo, area: Bounds, drawn: Bounds[]): Colour | undefined {
  const colours = coloursIn(photo, area, drawn);
  return colours[colours.length >> 1];
}

/** Whether much of such an area is far from that colour, as in a pattern or a photograph. */
export function isMottled(photo: Photo, area: Bounds, drawn: Bounds[]): boolean {
  const bare = coloursIn(photo, area, drawn);
  const background = bare[bare.length >> 1];
  const shareOff = (colours: Colour[]): number =>
    colours.filter((colour) => differ(colour, background, MOTTLED.by)).length / colours.length;
  // A backdrop of many shapes leaves only odd corners bare. No part of a game fills the lowest third.
  const lowest = { ...area, y: area.y + area.h / 3, h: area.h / 3 };
  return shareOff(bare) > MOTTLED.share || shareOff(coloursIn(photo, lowest, [])) > MOTTLED.covered;
}

/** Its colours at many places, from the darkest to the brightest. */
function coloursIn(photo: Photo, area: Bounds, drawn: Bounds[]): Colour[] {
  const spots: Point[] = Array.from({ length: GRID * GRID }, (_, index) => ({
    x: area.x + (((index % GRID) + 0.5) / GRID - 0.5) * area.w,
    y: area.y + ((Math.floor(index / GRID) + 0.5) / GRID - 0.5) * area.h,
  }));
  const bare = spots.filter((spot) => drawn.every((shape) => !covers(shape, spot, FRINGE)));
  const colours = (bare.length > GRID ? bare : spots).flatMap((spot) => {
    const colour = photo.colourAt(spot);
    return colour ? [colour] : [];
  });
  return colours.sort((a, b) => Math.max(...a) - Math.max(...b));
}

/** Where to look for a thing, the least width that it would have, and what else is known to be there. */
export interface Search {
  top: number;
  bottom: number;
  width: number;
  narrowest: number;
  known: Bounds[];
}

/** Whether the pixels show that there is no such thing. What the photograph misses may hide one. */
export function showsNothing(photo: Photo, background: Colour, search: Search): boolean {
  return hasNoRun(search, (point) => differ(photo.colourAt(point), background));
}

/**
 * The same over a pattern or a gradient, which is taken to go on below the part that is searched.
 * A thing has a sharp top or bottom edge, and a colour there that the pattern has not. The
 * edges of the `tiles` that the pattern is known to be drawn with show nothing.
 */
export function showsOnlyPattern(photo: Photo, search: Search, tiles: Bounds[]): boolean {
  const pattern = new Map<string, Colour>();
  const below = { ...search, top: search.bottom, bottom: FIELD_HEIGHT, narrowest: Infinity };
  hasNoRun(below, (point) => {
    const colour = photo.colourAt(point);
    if (colour && !isKnown(search, point))
      pattern.set(colour.map((part) => part >> 3).join(), colour);
    return false;
  });
  const colours = [...pattern.values()];
  const isForeign = (colour?: Colour): boolean => colours.every((own) => differ(colour, own));
  const seams = new Set(tiles.flatMap(({ y, h }) => [y - h / 2, y + h / 2].map(Math.round)));
  return hasNoRun(search, ({ x, y }) => {
    if (seams.has(y - 1) || seams.has(y) || seams.has(y + 1)) return false;
    const [over, under] = [photo.colourAt({ x, y: y - 1 }), photo.colourAt({ x, y: y + 1 })];
    return differ(over, under) && (isForeign(over) || isForeign(under));
  });
}

const differ = (a?: Colour, b?: Colour, by = CONTRAST): boolean =>
  !a || !b || a.some((part, at) => Math.abs(part - b[at]!) > by);

const isKnown = ({ known }: Search, point: Point): boolean =>
  known.some((box) => covers(box, point, FRINGE));

/** Whether no row has as many points running as a thing is wide, that show and are not known. */
function hasNoRun(search: Search, shows: (point: Point) => boolean): boolean {
  const bottom = Math.min(search.bottom, FIELD_HEIGHT - FRINGE);
  for (let y = Math.max(search.top, FRINGE); y < bottom; y++) {
    let run = 0;
    for (let x = FRINGE; x < search.width - FRINGE; x++) {
      run = shows({ x, y }) && !isKnown(search, { x, y }) ? run + 1 : 0;
      if (run >= search.narrowest) return false;
    }
  }
  return true;
}
