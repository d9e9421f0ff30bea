// A page of elements has no canvas to say where its game is, so the field has to be worked out.
import { leastBy } from '../../../../common/lists';
import { isShown } from '../../dom';
import { isLoose, type Appearance } from './appearance';

/** No field is smaller than this, in pixels. */
const SMALLEST = { width: 200, height: 150 };
/** The things that a game moves about are of at least this many sizes, once it has them all. */
const MOVING_SIZES = 2;
/** How many pixels a thing may stand beyond the edge of its field. */
const OVERHANG = 10;

export type Box = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

/** An element as it was last seen. */
export interface Piece {
  box: Box;
  appearance?: Appearance;
}

const areaOf = ({ width, height }: Box): number => width * height;
export const isRoomy = ({ width, height }: Box): boolean =>
  width >= SMALLEST.width && height >= SMALLEST.height;

function holds(frame: Box, { x, y, width, height }: Box): boolean {
  const [across, down] = [x + width / 2 - frame.x, y + height / 2 - frame.y];
  return Math.min(across, down, frame.width - across, frame.height - down) > -OVERHANG;
}

/** Where a field is in the window, within its border. The root element stands for the window. */
export function insideOf(element: Element): DOMRect {
  if (element === document.documentElement)
    return new DOMRect(0, 0, window.innerWidth, window.innerHeight);
  const { x, y, width, height } = element.getBoundingClientRect();
  if (!(element instanceof HTMLElement) || !element.clientWidth) {
    return new DOMRect(x, y, width, height);
  }
  const scale = width / element.offsetWidth;
  const { clientLeft, clientTop, clientWidth, clientHeight } = element;
  const [left, top] = [x + clientLeft * scale, y + clientTop * scale];
  return new DOMRect(left, top, clientWidth * scale, clientHeight * scale);
}

/**
 * The smallest box that holds most of the page's small things, among them loose ones of several
 * sizes. A box that only groups some like things is passed over, and one that shows is preferred.
 */
export function findField(pieces: Map<Element, Piece>): Element | undefined {
  const all = [...pieces].map(([element, piece]) => ({ element, ...piece }));
  const things = all.filter(({ box, appearance }) => appearance && areaOf(box) && !isRoomy(box));
  const loose = things.filter(({ element }) => isLoose(element) || isLoose(element.parentElement!));
  const sizesIn = (frame: Box): number => {
    const held = loose.filter(({ box }) => holds(frame, box));
    return new Set(held.map(({ box }) => `${box.width.toFixed()} ${box.height.toFixed()}`)).size;
  };
  const page = document.documentElement;
  const wanted = Math.min(MOVING_SIZES, sizesIn(insideOf(page)));
  if (wanted === 0 || things.length < 2) return undefined;

  const frames = all.filter(
    ({ element, box }) =>
      isRoomy(box) &&
      isShown(element) &&
      (element instanceof HTMLElement || element.matches('svg, rect, image')) &&
      things.filter((thing) => holds(box, thing.box)).length * 2 > things.length &&
      sizesIn(box) >= wanted,
  );
  const showing = frames.filter(({ appearance }) => appearance);
  return leastBy(showing.length ? showing : frames, ({ box }) => areaOf(box))?.element ?? page;
}
