// How one HTML or SVG element looks, by its computed style.
import { hasWord } from '../../../driver/Words';
import type { Shape } from '../../../observations';
import { isShown } from '../../dom';
import { FAINTEST, inkOf } from '../ink';

export interface Appearance extends Pick<Shape, 'kind' | 'paint' | 'alpha'> {
  /** Its corners are rounded by this much: a length in pixels, or Infinity for an ellipse. */
  radius: number;
  /** The colour of its border, by which it may show even on its own colour. */
  edge?: string;
  /** The width of an SVG line, which has no area of its own. */
  thickness?: number;
  isTurned: boolean;
}

const LONGEST_PAINT = 200;
const SVG_SHAPES = /^(rect|circle|ellipse|polygon|polyline|path|line|use|image)$/;
const CONTROLS = /^(button|input|select|textarea|progress|meter|canvas|iframe)$/;
/** Text with no letter or digit in it, such as an emoji, is a picture. */
const DIGIT = /[\p{L}\p{N}]/u;

/** Whether the game may put it anywhere, rather than the page's layout finding it a place. */
export function isLoose(element: Element): boolean {
  if (element instanceof SVGElement)
    return !(element instanceof SVGSVGElement) || isPlaced(element);
  return isPlaced(element);
}

/** Whether it can change without pushing any other element about. */
export const isOutOfFlow = (element: Element): boolean =>
  element instanceof SVGElement || /absolute|fixed/.test(getComputedStyle(element).position);

function isPlaced(element: Element): boolean {
  const { position, transform, translate, left, top } = getComputedStyle(element);
  const isShifted = position === 'relative' && (left !== '0px' || top !== '0px');
  return /absolute|fixed/.test(position) || isShifted || transform + translate !== 'nonenone';
}

/** Nothing for an element that shows nothing of its own, or that is a label or a control. */
export function appearanceOf(element: Element): Appearance | undefined {
  if (CONTROLS.test(element.localName) || !isShown(element)) return undefined;
  const style = getComputedStyle(element);
  if (Number(style.zIndex) < 0 && isCovered(element)) return undefined;
  const isDrawing = element instanceof SVGElement && SVG_SHAPES.test(element.localName);
  const painted = isDrawing ? svgPaint(element, style) : htmlPaint(element, style);
  const alpha = (painted?.alpha ?? 0) * Number(style.opacity);
  if (!painted || alpha <= FAINTEST) return undefined;

  const corner = style.borderTopLeftRadius;
  const isEllipse =
    /^(circle|ellipse)$/.test(element.localName) ||
    (corner.endsWith('%') && parseInt(corner) >= 50);
  const radius = isEllipse ? Infinity : parseFloat(corner);
  const isTurned = style.rotate !== 'none' || /^matrix\([^,]*, (?!0,)/.test(style.transform);
  // These may make a thing all but vanish, so they are at least a change of its look.
  const effects = [style.filter, style.clipPath].filter((effect) => effect !== 'none');
  const paint = shortened([painted.paint, ...effects].join(' '));
  return { ...painted, paint, alpha, radius, isTurned };
}

/** Whether something solid lies over its middle, as the field does over a thing that was sent behind it. */
function isCovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  // The body's colour is painted behind the whole page.
  const isSolid = (over: Element): boolean =>
    over !== document.body &&
    over.contains(element) &&
    inkOf(getComputedStyle(over).backgroundColor).alpha === 1;
  return stack.slice(0, Math.max(0, stack.indexOf(element))).some(isSolid);
}

/** A picture's address may be the whole picture, and holds a port that differs from run to run. */
function shortened(paint: string): string {
  const name = paint.replaceAll(location.origin, '');
  return name.length > LONGEST_PAINT ? `${name.length} ${name.slice(-LONGEST_PAINT)}` : name;
}

type Paint = Omit<Appearance, 'radius' | 'isTurned'> | undefined;

function svgPaint(element: SVGElement, style: CSSStyleDeclaration): Paint {
  if (element.closest('defs, symbol, clipPath, mask, pattern')) return undefined;
  const edge = style.stroke === 'none' ? undefined : style.stroke;
  if (element instanceof SVGImageElement || element instanceof SVGUseElement) {
    return { kind: 'image', paint: element.href.baseVal, alpha: 1, edge };
  }
  const isLine = element.localName === 'line';
  const isFilled = style.fill !== 'none' && !isLine;
  if (!isFilled && !edge) return undefined;
  const paint = isFilled ? style.fill : style.stroke;
  const opacity = Number(isFilled ? style.fillOpacity : style.strokeOpacity);
  const alpha = opacity * (paint.startsWith('url') ? 1 : inkOf(paint).alpha);
  if (!isLine) return { kind: isFilled ? 'fill' : 'outline', paint, alpha, edge };
  const scale = (element as SVGLineElement).getScreenCTM()?.a ?? 1;
  return { kind: 'fill', paint, alpha, thickness: parseFloat(style.strokeWidth) * scale };
}

function htmlPaint(element: Element, style: CSSStyleDeclaration): Paint {
  const { backgroundColor, backgroundImage, borderTopColor } = style;
  const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : ''));
  const words = own.join('').trim();
  if (hasWord(words)) return undefined;
  const isEdged = parseFloat(style.borderTopWidth) > 0 && inkOf(borderTopColor).alpha > FAINTEST;
  const edge = isEdged ? borderTopColor : undefined;
  const { alpha } = inkOf(backgroundColor);
  const as = (kind: Shape['kind'], paint: string): Paint => ({ kind, paint, alpha: 1, edge });

  if (element instanceof HTMLImageElement) {
    return element.naturalWidth > 0 ? as('image', element.currentSrc) : undefined;
  }
  if (backgroundImage.startsWith('url')) {
    return as('image', `${backgroundImage} ${style.backgroundPosition}`);
  }
  if (backgroundImage !== 'none') return as('fill', backgroundImage);
  if (alpha > FAINTEST) return { kind: 'fill', paint: backgroundColor, alpha, edge };
  if (isEdged) return as('outline', borderTopColor);
  if (element.hasChildNodes()) return words && !DIGIT.test(words) ? as('glyph', words) : undefined;

  // A style sheet may draw in front of an empty element, as an icon font does.
  const before = getComputedStyle(element, '::before');
  if (!before.content.startsWith('"')) return undefined;
  if (element.localName === 'i') return as('glyph', before.content);
  const shows = inkOf(before.backgroundColor).alpha > FAINTEST;
  return shows ? as('fill', before.backgroundColor) : undefined;
}
