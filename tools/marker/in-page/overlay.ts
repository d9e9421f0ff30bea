// Marks on a picture what the marker took for the paddle, the ball and the bricks.
import { FIELD_HEIGHT, type Bounds } from '../observations';
import { union } from '../driver/geometry';
import type { Sketch } from '../driver/GamePage';

const COLOURS = { paddle: '#4f8', ball: '#fe3', bricks: '#5df' };
/** In field units: how far a box stands off from its thing, so that the thing still shows. */
const CLEARANCE = { paddle: 2, ball: 4, bricks: 0 };
const LETTER_SIZE = 12;
/** Half the room that a label needs, which keeps it within the field. */
const LABEL_ROOM = 20;

type Part = keyof typeof COLOURS;

/** A dark line under a bright one shows on any background. */
const line = (path: string, colour: string, dashes = 'none'): string =>
  `<path d="${path}" fill="none" stroke="#000" stroke-width="2.4" stroke-opacity=".7"/>
   <path d="${path}" fill="none" stroke="${colour}" stroke-width="1.1" stroke-dasharray="${dashes}"/>`;

function marked(part: Part, boxes: Bounds[], fieldWidth: number): string {
  if (boxes.length === 0) return '';
  const outlines = boxes.map((box) => {
    const [w, h] = [box.w + 2 * CLEARANCE[part], box.h + 2 * CLEARANCE[part]];
    return `M${box.x - w / 2} ${box.y - h / 2}h${w}v${h}h${-w}z`;
  });
  const { x, y, h } = part === 'bricks' ? union(boxes) : boxes[0]!;
  // The ball's label goes above it and the others below, since a ball often lies on the paddle.
  const reach = h / 2 + CLEARANCE[part];
  const labelY = part === 'ball' ? y - reach - LETTER_SIZE / 3 : y + reach + LETTER_SIZE;
  const within = (value: number, margin: number, size: number): number =>
    Math.max(margin, Math.min(size - margin / 4, value));
  return `${line(outlines.join(''), COLOURS[part])}
    <text x="${within(x, LABEL_ROOM, fieldWidth - LABEL_ROOM)}" y="${within(labelY, LETTER_SIZE, FIELD_HEIGHT)}"
      fill="${COLOURS[part]}" stroke="#000" stroke-width="3" paint-order="stroke">${part}</text>`;
}

/** An element to lay over the field, which is at `area` in the window. */
export function overlayOf(sketch: Sketch, area: DOMRect, fieldWidth: number): HTMLElement {
  const paths = sketch.paths.map((path) => `M${path.map(({ x, y }) => `${x} ${y}`).join('L')}`);
  const overlay = document.createElement('breaker-overlay');
  overlay.style.cssText = `all: initial; position: fixed; z-index: 2147483647; pointer-events: none;
    left: ${area.x}px; top: ${area.y}px; width: ${area.width}px; height: ${area.height}px`;
  // A shadow tree keeps the page's own styles out. Only numbers come from the game.
  overlay.attachShadow({ mode: 'closed' }).innerHTML = `
    <svg viewBox="0 0 ${fieldWidth} ${FIELD_HEIGHT}" width="100%" height="100%" preserveAspectRatio="none"
      font-family="sans-serif" font-size="${LETTER_SIZE}" text-anchor="middle">
      ${marked('bricks', sketch.bricks, fieldWidth)}
      ${line(paths.join(''), COLOURS.ball, '4 3')}
      ${marked('paddle', sketch.paddle ? [sketch.paddle] : [], fieldWidth)}
      ${marked('ball', sketch.balls, fieldWidth)}
    </svg>`;
  return overlay;
}
