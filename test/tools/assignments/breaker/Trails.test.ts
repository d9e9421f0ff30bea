import { Trails } from '../../../../tools/assignments/breaker/tracking/Trails';
import { box } from './ToyGame';

/** The heights that are left of the last frame, where each frame is a list of heights. */
function leftOf(...frames: number[][]) {
  const trails = new Trails();
  const left = frames.map((heights) => trails.without(heights.map((y) => box(99, y, 6, 6))));
  return left.at(-1)!.map(({ y }) => y);
}

test('only the head of a trail is left, also as it turns back along the trail', () => {
  const falling = [[10], [15, 10], [20, 15, 10], [25, 20, 15, 10]];
  expect([leftOf(...falling), leftOf(...falling, [20, 25, 20, 15])]).toEqual([[25], [20]]);
});

test('the end of a lost ball’s trail is not taken for a ball', () => {
  expect(leftOf([390], [395, 390], [200, 395, 390])).toEqual([200]);
});

test('a ball that waits is kept as another flies past', () => {
  expect(leftOf([300, 250], [300, 270], [300, 290])).toEqual([300, 290]);
});
