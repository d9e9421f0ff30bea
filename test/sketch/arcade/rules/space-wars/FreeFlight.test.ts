import { FreeFlight } from '../../../../../sketch/arcade/library';
import { Timeline } from '../../../../../sketch/arcade/rules/Timeline';

test('a step points the nose, boosts and moves, with the constants that it is given', () => {
  const flight = new FreeFlight();
  flight.step({ heading: 0, boost: true, k1: 0.5, k2: 0.25 });
  expect(flight.ship).toMatchObject({ vx: 0.5, vy: 0, x: 0.625, y: 0.5 });
  flight.step({ k1: 0, boost: true });
  expect(flight.ship).toMatchObject({ vx: 0.5, x: 0.75, k2: 0.25 });
});

test('there is no friction, no top speed and no gun', () => {
  const flight = new FreeFlight();
  for (let step = 0; step < 1000; step++) flight.step({ heading: 0, boost: true });
  const { vx } = flight.ship;
  expect(vx).toBeCloseTo(15);
  for (let step = 0; step < 1000; step++) flight.step({ turn: 1 });
  expect(flight.ship.vx).toBe(vx);
  expect(flight.step({ fire: true })).toEqual([]);
});

test('the boosters report each step, and which is the first', () => {
  const flight = new FreeFlight();
  const events = [true, true, false, true].map((boost) => flight.step({ boost }));
  const boost = (ignites) => [{ type: 'boost', ignites }];
  expect(events).toEqual([boost(true), boost(false), [], boost(true)]);
});

test('going back in time brings back the constants of that time', () => {
  const flight = new FreeFlight();
  const timeline = new Timeline(flight);
  timeline.record({ boost: true, k1: 0.03 });
  const then = flight.snapshot();
  timeline.record({ turn: 1, k1: 0.05, k2: 0.02 });
  timeline.seek(1);
  expect(flight.snapshot()).toEqual(then);
});
