import fc from 'fast-check';
import { overlaps } from '../../../../../../sketch/algorithms';
import { brick, gameWithBall, ofType, run, SEED } from '../../../../../games';

const tough = (x: number, y: number) => brick(x, y, { hp: 1_000_000 });

test('the rest of the step carries on after a contact', () => {
  const game = gameWithBall({ x: 105, y: 112, vx: 1, vy: -5 }, [tough(100, 100)]);
  game.step();
  expect(game.balls[0]).toMatchObject({ x: 106, y: 113, vx: 1, vy: 5 });
});

test('a corner alone turns both axes', () => {
  const game = gameWithBall({ x: 93, y: 93, vx: 4, vy: 4 }, [tough(100, 100)]);
  game.step();
  expect(game.balls[0]).toMatchObject({ vx: -4, vy: -4 });
});

test('a face beats a corner at the same instant', () => {
  const game = gameWithBall({ x: 113, y: 112, vx: 4, vy: -4 }, [tough(100, 100), tough(120, 100)]);
  expect(ofType(game.step(), 'brick')).toHaveLength(2);
  expect(game.balls[0]).toMatchObject({ vx: 4, vy: 4 });
});

test('an inside corner turns each axis once', () => {
  const game = gameWithBall({ x: 122, y: 112, vx: -4, vy: -4 }, [tough(120, 100), tough(100, 110)]);
  game.step();
  expect(game.balls[0]).toMatchObject({ vx: 4, vy: 4 });
});

test('sliding along an edge is no hit', () => {
  const game = gameWithBall({ x: 120, y: 130, vx: 0, vy: -5 }, [tough(100, 100)]);
  expect(run(game, 12)).toEqual([]);
});

test('a fast ball hits the first brick in its way, and not the one behind', () => {
  const game = gameWithBall({ x: 105, y: 250, vx: 0, vy: -200 }, [tough(100, 90), tough(100, 100)]);
  expect(ofType(game.step(), 'brick')).toMatchObject([{ brick: { y: 100 } }]);
});

// Whole numbers make the exact ties that are hard, and fractions make the rounding that is.
const number = (min: number, max: number) =>
  fc.oneof(
    fc.integer({ min, max }),
    fc.integer({ min: min * 997, max: max * 997 }).map((each) => each / 997),
  );
const anyBrick = fc.oneof(
  fc.tuple(fc.nat(8), fc.nat(12)).map(([column, row]) => tough(column * 20, row * 10)),
  fc.tuple(number(-10, 170), number(-5, 120)).map(([x, y]) => tough(x, y)),
);
const speed = fc.oneof(number(-6, 6), number(-200, 200));
const anyBall = fc.record({ x: number(0, 180), y: number(0, 140), vx: speed, vy: speed });

test('no step ends in a brick or beyond a wall, and contacts keep the speed', () => {
  fc.assert(
    fc.property(fc.array(anyBrick, { maxLength: 50, size: 'max' }), anyBall, (all, start) => {
      const free = { ...start, width: 5, height: 5 };
      const bricks = all.filter((each) => !overlaps(free, { ...each, width: 20, height: 10 }));
      const game = gameWithBall(start, bricks);
      const ball = game.balls[0];
      for (let step = 0; step < 40 && ball.y < 160; step++) {
        game.step();
        const core = { x: ball.x + 1e-6, y: ball.y + 1e-6, width: 5 - 2e-6, height: 5 - 2e-6 };
        if (game.level.bricks.some((each) => overlaps(core, each))) return false;
        if (core.x < 0 || core.y < 0 || core.x + core.width > 520) return false;
        if (Math.abs(ball.vx) !== Math.abs(start.vx)) return false;
        if (Math.abs(ball.vy) !== Math.abs(start.vy)) return false;
      }
      return true;
    }),
    { seed: SEED, numRuns: 3000 },
  );
});

test('the order of the bricks in the level makes no difference', () => {
  fc.assert(
    fc.property(fc.array(anyBrick, { maxLength: 30, size: 'max' }), anyBall, (bricks, start) => {
      const [a, b] = [bricks, [...bricks].reverse()].map((each) => gameWithBall(start, each));
      const hits = [a, b].map((game) => ofType(run(game, 3), 'brick').length);
      expect(hits[1]).toBe(hits[0]);
      expect(b.balls[0].x).toBeCloseTo(a.balls[0].x);
      expect(b.balls[0].y).toBeCloseTo(a.balls[0].y);
    }),
    { seed: SEED, numRuns: 300 },
  );
});
