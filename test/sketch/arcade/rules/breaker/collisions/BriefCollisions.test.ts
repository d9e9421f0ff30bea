import fc from 'fast-check';
import { rebound, overlaps } from '../../../../../../sketch/algorithms';
import { brick, gameWithBall, ofType, run, SEED } from '../../../../../games';

const CLASSIC = { classic: true };

test("against one brick, a step is the brief's rebound and then a move", () => {
  const near = (centre: number) => fc.integer({ min: centre - 22, max: centre + 22 });
  const speed = fc.integer({ min: -5, max: 5 });
  const rect = { x: 100, y: 100, width: 20, height: 10 };
  fc.assert(
    fc.property(fc.record({ x: near(108), y: near(103), vx: speed, vy: speed }), (start) => {
      const box = { ...start, width: 5, height: 5 };
      fc.pre(!overlaps(box, rect));
      const game = gameWithBall(start, [brick(100, 100)], CLASSIC);
      const hits = ofType(game.step(), 'brick').length;
      expect(hits).toBe(Number(rebound(box, rect)));
      expect(game.balls[0]).toMatchObject({ ...box, x: box.x + box.vx, y: box.y + box.vy });
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

test.each([
  [4, 4],
  [1, 4],
  [5, 1],
])('a brick entered by a corner at (%d, %d) takes one hit, and the ball gets out', (vx, vy) => {
  const game = gameWithBall({ x: 94.5, y: 94.5, vx, vy }, [brick(100, 100, { hp: 9 })], CLASSIC);
  run(game, 12);
  expect(game.level.bricks[0].hp).toBe(8);
  expect(overlaps(game.balls[0], game.level.bricks[0])).toBe(false);
});
