import { Tracker } from '../../../../tools/assignments/breaker/tracking/Tracker';
import { box } from './ToyGame';

test('a ball and its trail stop when the picture does', () => {
  const tracker = new Tracker();
  const at = (step: number) => [0, 1, 2, 3, 4].map((age) => box(100, 3 * (step - age), 12, 12));
  for (let step = 10; step <= 30; step++)
    tracker.update(step < 25 ? at(step).slice(0, 1) : at(step));
  for (let frame = 0; frame < 10; frame++) tracker.update(at(30));
  expect(tracker.tracks.map(({ stillFor }) => stillFor >= 10)).toEqual(Array(5).fill(true));
});
