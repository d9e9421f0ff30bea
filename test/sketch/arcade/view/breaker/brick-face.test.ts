import { ArcadeBrick } from '../../../../../sketch/arcade/rules/breaker/ArcadeBrick';
import { marksOf } from '../../../../../sketch/arcade/view/breaker/brick-face';

test.each([2, 3, 4, 5])('each hit changes the marks on a brick of %d hit points', (hp) => {
  const brick = new ArcadeBrick(0, 0, 'brick_red', hp);
  const looks = new Set([marksOf(new ArcadeBrick(0, 0)).join()]);
  for (; brick.isStanding; brick.hit()) looks.add(marksOf(brick).join());
  expect(looks.size).toBe(hp + 1);
});
