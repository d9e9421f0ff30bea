import fc from 'fast-check';
import * as v from 'valibot';
import { SnapshotSchema } from '../../../../../sketch/arcade/formats/replay/snapshot-schema';
import { Autopilot } from '../../../../../sketch/arcade/rules/game/Autopilot';
import { BRICK_KIND_NAMES } from '../../../../../sketch/arcade/rules/breaker/brick-kinds';
import { arcadeOptions } from '../../../../../sketch/arcade/rules/breaker/options';
import type { LevelData } from '../../../../../sketch/arcade/rules/breaker/ArcadeLevel';
import { Game, type GameOptions } from '../../../../../sketch/arcade/rules/game/Game';
import { POWER_UP_KINDS } from '../../../../../sketch/arcade/rules/breaker/power-ups';
import { autoplay, brick, level, SEED, SPARE } from '../../../../games';

/** Every power-up in easy reach, and one far brick that brings on the magnet. */
const busy = level(
  ...Array.from({ length: 16 }, (_, index) =>
    brick(100 + 20 * index, 280, { hp: 1 + (index % 2), powerup: POWER_UP_KINDS[index % 8] }),
  ),
  brick(0, 0),
);

/** Every kind of brick, and all sixteen power-ups. */
const mixed = level(
  ...Array.from({ length: 48 }, (_, index) =>
    brick(100 + 20 * (index % 16), 240 + 20 * Math.floor(index / 16), {
      hp: 1 + (index % 2),
      kind: BRICK_KIND_NAMES[index % 7],
      powerup: POWER_UP_KINDS[index % 16],
    }),
  ),
);
const players = fc.constantFrom(1, 2);

test.each<[string, LevelData[], fc.Arbitrary<GameOptions>]>([
  [
    'a basic game',
    [busy, busy],
    fc.record({ classic: fc.boolean(), players, lives: fc.constant(5) }),
  ],
  [
    'a game with kinds',
    [mixed, busy],
    fc.record({ classic: fc.boolean(), players, lives: fc.constant(5) }),
  ],
  [
    'a game with options',
    [mixed, busy],
    fc.constantFrom(arcadeOptions('easy'), arcadeOptions('hard')),
  ],
])(
  '%s restored from JSON at any step plays on exactly as the original does',
  (_, levels, options) => {
    const wobbles = fc.array(fc.double({ min: -1, max: 1, noNaN: true }), { minLength: 1 });
    fc.assert(
      fc.property(options, fc.nat(2500), wobbles, (options, at, wobbles) => {
        const original = new Game(levels, options);
        const inputs = () =>
          original.paddles.map(({ player }) => {
            const { move } = new Autopilot(player).input(original);
            const wobble = wobbles[original.steps % wobbles.length];
            return { move: move + wobble, launch: original.steps % 50 === 0 };
          });
        for (let step = 0; step < at; step++) original.step(inputs());

        // The copy has a past of its own, none of which may show.
        const copy = new Game(original.levels, original.options);
        autoplay(copy, 700);
        copy.restore(v.parse(SnapshotSchema, JSON.parse(JSON.stringify(original.snapshot()))));
        const heard: string[][] = [[], []];
        for (let step = 0; step < 700; step++) {
          const input = inputs();
          heard[0].push(JSON.stringify(original.step(input)));
          heard[1].push(JSON.stringify(copy.step(input)));
        }
        expect(heard[1]).toEqual(heard[0]);
        expect(copy.snapshot()).toEqual(original.snapshot());
      }),
      { seed: SEED, numRuns: levels[0] === busy ? 60 : 20 },
    );
  },
);

test.each([busy, mixed])(
  'a snapshot shares nothing with the game, before or after it is restored',
  (data) => {
    const game = new Game([data]);
    autoplay(game, 400);
    const saved = game.snapshot();
    const text = JSON.stringify(saved);
    autoplay(game, 300);
    game.restore(saved);
    autoplay(game, 300);
    expect(JSON.stringify(saved)).toBe(text);
  },
);

test('a snapshot of another game is refused', () => {
  expect(() => new Game([level(SPARE)]).restore(new Game([busy]).snapshot())).toThrow('other');
});

test("a level's count of changes rises on a restore only if a brick differs", () => {
  const game = new Game([mixed]);
  const start = game.snapshot();
  autoplay(game, 200);
  const { changes } = game.level;
  game.restore(game.snapshot());
  expect(game.level.changes).toBe(changes);
  game.restore(start);
  expect(game.level.changes).toBeGreaterThan(changes);
});
