import { Approach } from '../../../../tools/assignments/breaker/tracking/Approach';
import { Track } from '../../../../tools/assignments/breaker/tracking/Track';
import { Walls } from '../../../../tools/assignments/breaker/tracking/Walls';
import { box } from './ToyGame';

const PADDLE = { x: 200, y: 360, w: 80, h: 16 };
const LANDING = Array.from({ length: 8 }, () => [-6, 4]);

/** What becomes of a ball that comes in at the paddle's right end, takes these steps and is gone. */
function outcomeOf(steps: number[][]) {
  const ball = new Track(box(284, 330, 12, 12), 0);
  const step = ([dx, dy]: number[]) =>
    ball.moveTo(box(ball.shape.x + dx, ball.shape.y + dy, 12, 12));
  LANDING.slice(0, 3).forEach(step);
  const approach = new Approach(ball, new Walls(() => 520, 6));
  for (const each of [...LANDING.slice(3), ...steps]) {
    step(each);
    approach.update(PADDLE, true);
  }
  return approach.update(PADDLE, false)?.outcome;
}

test('a ball that leaves the paddle sideways, and sinks slowly, is flat', () => {
  expect(outcomeOf(Array(10).fill([6, 0.4]))).toBe('flat');
});

test('a ball that is turned twice inside the paddle, and falls on, is not', () => {
  expect(outcomeOf([[6, -4], ...Array(9).fill([6, 4])])).toBe('passed');
});

test.each([
  ['floor', [-2, -4]],
  ['passed', [-20, -4]],
])('a ball that turns up under the paddle is `%s` if its first step is %j', (outcome, turn) => {
  expect(outcomeOf([...Array(9).fill([-2, 4]), turn, ...Array(12).fill([-2, -4])])).toBe(outcome);
});
