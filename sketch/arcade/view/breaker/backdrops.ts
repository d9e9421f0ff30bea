import { FIELD } from '../../../Body';

/** A picture behind the field. It stays dark and plain, so that nothing in it looks like a ball. */
export interface Backdrop {
  /** The sky fades from the first colour at the top to the second at the foot. */
  sky: [string, string];
  /** From back to front. Each outline is in the path language of SVG. */
  shapes: [colour: string, outline: string][];
}

export function paintBackdrop(pen: CanvasRenderingContext2D, { sky, shapes }: Backdrop): void {
  const fade = pen.createLinearGradient(0, 0, 0, FIELD.height);
  sky.forEach((colour, place) => fade.addColorStop(place, colour));
  pen.fillStyle = fade;
  pen.fillRect(0, 0, FIELD.width, FIELD.height);
  for (const [colour, outline] of shapes) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(outline));
  }
}

/** Outlines at places that look random but are always the same. `u` and `v` run from 0 to 1. */
function scatter(count: number, outline: (x: number, u: number, v: number) => string): string {
  const fraction = (value: number): number => Math.abs(Math.sin(value) * 1000) % 1;
  return Array.from({ length: count }, (_, index) => {
    const x = (FIELD.width * (index + fraction(index + count))) / count;
    return outline(x, fraction(index * 7 + count), fraction(index * 13 + 1));
  }).join('');
}

function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

function peak(x: number, top: number, halfWidth: number, height: number): string {
  return `M${x} ${top}l${halfWidth} ${height}h${-2 * halfWidth}z`;
}

function pine(x: number, top: number, size: number): string {
  const boughs = [1, 2, 3, 4].map((tier) =>
    peak(x, top + (tier - 1) * size * 0.7, size * (0.35 + tier * 0.2), size * (1 + tier * 0.25)),
  );
  return `${boughs.join('')}M${x - 2} ${top + size}h4V400h-4z`;
}

function gear(x: number, y: number, radius: number, teeth: number): string {
  const corners = Array.from({ length: teeth * 4 }, (_, index) => {
    const angle = (index * Math.PI) / (2 * teeth);
    const reach = index % 4 < 2 ? radius : radius - 11;
    return `${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)}`;
  });
  // The disc is drawn the other way round, which makes it a hole.
  return `M${corners.join('L')}z${disc(x, y, radius * 0.4)}`;
}

function tower(x: number, top: number): string {
  return `M${x} 400V${top + 14}l-4-5v-9h5v4h4v-4h6v4h4v-4h5v9l-4 5V400z`;
}

export const FOUNDRY: Backdrop = {
  sky: ['#08090d', '#2b1608'],
  shapes: [
    ['#ffffff0b', gear(48, 70, 92, 16) + gear(172, 150, 62, 11) + gear(478, 120, 104, 18)],
    ['#1c0f07', scatter(9, (x, u) => `M${x} 400l3 ${-90 - 70 * u}h10L${x + 16} 400z`)],
    ['#0e0805', scatter(12, (x, u) => `M${x - 30} 400v${-38 - 26 * u}l22-12v12l22-12v12h18V400z`)],
  ],
};

export const FOREST: Backdrop = {
  sky: ['#020a10', '#0b2a22'],
  shapes: [
    ['#bfffe608', disc(430, 66, 62) + disc(80, 420, 190)],
    ['#bfffe614', disc(430, 66, 34)],
    ['#081f19', scatter(17, (x, u) => pine(x, 235 + 55 * u, 27))],
    ['#03110d', scatter(13, (x, u) => pine(x, 300 + 45 * u, 24))],
  ],
};

export const SPACE: Backdrop = {
  sky: ['#03030f', '#150a2c'],
  shapes: [
    ['#7a4dff0c', scatter(9, (x, u, v) => disc(x, 250 - x * 0.35 + 60 * u, 45 + 50 * v))],
    ['#35c8ff09', scatter(7, (x, u, v) => disc(x, 230 - x * 0.35 + 70 * v, 25 + 40 * u))],
    ['#aab4ff55', scatter(110, (x, u, v) => disc(x, 400 * u, 0.3 + 0.45 * v))],
    ['#4a7dff1c', disc(150, 910, 586)],
    ['#090d26', disc(150, 910, 580)],
  ],
};

export const KEEP: Backdrop = {
  sky: ['#0a0308', '#380b12'],
  shapes: [
    ['#ff5a3c0c', disc(260, 300, 150)],
    ['#ff5a3c12', disc(260, 300, 96)],
    ['#21070d', scatter(8, (x, u) => peak(x, 250 + 60 * u, 120, 160))],
    ['#100307', [300, 318, 272, 318, 300].map((top, i) => tower(172 + 40 * i, top)).join('')],
    ['#100307', 'M180 400v-54h160v54zM0 400v-28l110-16h300l110 16v28z'],
  ],
};
