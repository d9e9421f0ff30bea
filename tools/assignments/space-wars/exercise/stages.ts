// What the exercise leaves for the student to write. Each gap is cut out of sketch/space-wars/.
import type { Stage } from '../../../marker/Exercise';

export const STAGES: Stage[] = [
  {
    item: 'ship',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/main.ts',
        head: 'function drawPolygon(',
        todo: 'Fill the polygon in that colour, with p.beginShape, p.vertex and p.endShape. The corners run from 0 to 1, and the canvas from 0 to SIZE.',
      },
    ],
  },
  {
    item: 'heading',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/rotation.ts',
        head: 'export function place(',
        todo: "The next line only moves the model. Turn each of its points by the brief's matrix first.",
        meanwhile: [
          'return model.map((point) => ({ x: centre.x + point.x, y: centre.y + point.y }));',
        ],
      },
      {
        file: 'sketch/main.ts',
        head: 'function readHeading(',
        todo: 'Give the value of scrollBar, which is in degrees, in radians.',
        meanwhile: ['return 0;'],
      },
    ],
  },
  {
    item: 'flame',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/main.ts',
        head: 'function listenTo(',
        todo: 'Keep isBoosting true for as long as the mouse is down on the panel. Give functions to panel.onpointerdown, panel.onpointerup and panel.onpointerleave.',
      },
      {
        file: 'sketch/main.ts',
        head: 'function drawFlame(',
        todo: 'While isBoosting, draw Ship.FLAME in FLAME_COLOUR, just as p.draw draws the hull.',
      },
    ],
  },
  {
    item: 'boost',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Ship.ts',
        head: 'thrust(',
        todo: 'Give the vector of length this.k1 that points along the heading. polar can make it.',
        meanwhile: ['return { x: 0, y: 0 };'],
      },
      { file: 'sketch/Ship.ts', head: 'boost(', todo: 'Add this.thrust() to the velocity.' },
      {
        file: 'sketch/Ship.ts',
        head: 'travel(',
        todo: 'Give the velocity, scaled by this.k2.',
        meanwhile: ['return { x: 0, y: 0 };'],
      },
    ],
  },
  {
    item: 'inertia',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Ship.ts',
        head: 'step(',
        todo: 'These lines stop the ship dead when the panel is let go. Change them, so that it coasts.',
        meanwhile: ['if (!isBoosting) return;', 'this.boost();', 'this.move();'],
      },
    ],
  },
  {
    item: 'wrap',
    gaps: [
      {
        file: 'sketch/wrap.ts',
        head: 'export function wrap(',
        todo: 'Give the fractional part. It must not be negative, whatever the value is.',
        meanwhile: ['return value;'],
      },
      {
        file: 'sketch/wrap.ts',
        head: 'export function copiesOf(',
        todo: 'Also give a copy one whole field away, on each axis on which the centre is within reach of an edge.',
        meanwhile: ['return [centre];'],
      },
    ],
  },
];
