// Finds what might be the scroll bar and the panel, in the page or drawn on the field.
import { leastBy } from '../../../common/lists';
import type { PageControl } from '../../../marker/driver/GamePage';
import { alike, apart, covers, gap } from '../../../marker/driver/geometry';
import { OFF_PUTTING } from '../../../marker/driver/instructions';
import { FIELD_HEIGHT, type Bounds, type Shape } from '../../../marker/observations';
import type { Bar, FlightDriver, Panel } from '../sightings';

const BOOSTS = /boost|thrust|fire|panel|rocket|engine|burn|accel|hold/i;
const STEERS = /head|angle|nose|turn|rotat|steer|theta|direction|scroll|slider/i;
/** A scroll bar is at least this long, and this many times as long as it is thick. */
const TRACK = { shortest: 60, aspect: 4 };
/** Nothing smaller than these is a thumb or a panel. */
const SMALLEST = { thumb: 4, panel: 12 };
/** More things of one look than this are a pattern. */
const MOST_ALIKE = 3;
const MOST_BARS = 6;
/** A panel may be too large to be seen as a shape, so the field is held at these shares of its size too. */
const GRID = [0.5, 0.95, 0.05, 0.85, 0.15];

export const KEY_BARS: Bar[] = [
  { by: 'keys', left: 'ArrowLeft', right: 'ArrowRight' },
  { by: 'keys', left: 'a', right: 'd' },
];
export const KEY_PANELS: Panel[] = [{ key: 'ArrowUp' }, { key: 'w' }, { key: ' ' }];

const lengthOf = ({ w, h }: Pick<Bounds, 'w' | 'h'>): number => Math.max(w, h);
const isLong = (box: Pick<Bounds, 'w' | 'h'>): boolean =>
  lengthOf(box) >= Math.max(TRACK.shortest, TRACK.aspect * Math.min(box.w, box.h));

function countOf(shape: Shape, shapes: Shape[]): number {
  return shapes.filter((other) => other.paint === shape.paint && alike(other, shape)).length;
}

/** Those that `isLikely` holds for come first. Otherwise the order stays. */
function likelyFirst<Each>(all: Each[], isLikely: (each: Each) => unknown): Each[] {
  return [...all.filter(isLikely), ...all.filter((each) => !isLikely(each))];
}

/** The thumb is drawn on its track, and unlike an arrow or a tick it has no twin there. */
export function thumbOn(track: Bounds, shapes: Shape[]): Shape | undefined {
  const on = shapes.filter(
    (shape) =>
      gap(shape, track) < 1 &&
      lengthOf(shape) >= SMALLEST.thumb &&
      lengthOf(shape) < lengthOf(track) / 2,
  );
  const centreLine = track.w > track.h ? 'y' : 'x';
  return leastBy(on.filter((shape) => countOf(shape, on) === 1).reverse(), (shape) =>
    Math.round(Math.abs(shape[centreLine] - track[centreLine]) / SMALLEST.thumb),
  );
}

export function tracksIn({ shapes, field }: FlightDriver): Bounds[] {
  const isPanel = (shape: Shape): boolean =>
    field.captions.some((caption) => covers(shape, caption) && BOOSTS.test(caption.words));
  const tracks = shapes
    .filter((shape) => isLong(shape) && countOf(shape, shapes) <= MOST_ALIKE && !isPanel(shape))
    .sort((a, b) => a.w * a.h - b.w * b.h);
  // A strip behind the controls comes after the track, and the filled part of a track is left out.
  const whole = tracks.filter(
    (track) =>
      !tracks.some(
        (other) =>
          gap(other, track) < 0 &&
          lengthOf(other) > lengthOf(track) + 1 &&
          Math.abs(Math.min(other.w, other.h) - Math.min(track.w, track.h)) < 1,
      ),
  );
  return likelyFirst(whole, (track) => thumbOn(track, shapes));
}

/** All that may be the scroll bar, the likeliest first. */
export function likelyBars(driver: FlightDriver, controls: PageControl[]): Bar[] {
  const named = likelyFirst(controls, ({ words }) => STEERS.test(words));
  const sliders = named.filter(({ kind }) => kind === 'slider');
  const homeMade = named.filter(
    ({ kind, width: w, height: h, words, grip }) =>
      kind === 'area' && isLong({ w, h }) && (grip || STEERS.test(words) || !BOOSTS.test(words)),
  );
  const bars = [
    ...sliders.map(({ id }): Bar => ({ by: 'slider', control: id })),
    ...tracksIn(driver).map((track): Bar => ({ by: 'drawing', track })),
    ...likelyFirst(homeMade, ({ grip }) => grip).map(({ id }): Bar => ({
      by: 'element',
      control: id,
    })),
  ];
  return bars.slice(0, sliders.length + MOST_BARS);
}

/** All that the mouse can hold, the likeliest first. A `named` one says that it is the panel. */
export function likelyPanels(
  { shapes, field, width }: FlightDriver,
  controls: PageControl[],
  bars: Bar[],
): { panel: Panel; isNamed: boolean }[] {
  const elements = likelyFirst(
    controls.filter(({ kind }) => kind !== 'slider'),
    ({ kind }) => kind === 'button',
  ).map(({ id, words }) => ({ x: 0.5, y: 0.5, control: id, words }));
  const boxes = shapes.filter(
    (shape) => Math.min(shape.w, shape.h) >= SMALLEST.panel && countOf(shape, shapes) <= MOST_ALIKE,
  );
  const grid = GRID.flatMap((y) => GRID.map((x) => ({ x: x * width, y: y * FIELD_HEIGHT })));
  const drawn = apart([...field.captions, ...boxes, ...grid]).map((at) => ({
    x: at.x,
    y: at.y,
    control: undefined,
    words: field.captions.find((caption) => covers(caption, at))?.words ?? '',
  }));

  const places = [...elements, ...drawn]
    .filter(({ words }) => BOOSTS.test(words) || !OFF_PUTTING.test(words))
    .map(({ words, ...panel }) => ({ panel, isNamed: BOOSTS.test(words) }))
    .filter(({ panel }) =>
      bars.every((bar) =>
        bar.by === 'drawing'
          ? panel.control !== undefined || !covers(bar.track, panel, SMALLEST.thumb)
          : bar.by === 'keys' || bar.control !== panel.control,
      ),
    );
  return likelyFirst(places, ({ isNamed }) => isNamed);
}
