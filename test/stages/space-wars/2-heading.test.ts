// The scroll bar points the nose.
import { place } from '../../../sketch/space-wars/rotation';
import { expectNear, task } from '../support/task';
import { degreesBetween, Pilot } from './Pilot';

task(
  'place turns a model, and then moves it',
  "Write place in sketch/rotation.ts from the brief's matrix. Work out both new values from the old x and y.",
  () => {
    const [turned] = place([{ x: 2, y: 1 }], Math.PI / 2, { x: 10, y: 20 });
    expectNear(turned?.x, 9, 0.001);
    expectNear(turned?.y, 22, 0.001);
  },
);

task(
  'a quarter of the scroll bar turns the nose by a quarter of a circle',
  'Write readHeading in sketch/main.ts. scrollBar.value() may be a number or a text, and toRadians converts degrees.',
  () => {
    const pilot = new Pilot();
    const [start, quarter, half] = [0.1, 0.35, 0.6].map(
      (share) => (pilot.scrollTo(share), pilot.nose),
    );
    expectNear(degreesBetween(start!, quarter!), 90, 10);
    expectNear(degreesBetween(start!, half!), 180, 10);
  },
);
