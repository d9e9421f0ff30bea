import { ArcadeBall } from '../../../sketch/arcade/rules/breaker/ArcadeBall';
import { ArcadePaddle } from '../../../sketch/arcade/rules/breaker/ArcadePaddle';
import { clamp } from '../../marker/driver/geometry';
import type { Return } from '../../assignments/breaker/returns';
import type { Result } from '../../marker/Result';
import { markup, type Markup } from './Markup';

/** The degrees from straight up at which the brief returns a ball, by our own paddle. */
export function briefAngle(offset: number): number {
  const [paddle, ball] = [new ArcadePaddle(), new ArcadeBall()];
  paddle.carry(ball, (offset * paddle.width) / 2);
  paddle.returnBall(ball);
  return (Math.atan2(ball.vx, -ball.vy) * 180) / Math.PI;
}

const across = (offset: number): string => (215 + 145 * clamp(offset, -1.1, 1.1)).toFixed(1);
const down = (angle: number): string => (125 - 1.15 * angle).toFixed(1);

export const returnsOf = ({ details }: Result): Return[] => (details.returns ?? []) as Return[];

/** The measured returns as dots, over the brief's curve. */
export function returnsPlot(returns: Return[]): Markup {
  const offsets = Array.from({ length: 41 }, (_, index) => index / 20 - 1);
  const curve = offsets.map((offset) => `${across(offset)},${down(briefAngle(offset))}`).join(' ');
  const levels = [
    [90, 'flat right'],
    [45, '45°'],
    [0, 'up'],
    [-45, '45°'],
    [-90, 'flat left'],
  ] as const;
  const places = [
    [-1, 'left end'],
    [0, 'centre'],
    [1, 'right end'],
  ] as const;
  return markup`<svg viewBox="0 0 390 260" role="img" aria-label="${returns.length} measured returns over the brief’s curve">
${levels.map(([angle, label]) => markup`<path class="grid" d="M58 ${down(angle)}H378"/><text x="54" y="${down(angle - 3)}" text-anchor="end">${label}</text>`)}
${places.map(([offset, label]) => markup`<path class="grid" d="M${across(offset)} 16V234"/><text x="${across(offset)}" y="250" text-anchor="middle">${label}</text>`)}
<polyline class="brief" points="${curve}"/>
${returns.map(({ offset, angle }) => markup`<circle cx="${across(offset)}" cy="${down(angle)}" r="3"/>`)}
</svg>`;
}
