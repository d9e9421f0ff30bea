// A ship that flies off one edge comes back at the opposite one.
import { task } from '../support/task';
import { lengthOf, Pilot, SIZE } from './Pilot';

task(
  'the ship crosses each of the four edges again and again',
  'Write wrap and copiesOf in sketch/wrap.ts. The remainder % is negative for a negative value, so it will not do alone.',
  () => {
    for (const share of [0, 0.25, 0.5, 0.75]) {
      const pilot = new Pilot();
      pilot.scrollTo(share);
      pilot.press(30);
      pilot.release();
      const framesInLap = Math.ceil(SIZE / lengthOf(pilot.velocity()));
      pilot.sketch.run(3 * framesInLap);
      expect(pilot.sketch.until(() => pilot.hulls.length > 0, framesInLap / 4)).toBe(true);
    }
  },
);
