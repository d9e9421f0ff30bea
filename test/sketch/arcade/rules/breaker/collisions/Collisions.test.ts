// What holds for both ways of meeting bricks: the faults that players of other Breakouts report.
import fc from 'fast-check';
import { overlaps } from '../../../../../../sketch/algorithms';
import { brick, gameWithBall, ofType, run, SEED } from '../../../../../games';

describe.each([
  ['swept', {}],
  ['classic', { classic: true }],
])('%s', (_, options) => {
  test('a ball that rises into a seam hits both bricks and comes down', () => {
    const bricks = [brick(0, 0), brick(20, 0)];
    const game = gameWithBall({ x: 17.5, y: 32, vx: 0, vy: -5 }, bricks, options);
    expect(ofType(run(game, 8), 'brick')).toHaveLength(2);
    expect(game.balls[0]).toMatchObject({ vx: 0, vy: 5 });
  });

  test('a ball that runs sideways into a seam hits both bricks and comes back', () => {
    const bricks = [brick(100, 100), brick(100, 110)];
    const game = gameWithBall({ x: 83, y: 108, vx: 5, vy: 0 }, bricks, options);
    expect(ofType(run(game, 8), 'brick')).toHaveLength(2);
    expect(game.balls[0].vx).toBe(-5);
  });

  test('a paddle that slides into a ball level with it returns it once, with no overlap after', () => {
    const height = fc.double({ min: 365, max: 377, noNaN: true });
    const gap = fc.double({ min: 0, max: 4, noNaN: true });
    fc.assert(
      fc.property(fc.constantFrom(-1, 1), height, gap, (side, y, gap) => {
        const x = side > 0 ? 280 + gap : 235 - gap;
        const game = gameWithBall({ x, y, vx: 0, vy: 1 }, [], options);
        let returns = 0;
        for (let step = 0; step < 20; step++) {
          returns += ofType(game.step([{ move: side, launch: false }]), 'paddle').length;
          expect(overlaps(game.balls[0], game.paddles[0])).toBe(false);
        }
        expect(returns).toBe(1);
      }),
      { seed: SEED },
    );
  });

  test.each([5, 44, 200])('a ball at %d a step is returned from any height', (vy) => {
    for (let y = 160; y < 365; y += 7) {
      const game = gameWithBall({ x: 257.5, y, vx: 0, vy }, [], options);
      run(game, Math.ceil((366 - y) / vy));
      expect(game.balls[0]).toMatchObject({ vx: 0, vy: -5 });
    }
  });

  test.each([
    [235, -5],
    [237.5, -5],
    [277.5, 5],
    [280, 5],
  ])("a ball at the paddle's very edge, x=%d, leaves at (%d, -1)", (x, vx) => {
    const game = gameWithBall({ x, y: 362, vx: 0, vy: 5 }, [], options);
    game.step();
    expect(game.balls[0]).toMatchObject({ vx, vy: -1 });
  });

  test('a rising ball passes through the paddle', () => {
    const game = gameWithBall({ x: 250, y: 385, vx: 0, vy: -5 }, [], options);
    expect(run(game, 10)).toEqual([]);
  });

  test.each([0, 2, 4])('a ball %d from the top left corner turns on both axes', (gap) => {
    const game = gameWithBall({ x: gap, y: gap, vx: -4, vy: -4 }, [], options);
    run(game, 5);
    expect(game.balls[0]).toMatchObject({ vx: 4, vy: 4, x: 20 - gap, y: 20 - gap });
  });

  test('the right wall rebounds', () => {
    const game = gameWithBall({ x: 513, y: 200, vx: 5, vy: -1 }, [], options);
    game.step();
    expect(game.balls[0]).toMatchObject({ x: 512, vx: -5, vy: -1 });
  });
});
