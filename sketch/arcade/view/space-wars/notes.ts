import type p5 from 'p5';
import { formatNumber } from '../../formats/wording';
import type { Point } from '../../rules/geometry';
import type { Flight } from '../../rules/space-wars/Flight';
import type { FlightForecast } from '../../rules/space-wars/forecast';
import { Rock } from '../../rules/space-wars/Rock';
import { polar } from '../../../space-wars/rotation';
import { toDegrees } from '../../rules/geometry';
import { copiesOf } from '../../../space-wars/wrap';
import { drawArrow, drawLabel, INK, type ColourKey } from '../study/marks';
import { onScreen, SIDE } from './pen';

/** A velocity's arrow is as long as this many steps of travel. */
const ARROW_STEPS = 30;
/** Free flight has no top speed, and an arrow that left the field would lose its head. */
const LONGEST_ARROW = 0.35;
const THRUST_SCALE = 7;
const HEADING_LENGTH = 0.2;
const HEADING_INK = '#ffffff';
const THRUST_INK = '#ff8a5c';

export const SPACE_COLOURS: ColourKey = [
  [INK.box, 'Circles that collide'],
  [HEADING_INK, 'Heading'],
  [INK.velocity, 'Velocity'],
  [THRUST_INK, 'Thrust'],
  [INK.path, 'The path ahead'],
  [INK.contact, 'Hits to come'],
];

/** The study view's marks: the path ahead, the circles that collide, and the vectors. */
export function drawMarks(p: p5, flight: Flight, ahead: FlightForecast): void {
  p.push();
  p.noStroke();
  p.fill(INK.path);
  for (const { x, y } of [...ahead.shipPath, ...ahead.otherPaths].map(onScreen)) {
    p.rect(x - 0.6, y - 0.6, 1.2, 1.2);
  }

  const { ship } = flight;
  for (const flyer of flight.flyers) {
    p.noFill();
    p.stroke(INK.box);
    p.strokeWeight(0.6);
    for (const { x, y } of copiesOf(flyer, flyer.radius).map(onScreen)) {
      p.circle(x, y, 2 * flyer.radius * SIDE);
    }
    if (flyer instanceof Rock) drawVector(p, flyer, flyer.travel(), ARROW_STEPS, INK.velocity);
  }
  if (flight.hasShip) {
    // On opposite sides, since the two arrows often point the same way.
    drawVector(p, ship, polar(1, ship.heading), HEADING_LENGTH, HEADING_INK, {
      text: 'heading',
      side: -1,
    });
    drawVector(p, ship, ship.travel(), ARROW_STEPS, INK.velocity, { text: 'velocity', side: 1 });
    if (flight.isBoosting) {
      drawVector(p, ship, ship.thrust(), THRUST_SCALE, THRUST_INK);
      // By the flame: at the arrow's tip it would lie on the heading's.
      drawLabel(
        p,
        'thrust',
        beyond(onScreen(ship), onScreen(polar(-0.05, ship.heading))),
        THRUST_INK,
      );
    }
  }
  for (const event of ahead.events) {
    if (event.type === 'crash') drawLabel(p, 'crash', onScreen(event), INK.contact);
    else if (event.type === 'rock') drawLabel(p, '×', onScreen(event), INK.contact);
  }
  p.pop();
}

function drawVector(
  p: p5,
  from: Point,
  vector: Point,
  scale: number,
  colour: string,
  label?: { text: string; side: -1 | 1 },
): void {
  const length = Math.min(Math.hypot(vector.x, vector.y) * scale, LONGEST_ARROW);
  if (length < 0.005) return;
  const arrow = onScreen(polar(length, Math.atan2(vector.y, vector.x)));
  for (const { x, y } of copiesOf(from, length).map(onScreen)) {
    drawArrow(p, { x, y }, arrow.x, arrow.y, colour);
    if (label) drawLabel(p, label.text, beyond({ x, y }, arrow, label.side), colour);
  }
}

/** Where a word stands clear of an arrow's tip: ahead, or to one side. It is wider than high. */
function beyond(from: Point, arrow: Point, side = 0): Point {
  const { x, y } = polar(1, Math.atan2(arrow.y, arrow.x) + (side * Math.PI) / 2);
  return { x: from.x + arrow.x + 30 * x, y: from.y + arrow.y + 10 * y };
}

/** The brief's formulas with the numbers of the last step. `drag` is given if there is any. */
export function readout({ ship, isBoosting }: Flight, drag?: number): string[] {
  const pair = ({ x, y }: Point, places: number): string =>
    `(${formatNumber(x, places)}, ${formatNumber(y, places)})`;
  const { heading, k1, k2, vx, vy } = ship;
  return [
    `heading θ = ${formatNumber(toDegrees(heading), 1)}° = ${formatNumber(heading)} rad`,
    `thrust    = K1·(cos θ, sin θ)`,
    `          = ${k1}·${pair(polar(1, heading), 2)}`,
    `          = ${pair(ship.thrust(), 4)} ${isBoosting ? 'on' : 'off'}`,
    `velocity  = ${pair({ x: vx, y: vy }, 3)}`,
    ...(drag ? [`            ×${drag} a step`] : []),
    `move      = K2·v, K2 = ${k2}`,
    `          = ${pair(ship.travel(), 4)}`,
    `position  = ${pair(ship, 3)}`,
  ];
}
