import fc from 'fast-check';
import { overlaps } from '../../../../../sketch/algorithms';
import { Autopilot } from '../../../../../sketch/arcade/rules/game/Autopilot';
import { BRICK_KIND_NAMES } from '../../../../../sketch/arcade/rules/breaker/brick-kinds';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { POWER_UP_KINDS } from '../../../../../sketch/arcade/rules/breaker/power-ups';
import { widened } from '../../../../../sketch/arcade/rules/geometry';
import { seconds } from '../../../../../sketch/arcade/rules/time';
import {
  autoplay,
  brick,
  gameWithBall,
  LAUNCH,
  level,
  ofType,
  run,
  SEED,
  SPARE,
  STILL,
} from '../../../../games';

/** A wall across the field, but for a gap of this width at the left. */
const lid = (gap = 0) =>
  [0, 1, 2, 3].map((part) => brick(gap + 130 * part, 100, { kind: 'wall', width: 130 }));
const SKIP = { ...STILL, skip: true };

describe('a ball', () => {
  test('in a loop between steel and the ceiling is nudged out of it after 6 s', () => {
    const game = gameWithBall({ x: 105, y: 50, vx: 0, vy: 5 }, [
      brick(100, 100, { kind: 'steel' }),
    ]);
    run(game, seconds(6));
    expect(game.balls[0].vx).toBe(0);
    run(game, seconds(1));
    const { vx, vy } = game.balls[0];
    expect(vx).not.toBe(0);
    expect(Math.abs(vx) + Math.abs(vy)).toBeCloseTo(5);
  });

  test('in a loop between steel and a still paddle is nudged out of it after 10 s', () => {
    const game = new Game([level(brick(250, 300, { kind: 'steel' }), SPARE)]);
    run(game, seconds(10), [LAUNCH]);
    expect(game.balls[0].vx).toBe(0);
    expect(
      Math.max(...run(game, 60).map((event) => ('x' in event ? Math.abs(event.x - 257.5) : 0))),
    ).toBeGreaterThan(5);
  });

  test('that is shut in is put back on the paddle after 30 s, at no cost', () => {
    const game = gameWithBall({ x: 105, y: 50, vx: 1, vy: 4 }, lid());
    expect(ofType(run(game, seconds(30)), 'recall')).toEqual([]);
    expect(ofType(game.step(), 'recall')).toHaveLength(1);
    expect([game.lives, game.balls[0].centreX, game.balls[0].y]).toEqual([3, 260, 365]);
    expect(ofType(run(game, seconds(2)), 'launch')).toHaveLength(1);
  });

  test('is left alone in a basic game, whose stored replays must still play', () => {
    const game = gameWithBall({ x: 105, y: 50, vx: 0, vy: 5 }, [brick(100, 100, { hp: 999 })]);
    const types = new Set(run(game, seconds(70)).map(({ type }) => type));
    expect([types, game.balls[0].vx]).toEqual([new Set(['brick', 'wall']), 0]);
  });

  test('is never trapped, inside a brick or outside the field, in any maze', () => {
    const cell = fc.record({
      kind: fc.constantFrom('wall', 'wall', 'steel', undefined, ...BRICK_KIND_NAMES),
      hp: fc.constantFrom(1, 1, 3, 1000),
      powerup: fc.option(fc.constantFrom(...POWER_UP_KINDS), { nil: undefined, freq: 2 }),
    });
    const cells = fc.array(fc.option(cell, { freq: 2 }), {
      minLength: 14 * 14,
      maxLength: 14 * 14,
    });
    const [width, height] = [520 / 14, 260 / 14];
    fc.assert(
      fc.property(cells, (cells) => {
        const bricks = cells.flatMap((each, index) =>
          each
            ? brick((index % 14) * width, Math.floor(index / 14) * height, {
                ...each,
                width,
                height,
              })
            : [],
        );
        const game = new Game([level(...bricks)], { lives: 99 });
        const lastUseful = new WeakMap<object, number>();
        const faults = new Set<string>();
        while (game.steps < seconds(100) && !game.isOver) {
          game.step([{ ...new Autopilot().input(game), skip: false }]);
          for (const ball of game.balls) {
            // Only coming down counts here, unless the ball has only just broken a brick itself.
            if (ball.y > 355 || ball.idleSteps <= 1) lastUseful.set(ball, game.steps);
            if (game.steps - lastUseful.get(ball)! > seconds(31)) faults.add('trapped');
            if (!(ball.x >= 0 && ball.x <= 515 && ball.y >= 0)) faults.add('outside');
            const core = widened(ball, -1e-6, -1e-6);
            if (game.level.bricks.some((each) => overlaps(core, each))) faults.add('inside');
          }
        }
        expect(faults).toEqual(new Set());
      }),
      { seed: SEED, numRuns: 12 },
    );
  });
});

describe('the next level', () => {
  test('is offered after 10 s when the bricks left are sealed off, and taken only by an input', () => {
    const game = new Game([level(...lid(), SPARE), level(SPARE)], { stars: true });
    run(game, seconds(10) - 1, [{ ...LAUNCH, skip: true }]);
    expect([game.offersSkip, game.levelIndex]).toEqual([false, 0]);
    expect(ofType(run(game, seconds(70)), 'skipOffered')).toHaveLength(1);
    expect(game.step([SKIP]).at(-1)).toEqual({ type: 'levelSkipped', levelIndex: 0 });
    expect([game.levelIndex, game.phase, game.offersSkip, game.score]).toEqual([
      1,
      'ready',
      false,
      0,
    ]);
  });

  test('is offered after a minute without a broken brick when there is a way through', () => {
    const game = new Game([level(...lid(12), SPARE)], { lives: 99 });
    while (!game.offersSkip && game.steps < seconds(70)) game.step([LAUNCH]);
    expect([game.offersSkip, game.attempt.steps]).toEqual([true, seconds(60)]);
  });

  test('is accepted by the autopilot, so that a game of sealed levels ends', () => {
    const game = new Game([level(...lid(), SPARE), level(...lid(), SPARE)], { lives: 9 });
    expect(ofType(autoplay(game, seconds(30)), 'levelSkipped')).toHaveLength(2);
    expect(game.phase).toBe('won');
  });

  test('is not needed by the autopilot for a brick that only hides behind steel', () => {
    const shield = brick(200, 120, { kind: 'steel', width: 120 });
    const game = new Game([level(shield, brick(250, 60))]);
    expect(ofType(autoplay(game, seconds(60)), 'levelCleared')).toHaveLength(1);
  });
});

test('the magnet pulls toward a brick in sight, and not toward one behind steel', () => {
  const [blocked, clear] = [200, 400].map((x) => {
    const bricks = [brick(250, 100), brick(x, 110, { kind: 'steel', width: 120 })];
    const game = gameWithBall({ x: 200, y: 300, vx: 0, vy: -5 }, bricks);
    game.rally.magnet.state.stepsLeft = seconds(9);
    run(game, 10);
    return game.balls[0].vx;
  });
  expect(blocked).toBe(0);
  expect(clear).toBeGreaterThan(0);
});
