import { Gun } from '../../../../../sketch/arcade/rules/space-wars/Gun';

/** The steps in which it fires, for a trigger that is held at each x. */
function shots(trigger: string) {
  const gun = new Gun();
  return [...trigger].flatMap((mark, step) => (gun.step(mark === 'x') ? [step] : []));
}

test('held, it fires at once and then steadily', () => {
  expect(shots('x'.repeat(30))).toEqual([0, 13, 26]);
});

test('tapping is faster, up to a limit', () => {
  expect(shots('x.'.repeat(8))).toEqual([0, 5, 10, 15]);
});

test('a tap that comes too soon is late, not lost', () => {
  expect(shots('x.x' + '.'.repeat(30))).toEqual([0, 5]);
});
