import fc from 'fast-check';
import { Random } from '../../../../../sketch/arcade/rules/Random';
import {
  makeWave,
  paceOf,
  roomAt,
  safestBerth,
} from '../../../../../sketch/arcade/rules/space-wars/waves';

const MIDDLE = { x: 0.5, y: 0.5 };
const coordinate = fc.double({ min: 0, max: 0.999, noNaN: true });
const point = fc.record({ x: coordinate, y: coordinate });

test('waves grow in number and in pace, each up to a limit', () => {
  const counts = [1, 2, 3, 9, 50].map((wave) => makeWave(wave, MIDDLE, new Random(1)).length);
  expect(counts).toEqual([4, 5, 6, 12, 12]);
  expect([1, 2, 11, 50].map(paceOf)).toEqual([1, 1.07, expect.closeTo(1.7), 2.5]);
});

test('a wave never starts near the ship, wherever that is', () => {
  fc.assert(
    fc.property(fc.nat(), point, (seed, ship) => {
      return roomAt(ship, makeWave(9, ship, new Random(seed))) > 0.28;
    }),
    { seed: 1 },
  );
});

test('a new ship comes in the middle if that is clear', () => {
  expect(safestBerth([])).toEqual(MIDDLE);
  expect(safestBerth(makeWave(1, MIDDLE, new Random(1)))).toEqual(MIDDLE);
});

test('there is a berth clear of the largest wave', () => {
  fc.assert(
    fc.property(fc.array(point, { minLength: 12, maxLength: 12 }), (places) => {
      const rocks = makeWave(9, MIDDLE, new Random(1));
      rocks.forEach((rock, index) => Object.assign(rock, places[index]));
      return roomAt(safestBerth(rocks), rocks) > 0.05;
    }),
    { seed: 1 },
  );
});
