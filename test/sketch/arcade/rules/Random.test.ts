import { Random } from '../../../../sketch/arcade/rules/Random';

function draw(seed, count) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.between(0, 10));
}

test('a seed gives the same numbers again, and the next seed gives others', () => {
  expect(draw(5, 20)).toEqual(draw(5, 20));
  expect(new Set([...draw(5, 20), ...draw(6, 20)]).size).toBe(40);
});

test.each([0, 1, -1, 2 ** 40])('seed %p fills the range evenly', (seed) => {
  const counts = Array(10).fill(0);
  for (const value of draw(seed, 10_000)) counts[Math.floor(value)]++;
  expect(counts.map((count) => Math.abs(count - 1000) < 120)).toEqual(Array(10).fill(true));
});
