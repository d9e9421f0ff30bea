// A flame shoots out of the back while the panel is held.
import type { Shape } from '../support/Canvas';
import { task } from '../support/task';
import { between, degreesBetween, middleOf, Pilot } from './Pilot';
import { SETTINGS } from './settings';

const levelsOf = (colour: string) => [...Buffer.from(colour.slice(1), 'hex')];

/** Any shade near the flame's own will do. */
function flameOf({ sketch, hulls }: Pilot): Shape | undefined {
  const wanted = levelsOf(SETTINGS.flameColour);
  const isFlame = ({ look }: Shape) =>
    wanted.every((level, i) => Math.abs(level - levelsOf(look)[i]!) < 110);
  return sketch.canvas.shapes.find((shape) => isFlame(shape) && !hulls.includes(shape));
}

task(
  'holding the panel shows a flame behind the ship',
  `Write listenTo and drawFlame in sketch/main.ts. The flame's colour is ${SETTINGS.flameColour}, and it turns with the ship.`,
  () => {
    for (const share of [0.1, 0.6]) {
      const pilot = new Pilot();
      pilot.scrollTo(share);
      pilot.press(2);
      expect(pilot.sketch.until(() => flameOf(pilot), 10)).toBe(true);
      const toFlame = between(pilot.position, middleOf(flameOf(pilot)!));
      expect(degreesBetween(pilot.nose, toFlame)).toBeGreaterThan(135);
    }
  },
);

task(
  'there is no flame before the panel is held, or after it is let go',
  'In drawFlame of sketch/main.ts, draw only while isBoosting. In listenTo, set that to false when the mouse comes up.',
  () => {
    const pilot = new Pilot();
    expect(flameOf(pilot)).toBeUndefined();
    pilot.press(5);
    pilot.release();
    pilot.sketch.run(15);
    expect(flameOf(pilot)).toBeUndefined();
  },
);
