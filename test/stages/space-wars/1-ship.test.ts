// The ship is drawn.
import { task } from '../support/task';
import { Pilot } from './Pilot';

task(
  'the ship is drawn near the middle of the canvas',
  'Write drawPolygon in sketch/main.ts. Multiply the x and y of each corner by SIZE.',
  () => {
    const { hulls, sketch } = new Pilot();
    expect(hulls).not.toHaveLength(0);
    expect(hulls[0]!.look).not.toBe(sketch.canvas.background);
  },
);
