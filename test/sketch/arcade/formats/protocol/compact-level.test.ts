import * as v from 'valibot';
import {
  compactLevel,
  CompactLevelSchema,
  expandLevel,
  withRuns,
} from '../../../../../sketch/arcade/formats/protocol/compact-level';
import { parseDraft, writeDraft } from '../../../../../sketch/arcade/formats/draft/draft';
import { readLevel } from '../../../../../sketch/arcade/formats/level/level-reader';
import { writeLevel } from '../../../../../sketch/arcade/formats/level/level-writer';
import {
  readShareCode,
  writeShareCode,
} from '../../../../../sketch/arcade/formats/draft/share-link';
import { BRICK_KIND_NAMES } from '../../../../../sketch/arcade/rules/breaker/brick-kinds';
import { POWER_UP_KINDS } from '../../../../../sketch/arcade/rules/breaker/power-ups';
import { brick, campaign, wall } from '../../../../games';

const EVERYTHING = {
  name: 'Everything',
  author: 'Ada',
  bricks: [
    ...BRICK_KIND_NAMES.map((kind, row) => brick(0, row * 10, { hp: 2, kind })),
    ...POWER_UP_KINDS.map((powerup, row) => brick(20, row * 10, { hp: 2, powerup })),
    brick(40, 0, { hp: 2, width: 37.14, height: 60 }),
  ],
};

test('every kind, size and power-up survives a file, a link, a draft and a room', async () => {
  const sent = JSON.parse(JSON.stringify(compactLevel(EVERYTHING)));
  expect([
    readLevel(writeLevel(EVERYTHING)).level,
    (await readShareCode(await writeShareCode(EVERYTHING))).level,
    parseDraft(writeDraft({ level: EVERYTHING, earlier: [] })).level,
    expandLevel(v.parse(CompactLevelSchema, sent)),
  ]).toEqual(new Array(4).fill(EVERYTHING));
});

test('bricks that are alike share a style', () => {
  expect(compactLevel({ name: 'A', bricks: [brick(0, 0), brick(20, 0, { hp: 1 })] })).toEqual({
    name: 'A',
    styles: [{ id: 'brick_blue' }],
    bricks: [
      [0, 0, 0],
      [20, 0, 0],
    ],
  });
});

test('a row of like bricks is one run, and every campaign level comes back from its runs', () => {
  expect(withRuns(compactLevel(wall(1))).bricks).toEqual([[0, 0, 0, 26]]);
  for (const level of [...campaign(), EVERYTHING]) {
    expect(expandLevel(withRuns(compactLevel(level)))).toEqual(level);
  }
});

test.each([
  ['no such style', {}, [0, 0, 1]],
  ['a run of bricks', {}, [0, 0, 0, 5]],
  ['half a style', {}, [0, 0, 0.5]],
  ['a brick off the field', {}, [520, 0, 0]],
  ['a brick that reaches the paddle', { height: 20 }, [0, 350, 0]],
  ['nothing to break', { kind: 'steel' }, [0, 0, 0]],
  ['a huge brick', { width: 9999 }, [0, 0, 0]],
])('a level sent with %s is refused', (_, style, place) => {
  const level = { name: 'A', styles: [{ id: 'brick_red', ...style }], bricks: [place] };
  expect(v.is(CompactLevelSchema, level)).toBe(false);
});
