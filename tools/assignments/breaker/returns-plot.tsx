// The measured returns as dots, over the brief's curve.
import { clamp } from '../../common/numbers';
import type { Figure } from '../../marker/Assignment';
import type { Details } from '../../marker/Result';
import type { Return } from './returns';

const LEVELS = [
  [90, 'flat right'],
  [45, '45°'],
  [0, 'up'],
  [-45, '45°'],
  [-90, 'flat left'],
] as const;
const PLACES = [
  [-1, 'left end'],
  [0, 'centre'],
  [1, 'right end'],
] as const;

/** The degrees from straight up at which the brief returns a ball. */
export const briefAngle = (offset: number): number =>
  (Math.atan2(offset, Math.max(0.2, 1 - Math.abs(offset))) * 180) / Math.PI;

const across = (offset: number): string => (215 + 145 * clamp(offset, -1.1, 1.1)).toFixed(1);
const down = (angle: number): string => (125 - 1.15 * angle).toFixed(1);

export function returnsPlot(details: Details): Figure | undefined {
  const returns = (details.returns ?? []) as Return[];
  if (returns.length === 0) return undefined;
  const offsets = Array.from({ length: 41 }, (_, index) => index / 20 - 1);
  const curve = offsets.map((offset) => `${across(offset)},${down(briefAngle(offset))}`);
  const grid = [
    ...LEVELS.map(([angle]) => `M58 ${down(angle)}H378`),
    ...PLACES.map(([offset]) => `M${across(offset)} 16V234`),
  ];
  const label = `${returns.length} measured returns over the brief’s curve`;
  const svg = (
    <svg viewBox="0 0 390 260" role="img" aria-label={label} font-size="11" fill="currentColor">
      <path d={grid.join('')} stroke="#8885" />
      {LEVELS.map(([angle, words]) => (
        <text x="54" y={down(angle - 3)} text-anchor="end">
          {words}
        </text>
      ))}
      {PLACES.map(([offset, words]) => (
        <text x={across(offset)} y="250" text-anchor="middle">
          {words}
        </text>
      ))}
      <polyline points={curve.join(' ')} fill="none" stroke="#888" stroke-width="2" />
      {returns.map(({ offset, angle }) => (
        <circle cx={across(offset)} cy={down(angle)} r="3" fill="#3b82f6" />
      ))}
    </svg>
  );
  const caption =
    'Returns from the paddle. The line is the brief’s curve, and each dot a measured return.';
  return { item: 'velocity', caption, svg };
}
