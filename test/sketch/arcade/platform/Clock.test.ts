import { Clock } from '../../../../sketch/arcade/platform/Clock';

function stepsIn(frames: number, hertz: number, speed?: number) {
  const clock = new Clock();
  const steps = Array.from({ length: frames }, () => clock.advance(1000 / hertz, speed));
  return steps.reduce((sum, each) => sum + each);
}

test.each([30, 60, 75, 90, 144, 240])('a minute at %d Hz is 3,600 steps', (hertz) => {
  expect(stepsIn(60 * hertz, hertz)).toBe(3600);
});

test('slow motion takes fewer steps', () => {
  expect(stepsIn(600, 60, 0.2)).toBe(120);
});

test('a long stall is not fast-forwarded, then or later', () => {
  const clock = new Clock();
  expect([clock.advance(30_000), clock.advance(1000 / 60), clock.advance(-5)]).toEqual([6, 1, 0]);
});

test('the blend is the part of a step that is left over', () => {
  const clock = new Clock();
  clock.advance(25);
  expect(clock.blend).toBeCloseTo(0.5);
});
