// With the boosters off, the ship coasts.
import { task } from '../support/task';
import { degreesBetween, lengthOf, Pilot } from './Pilot';

task(
  'the ship keeps its speed and its direction, wherever its nose points',
  'Change step in sketch/Ship.ts, so that the ship moves on every step and is boosted only on some.',
  () => {
    const pilot = new Pilot();
    pilot.press(4);
    pilot.release();
    const before = pilot.velocity();
    expect(lengthOf(before)).toBeGreaterThan(0);
    pilot.scrollTo(0.3);
    const after = pilot.velocity();
    expect(lengthOf(after) / lengthOf(before)).toBeCloseTo(1, 1);
    expect(degreesBetween(before, after)).toBeLessThan(5);
  },
);
