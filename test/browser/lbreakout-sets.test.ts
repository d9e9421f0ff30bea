// These need Debian's package lbreakouthd-data, and fail without it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIELD } from '../../sketch/Body';
import { readLevel } from '../../sketch/arcade/formats/level/level-reader';
import type { LevelSetFile } from '../../sketch/arcade/formats/level/level-set';
import { writeLevel } from '../../sketch/arcade/formats/level/level-writer';
import { readOpenedFile } from '../../sketch/arcade/formats/level/opened-file';
import { parcelLevels } from '../../sketch/arcade/online/level-parcel';
import type { LevelData } from '../../sketch/arcade/rules/breaker/ArcadeLevel';
import { Autopilot } from '../../sketch/arcade/rules/game/Autopilot';
import { BRICKS_BOTTOM } from '../../sketch/arcade/rules/breaker/field';
import { Game, type GameOptions } from '../../sketch/arcade/rules/game/Game';
import { arcadeOptions } from '../../sketch/arcade/rules/breaker/options';
import { overlapsClearly } from '../../sketch/arcade/rules/editor/Area';
import { Random } from '../../sketch/arcade/rules/Random';
import { seconds } from '../../sketch/arcade/rules/time';
import { SEED } from '../games';

const FOLDER = '/usr/share/games/lbreakouthd/levels';
const sets = readdirSync(FOLDER)
  .sort()
  .map((file) => readOpenedFile(readFileSync(join(FOLDER, file)), file) as LevelSetFile);
const levels = sets.flatMap((set) => set.levels);

function sample(count: number): LevelData[] {
  const random = new Random(SEED + count);
  return Array.from({ length: count }, () => random.pick(levels));
}

/** The first thing that goes wrong with a ball while the autopilot plays, if anything does. */
function faultIn(level: LevelData, options: GameOptions): string | undefined {
  const game = new Game([level], { ...options, lives: 99 });
  const pilot = new Autopilot();
  const lastActive = new WeakMap<object, number>();
  let lastBreak = 0;
  for (let step = 0; step < seconds(150) && !game.isOver; step++) {
    const events = game.step([{ ...pilot.input(game), skip: false }]);
    if (events.some((event) => event.type === 'brick' && event.brick.hp === 0)) lastBreak = step;
    for (const ball of game.balls) {
      if (!lastActive.has(ball) || ball.y > BRICKS_BOTTOM) lastActive.set(ball, step);
      const isOnField = ball.x >= 0 && ball.x + ball.width <= FIELD.width && ball.y >= 0;
      const isInBrick = game.level
        .bricksTouching(ball)
        .some((brick) => overlapsClearly(ball, brick));
      if (!isOnField) return `outside the field at step ${step}`;
      if (isInBrick) return `inside a brick at step ${step}`;
      if (step - Math.max(lastBreak, lastActive.get(ball)) > seconds(60))
        return `trapped at step ${step}`;
    }
  }
  return undefined;
}

test('all 135 sets open, and every letter in them is known', () => {
  expect([sets.length, levels.length]).toEqual([135, 3398]);
  const messages = sets.flatMap(({ warnings }) => warnings.map(({ message }) => message));
  expect(messages.filter((message) => !/no counterpart|^left out/.test(message))).toEqual([]);
});

test('the largest set fits in an online room', () => {
  const [largest] = sets.toSorted((a, b) => b.levels.length - a.levels.length);
  expect(parcelLevels(largest.levels)).toHaveLength(278);
});

test('a level of a set can be saved as JSON, and read back whole', () => {
  for (const level of sample(30)) {
    expect(readLevel(writeLevel(level))).toMatchObject({
      level: { name: level.name, bricks: level.bricks },
      warnings: [],
    });
  }
});

test.each([
  ['the default options', {}, 60],
  ["the page's options on Hard", arcadeOptions('hard'), 40],
])('under %s no ball is trapped, inside a brick or outside the field', (_, options, count) => {
  const faults = sample(count).flatMap((level) => {
    const fault = faultIn(level, options);
    return fault ? `${level.set.name} ${level.set.number}: ${fault}` : [];
  });
  expect(faults).toEqual([]);
});
