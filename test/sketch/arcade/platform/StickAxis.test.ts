import { StickAxis } from '../../../../sketch/arcade/platform/StickAxis';

function tilts([first, ...readings]: number[], deadZone = 0.2) {
  const axis = new StickAxis(first);
  return readings.map((reading) => {
    axis.read(reading, deadZone);
    return Math.round(axis.tilt * 100) / 100;
  });
}

test.each([0.25, -1, 1])('an axis that rests at %d, with some noise, does not steer', (rest) => {
  expect(tilts([rest, rest, rest * 0.97, rest])).toEqual([0, 0, 0]);
});

test('a worn stick steers both ways, and is still when it returns to where it rests', () => {
  expect(tilts([0.25, 1, 0.25, -1, 0.26])).toEqual([1, 0, -1, 0]);
});

test('a stick that is pushed slowly counts as used', () => {
  expect(tilts([0, 0.06, 0.12, 0.18, 0.24, 0.3]).at(-1)).toBeGreaterThan(0);
});

test('the tilt runs from 0 at the edge of the dead zone to 1', () => {
  expect(tilts([0, 0.5, 0.75, 1], 0.5)).toEqual([0, 0.5, 1]);
});

test('once another device takes over, it steers again only when it moves', () => {
  const axis = new StickAxis(0);
  axis.read(-1, 0.2);
  axis.release();
  axis.read(-1, 0.2);
  expect(axis.tilt).toBe(0);
  axis.read(1, 0.2);
  expect(axis.tilt).toBe(1);
});
