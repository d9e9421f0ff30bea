import { FAULTS } from '../../../../../sketch/arcade/view/study/faults';
import { overlaps } from '../../../../../sketch/algorithms';

function outcome(faultName: string, ruleName: string) {
  const fault = FAULTS.find(({ name }) => name === faultName)!;
  const frames = fault.rules.find(({ name }) => name === ruleName)!.run(fault);
  const { hits, ball } = frames.at(-1)!;
  const stepsInside = frames.filter(({ isInside }) => isInside).length;
  return { hits, goes: ball.vy < 0 ? 'up' : 'down', stepsInside };
}

test.each([
  ['The seam', 'Bare rebound', { hits: 1, goes: 'down' }],
  ['The seam', 'A turn per hit', { hits: 2, goes: 'up' }],
  ['The seam', 'Swept rule', { hits: 2, goes: 'down', stepsInside: 0 }],
  ['The missed corner', 'Bare rebound', { hits: 1, stepsInside: 1 }],
  ['The missed corner', 'Swept rule', { hits: 1, goes: 'down', stepsInside: 0 }],
  ['The glued ball', 'Bare rebound', { hits: 6, stepsInside: 6 }],
  ['The glued ball', 'Swept rule', { hits: 1, goes: 'up', stepsInside: 0 }],
])('%s under "%s" gives %j', (fault, rule, expected) => {
  expect(outcome(fault, rule)).toMatchObject(expected);
});

test.each(FAULTS)('the ball stays in the picture of "$name"', (fault) => {
  const frames = fault.rules.flatMap((rule) => rule.run(fault));
  expect(frames.filter(({ ball }) => !overlaps(ball, fault.area))).toEqual([]);
});
