// Marks on a picture what the marker took for each part of the game.
import { FIELD_HEIGHT, type Bounds } from '../observations';
import { union } from '../driver/geometry';
import type { Overlay } from '../driver/GamePage';

const COLOURS = ['#5df', '#4f8', '#fe3', '#f9f'];
const PATH_COLOUR = '#fe3';
/** In field units: how far a box stands off from a small thing, and from any other that is alone. */
const CLEARANCE = { small: 4, alone: 2 };
const SMALL = 16;
const LETTER_SIZE = 12;
/** A letter's mean width, as a share of its size. */
const LETTER_WIDTH = 0.56;
/** Half the room that a label needs, which keeps it within the field. */
const LABEL_ROOM = 20;

/** A dark line under a bright one shows on any background. */
const line = (path: string, colour: string, dashes = 'none'): string =>
  `<path d="${path}" fill="none" stroke="#000" stroke-width="2.4" stroke-opacity=".7"/>
   <path d="${path}" fill="none" stroke="${colour}" stroke-width="1.1" stroke-dasharray="${dashes}"/>`;

function marked(part: string, boxes: Bounds[], colour: string, fieldWidth: number): string {
  if (boxes.length === 0) return '';
  const isSmall = boxes.every(({ w }) => w < SMALL);
  const clearance = isSmall ? CLEARANCE.small : boxes.length === 1 ? CLEARANCE.alone : 0;
  const outlines = boxes.map((box) => {
    const [w, h] = [box.w + 2 * clearance, box.h + 2 * clearance];
    return `M${box.x - w / 2} ${box.y - h / 2}h${w}v${h}h${-w}z`;
  });
  const { x, y, h } = isSmall ? boxes[0]! : union(boxes);
  // A small thing's label goes above it and the others below, since it often lies on another.
  const reach = h / 2 + clearance;
  const labelY = isSmall ? y - reach - LETTER_SIZE / 3 : y + reach + LETTER_SIZE;
  const within = (value: number, margin: number, size: number): number =>
    Math.max(margin, Math.min(size - margin / 4, value));
  const [left, base] = [
    within(x, LABEL_ROOM, fieldWidth - LABEL_ROOM),
    within(labelY, LETTER_SIZE, FIELD_HEIGHT),
  ];
  // A plate keeps a label readable on any field, also when the picture is made smaller.
  const plate = LETTER_SIZE * (LETTER_WIDTH * part.length + 1 / 2);
  return `${line(outlines.join(''), colour)}
    <rect x="${left - plate / 2}" y="${base - LETTER_SIZE + 1}" width="${plate}" height="${LETTER_SIZE + 2}" rx="3" fill-opacity=".8"/>
    <text x="${left}" y="${base}" fill="${colour}">${part}</text>`;
}

/** An element to lay over the field, which is at `area` in the window. */
export function overlayOf(
  { parts, paths }: Overlay,
  area: DOMRect,
  fieldWidth: number,
): HTMLElement {
  const ways = paths.map((path) => `M${path.map(({ x, y }) => `${x} ${y}`).join('L')}`);
  const boxes = Object.entries(parts).map(([part, boxes], index) =>
    marked(part, boxes, COLOURS[index % COLOURS.length]!, fieldWidth),
  );
  const overlay = document.createElement('breaker-overlay');
  overlay.style.cssText = `all: initial; position: fixed; z-index: 2147483647; pointer-events: none;
    left: ${area.x}px; top: ${area.y}px; width: ${area.width}px; height: ${area.height}px`;
  // A shadow tree keeps the page's own styles out. Only numbers come from the game.
  overlay.attachShadow({ mode: 'closed' }).innerHTML = `
    <svg viewBox="0 0 ${fieldWidth} ${FIELD_HEIGHT}" width="100%" height="100%" preserveAspectRatio="none"
      font-family="sans-serif" font-size="${LETTER_SIZE}" text-anchor="middle">
      ${line(ways.join(''), PATH_COLOUR, '4 3')}
      ${boxes.join('')}
    </svg>`;
  return overlay;
}
