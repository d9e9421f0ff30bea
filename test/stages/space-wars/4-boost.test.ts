// Holding the panel accelerates the ship along its nose.
import { task } from '../support/task';
import { degreesBetween, lengthOf, Pilot } from './Pilot';

task(
  'the ship sets off the way that its nose points',
  'Write thrust, boost and travel in sketch/Ship.ts. They are the formulas of the brief, with k1 and k2.',
  () => {
    for (const share of [0.1, 0.4, 0.8]) {
      const pilot = new Pilot();
      pilot.scrollTo(share);
      pilot.press(10);
      expect(degreesBetween(pilot.nose, pilot.velocity())).toBeLessThan(10);
    }
  },
);

task(
  'it goes faster for as long as the panel is held',
  'In boost of sketch/Ship.ts, add to the velocity. Do not replace it.',
  () => {
    const pilot = new Pilot();
    pilot.press(5);
    const early = lengthOf(pilot.velocity());
    pilot.sketch.run(10);
    expect(lengthOf(pilot.velocity())).toBeGreaterThan(1.5 * early);
  },
);
