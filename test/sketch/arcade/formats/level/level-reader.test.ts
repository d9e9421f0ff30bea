import fc from 'fast-check';
import {
  parseLevel,
  readLevel,
  readLevelBytes,
} from '../../../../../sketch/arcade/formats/level/level-reader';
import { writeLevel } from '../../../../../sketch/arcade/formats/level/level-writer';
import { LevelError } from '../../../../../sketch/arcade/formats/json/problem';
import { strictJson } from '../../../../../sketch/arcade/formats/json/lenient-json';
import { Source } from '../../../../../sketch/arcade/formats/json/Source';
import { BRICK_IDS } from '../../../../../sketch/arcade/rules/breaker/ArcadeBrick';
import { POWER_UP_KINDS } from '../../../../../sketch/arcade/rules/breaker/power-ups';
import { SEED } from '../../../../games';

const CLEAN = `{
  "name": "Porch",
  "next_level": "yard",
  "bricks": [
    { "x": 20, "y": 0, "id": "brick_blue", "hp": 2 },
    { "x": 40, "y": 10, "id": "brick_red", "powerup": "multiball" }
  ]
}`;
const PORCH = {
  name: 'Porch',
  nextLevel: 'yard',
  bricks: [
    { x: 20, y: 0, id: 'brick_blue', hp: 2 },
    { x: 40, y: 10, id: 'brick_red', hp: 1, powerup: 'multiball' },
  ],
};

/** The clean file with one change, which must really be made. */
function changed(from: string | RegExp, to: string) {
  const text = CLEAN.replace(from, to);
  if (text === CLEAN) throw new Error(`The clean file has no ${from}`);
  return text;
}
const withBricks = (...bricks: object[]) => JSON.stringify({ bricks });
const blue = (x: number, y: number, more = {}) => ({ x, y, id: 'brick_blue', ...more });

function errorOf(read: () => unknown): LevelError {
  try {
    read();
  } catch (error) {
    if (error instanceof LevelError) return error;
    throw error;
  }
  throw new Error('It was read without an error.');
}

describe('the same as the clean file', () => {
  test.each([
    ['the clean file', CLEAN],
    ['trailing commas', changed(/([\]}])\n/g, '$1,\n').replace('2 }', '2, }')],
    ['comments', `// mine\n${changed('"bricks"', '/* "x": 1 */ "bricks"')} // end`],
    ['a byte order mark', `\ufeff${CLEAN}`],
    ['CRLF', changed(/\n/g, '\r\n')],
    ['non-breaking spaces', changed(/ /g, '\u00a0')],
    ['typographic quotes', changed(/"([^"]*)"/g, '“$1”')],
    ['a curly opening quote', changed(/"([^"]*)"/g, '“$1"')],
    ['German quotes', changed(/"([^"]*)"/g, '„$1“')],
    ['a quoted number', changed('20', '"20"').replace('2 }', '"2" }')],
    ['a decimal point', changed('20', '20.0').replace('2 }', '2.0 }')],
    ['capitals in fields', changed('name', 'Name').replace('"x"', '"X"')],
    ['"next level"', changed('next_level', 'next level')],
    ['"nextLevel"', changed('next_level', 'nextLevel')],
    ['full-width letters', changed('multiball', 'ｍｕｌｔｉｂａｌｌ')],
    ['capitals in an id', changed('brick_blue', 'Brick_Blue')],
    ["a sprite's file name", changed('brick_blue', 'brick_blue.png')],
    ['spaces round an id', changed('brick_blue', ' brick_blue ')],
    ['a null power-up', changed('2 }', '2, "powerup": null }')],
    ['an empty power-up', changed('2 }', '2, "powerup": "" }')],
    ['a null hp', changed('"y": 10', '"y": 10, "hp": null')],
    ['a link to the schema', changed('{', '{ "$schema": "level.schema.json",')],
  ])('%s', (_, text) => {
    expect(readLevelBytes(Buffer.from(text), 'a.json')).toMatchObject({ warnings: [] });
    expect(readLevel(text).level).toEqual(PORCH);
  });

  test.each([
    ['no comma between bricks', changed('2 },', '2 }'), 5, 'comma is missing'],
    ['no comma between fields', changed('"Porch",', '"Porch"'), 2, 'comma is missing'],
    ['no colon', changed('"y": 0', '"y" 0'), 5, 'colon is missing'],
    ['no colon and no space', changed('"bricks": ', '"bricks"'), 4, 'colon is missing'],
    ['a leading zero', changed('20', '020'), 5, 'should not begin with 0'],
    ['a curly closing quote', changed('"Porch",', '"Porch”,'), 2, 'closes with a curly one'],
    [
      'a curly closing quote that would swallow a field',
      changed(/"Porch",\s+"next_level": "/, '"Porch”, “next_level”: “'),
      2,
      'closes with a curly one',
    ],
    ['two commas', changed('2 },', '2 },,'), 5, 'one too many'],
    ['an unknown field', changed(/"y"/g, '"colour": 1, "y"'), 5, 'unknown field "colour"'],
  ])('%s, with one warning', (_, text, line, message) => {
    const { level, warnings } = readLevel(text);
    expect(level).toEqual(PORCH);
    expect(warnings).toMatchObject([{ line, message: expect.stringContaining(message) }]);
  });
});

describe('values', () => {
  test.each(['“Hi” there', 'a, ] // b /* c', 'no\u00a0break', '<b>$&</b>', '12”, wide'])(
    'the name %j stays as typed',
    (name) =>
      expect(readLevel(JSON.stringify({ name, bricks: [blue(0, 0)] })).level.name).toBe(name),
  );

  test('without a name, a level takes that of its file, or is untitled', () => {
    const text = withBricks(blue(0, 0));
    expect([readLevel(text, 'a/Mine.json').level.name, readLevel(text).level.name]).toEqual([
      'Mine',
      'Untitled',
    ]);
  });

  test('bricks off the grid, overlapping or very tough are kept as written', () => {
    const bricks = [blue(3.25, 7.5), blue(4, 8), blue(-19, 350), blue(519, -9)].map((each) => ({
      ...each,
      hp: 1_000_000,
    }));
    expect(readLevel(withBricks(...bricks))).toMatchObject({ level: { bricks }, warnings: [] });
  });

  test.each([
    [520, 0],
    [-20, 0],
    [0, -10],
    [0, 351],
  ])('a brick at (%d, %d) is left out with a warning', (x, y) => {
    const { level, warnings } = parseLevel(withBricks(blue(0, 0), blue(x, y)));
    expect(level.bricks).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining('bricks[1]: left out')]);
  });

  test('an unknown id or power-up gets a warning that lists the known ones', () => {
    const { level, warnings } = parseLevel(withBricks({ x: 0, y: 0, id: 'gold', powerup: 'warp' }));
    expect(level.bricks).toMatchObject([{ id: 'gold', powerup: undefined }]);
    expect(warnings).toEqual([
      expect.stringContaining(`grey. Known: ${BRICK_IDS.join(', ')}`),
      expect.stringContaining(POWER_UP_KINDS.join(', ')),
    ]);
  });

  test('a bare number for a link or a name is taken as typed', () => {
    const { level } = readLevel(changed('"yard"', '1.10').replace('"Porch"', '2.0'));
    expect([level.name, level.nextLevel]).toEqual(['2.0', '1.10']);
  });

  test('only the zeros that lead a number are dropped', () => {
    const { level } = readLevel('{"name": "007", "bricks": [{"x": -005.05, "y": 1000e-02}]}');
    expect(level).toMatchObject({ name: '007', bricks: [{ x: -5.05, y: 10 }] });
  });

  test.each(['null', '""', '"NOMORE"', '"nomore"'])('a next_level of %s is none', (link) => {
    expect(readLevel(changed('"yard"', link)).level.nextLevel).toBeUndefined();
  });
});

describe('kinds, sizes and authors', () => {
  test('they are read however they are spelled', () => {
    const text = changed('"hp": 2', '"hp": 2, "Kind": " Steel", "WIDTH": "40", "height": 7.5');
    const { level, warnings } = readLevel(text.replace('{', '{ "Author": " Ada ",'));
    expect([level.author, warnings]).toEqual(['Ada', []]);
    expect(level.bricks[0]).toEqual({ ...PORCH.bricks[0], kind: 'steel', width: 40, height: 7.5 });
  });

  test.each([
    ['"kind": "normal"', 'must be one of steel'],
    ['"kind": 3', 'must be one of steel'],
    ['"kind": ["steel"]', 'found a list'],
    ['"width": "wide"', 'must be a number from 5 to 130'],
    ['"width": 1', 'must be a number from 5 to 130'],
    ['"height": 1e999', 'must be a number from 5 to 60'],
    ['"width": 20, "Width": 3', 'unknown field "Width"'],
  ])("a student's own %s is ignored with a warning", (field, cause) => {
    const { level, warnings } = parseLevel(changed(/"y"/g, `${field}, "y"`));
    expect(level.bricks).toEqual(parseLevel(CLEAN).level.bricks);
    expect(warnings).toEqual([expect.stringContaining(cause)]);
  });

  test("the usual size, or a student's own list of authors, changes nothing", () => {
    const text = changed(/"y"/g, '"width": 20, "height": 10, "y"').replace(
      '{',
      '{"author": ["A"],',
    );
    expect(readLevel(text).level).toStrictEqual(PORCH);
  });

  test('no brick and no level is lost to a size or a kind', () => {
    const { level, warnings } = readLevel(withBricks(blue(0, 350, { height: 20, kind: 'wall' })));
    expect(level.bricks).toEqual([blue(0, 350, { hp: 1 })]);
    expect(warnings.map(({ field }) => field)).toEqual(['bricks', 'bricks[0].height']);
  });
});

describe('errors', () => {
  test.each([
    [changed('"x": 20, ', ''), 'a.json:5:5: bricks[0].x: is missing'],
    [changed('20', '"left"'), 'a.json:5:12: bricks[0].x: must be a number (found "left")'],
    [changed('20', '""'), 'a.json:5:12: bricks[0].x: must be a number'],
    [changed('20', '"1,000"'), 'a.json:5:12: bricks[0].x: must be a number'],
    [changed('20', 'null'), 'a.json:5:12: bricks[0].x: must be a number'],
    [changed('20', 'true'), 'a.json:5:12: bricks[0].x: must be a number'],
    [changed('20', '1e999'), 'a.json:5:12: bricks[0].x: is too large'],
    [changed('20', '20,5'), 'a.json:5:15: a number cannot hold a comma'],
    [changed('20', '2 0'), 'a.json:5:14: '],
    [
      changed('20', '"20,5"'),
      'a.json:5:12: bricks[0].x: must be a number, and a number cannot hold a comma',
    ],
    [`{\\rtf1\\ansi\n${CLEAN}}`, 'a.json:1:1: this file is rich text. Save it as plain text'],
    [`${CLEAN} /* the end`, 'this comment is never closed'],
    [changed('"hp": 2', '"hp": 0'), 'a.json:5:50: bricks[0].hp: must be 1 or more'],
    [changed('"hp": 2', '"hp": 1000001'), 'bricks[0].hp: is over the limit of 1,000,000'],
    [changed('"y": 0', '"y": 0, "X": 60'), 'a.json:5:24: bricks[0].x: is given twice'],
    [changed('"y": 0', '"y"'), 'a.json:5:19: y: expected a value'],
    [changed('"Porch"', "'Porch'"), 'a.json:2:11: name: this is not JSON'],
    [CLEAN + CLEAN, 'a.json:8:2: the level has ended, but the file goes on'],
    ['', 'a.json:1:1: the file is empty'],
    ['[]', 'a.json:1:1: expected { "name"'],
    ['{ "name": "A" }', 'bricks: is missing'],
    ['{"format":"breaker-save","version":1}', 'this is a save, not a level'],
    ['{\n  "format": "breaker-replay",\n  "version": 1\n}', 'this is a replay, not a level'],
    ['{ "bricks": {} }', 'bricks: must be a list'],
    [withBricks(), 'no playable brick: the list is empty'],
    [withBricks(blue(600, 0)), 'no playable brick: all lie off the field'],
  ])('case %#', (text, message) => {
    expect(errorOf(() => readLevel(text, 'a.json')).message).toContain(message);
  });

  test('a file that is cut off anywhere is never a shorter level', () => {
    for (let length = 1; length < CLEAN.length; length++) {
      expect(errorOf(() => readLevel(CLEAN.slice(0, length))).message).toContain('cut off');
    }
  });

  test.each([
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(CLEAN, 'utf16le')],
    ['Latin-1', Buffer.from(changed('Porch', 'Café'), 'latin1')],
  ])('%s is to be saved as UTF-8', (_, bytes) => {
    expect(errorOf(() => readLevelBytes(bytes, 'a.json')).message).toContain('save it as UTF-8');
  });

  const many = (count: number) => withBricks(...new Array(count).fill(blue(0, 0)));
  const nested = (depth: number) =>
    changed('{', `{ "notes": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)},`);
  const padded = (bytes: number) => CLEAN.padEnd(bytes);
  test.each([
    ['2 MB', padded, 2 * 1024 * 1024],
    ['10,000 bricks', many, 10_000],
    ['32 levels', nested, 32],
  ])('the limit of %s is reached, and named once passed', (limit, make, most) => {
    expect(readLevel(make(most)).level.bricks.length).toBeGreaterThan(0);
    expect(errorOf(() => readLevel(make(most + 1))).message).toContain(`limit of ${limit}`);
  });

  test.each(['[', '"', '“', '/*', '"a', '\\', ',', '{"a":'])(
    'a file full of %j gets an error, and overflows no stack',
    (piece) => {
      const text = `{"name":${piece.repeat(Math.floor(2e6 / Buffer.byteLength(piece)))}`;
      expect(errorOf(() => readLevel(text)).line).toBe(1);
    },
  );

  test.each([
    ['letters', `"${'a'.repeat(2e6)}"`],
    ['escapes', `"${'\\n'.repeat(1e6)}"`],
  ])('a note of 2 MB of %s is read', (_, note) => {
    expect(readLevel(changed('{', `{ "note": ${note},`)).level).toEqual(PORCH);
  });
});

describe('properties', () => {
  const anyLevel = fc.record({
    name: fc.string({ unit: 'grapheme', minLength: 1 }).filter((name) => name === name.trim()),
    bricks: fc.array(
      fc.record(
        {
          x: fc.nat(4000).map((each) => each / 8),
          y: fc.nat(350),
          id: fc.constantFrom(...BRICK_IDS),
          hp: fc.integer({ min: 1, max: 1_000_000 }),
          powerup: fc.constantFrom(...POWER_UP_KINDS),
        },
        { requiredKeys: ['x', 'y', 'id', 'hp'] },
      ),
      { minLength: 1 },
    ),
  });

  test('what is written is read back', () => {
    fc.assert(
      fc.property(anyLevel, (level) => {
        expect(readLevel(writeLevel(level)).level).toEqual(level);
      }),
      { seed: SEED, numRuns: 300 },
    );
  });

  test('any mix of loose commas, spaces, comments and quotes gives the clean level', () => {
    const gaps = fc.infiniteStream(
      fc.constantFrom('', ' ', '\u00a0', '\r\n', '\t', '/* “ */', '// "\n'),
    );
    const commas = fc.infiniteStream(fc.constantFrom(',', ' ', ',,'));
    const curly = fc.infiniteStream(fc.boolean());
    fc.assert(
      fc.property(anyLevel, gaps, commas, curly, ({ bricks }, gaps, commas, curly) => {
        const text = JSON.stringify({ bricks }).replace(/"(\w+)"|[,:{}[\]]/g, (token, word) => {
          if (word) return curly.next().value ? `“${word}”` : token;
          return (token === ',' ? commas.next().value : token) + gaps.next().value;
        });
        expect(readLevel(text).level.bricks).toEqual(bricks);
        expect(JSON.parse(strictJson(new Source(text, '')))).toEqual({ bricks });
      }),
      { seed: SEED, numRuns: 300 },
    );
  });

  test('one slip of the keyboard gives an error or a warning, or else keeps every brick', () => {
    const slip = fc.constantFrom('', ...'{}[]",:/*\\ 0-.e\n“');
    fc.assert(
      fc.property(fc.nat(CLEAN.length), fc.nat(1), slip, (at, dropped, typed) => {
        const text = CLEAN.slice(0, at) + typed + CLEAN.slice(at + dropped);
        try {
          const { level, warnings } = readLevel(text);
          return warnings.length > 0 || level.bricks.length === 2;
        } catch (error) {
          return error instanceof LevelError && error.line >= 1 && error.column >= 1;
        }
      }),
      { seed: SEED, numRuns: 3000 },
    );
  });
});
