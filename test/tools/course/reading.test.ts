import { join } from 'node:path';
import { codeOf } from '../../../tools/course/review/reading/code';
import { typeErrorsIn } from '../../../tools/course/review/reading/type-errors';
import { inMemory } from '../../../tools/submission/views';

function read(texts: Record<string, string | Buffer>, handed = {}, exercise = {}) {
  const files = inMemory(
    new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])),
  );
  const sources = files.paths.filter((path) => /\.(html|[jt]s|java)$/.test(path));
  const mapOf = (given: Record<string, string>) => new Map(Object.entries(given));
  return codeOf(files, sources, { handed: mapOf(handed), exercise: mapOf(exercise) });
}

const BLOCK = `if (ball.x + ball.width > box.x && ball.x < box.x + box.width) {
  ball.speedX = ball.speedX * -1;
  ball.speedY = Math.abs(ball.speedY);
  score = score + 10;
}`;

test('a block is found again in another file and in a page, but not in a test', async () => {
  const { repeats } = await read({
    'a.js': `${BLOCK}\n`,
    'index.html': `<h1>Hi</h1>\r\n<script>\r\n${BLOCK.replace('-1;', '-1; // again')}\n</script>`,
    'test/a.test.js': `${BLOCK}\n`,
  });
  expect(repeats).toEqual([
    [
      { path: 'a.js', from: 1, to: 5 },
      { path: 'index.html', from: 3, to: 7 },
    ],
  ]);
});

test('logic that was copied with other names is found, and a table of data is not', async () => {
  const row = (id: number) => `  { x: ${id}, y: 20, width: 20, height: 10, id: 'brick ${id}' },\n`;
  const { repeats } = await read({
    'a.js': `${BLOCK}\n`,
    'b.js': `${BLOCK.replaceAll('box', 'paddle').replaceAll('ball', 'b2').replace('10', '25')}\n`,
    'level.js': `const bricks = [\n${Array.from({ length: 20 }, (_, id) => row(id)).join('')}];\n`,
  });
  expect(repeats.map((pair) => pair.map(({ path }) => path))).toEqual([['a.js', 'b.js']]);
});

test('classes and interfaces come with what they extend, in TypeScript, a page and Java', async () => {
  const { types, unparsed } = await read({
    'a.ts':
      'interface Solid extends Drawn { hit(): void }\nexport abstract class Body implements Solid { constructor() {} hit() {} }\n// class Not {}',
    'index.html': '<p>class No {}</p>\n<script>const Ball = class extends Body {}</script>',
    'App.java': 'public class App extends PApplet implements Keys, Comparable<App> {\n}',
    'broken.js': 'class {{{',
  });
  expect(
    types.map((type) => [
      type.kind,
      type.name,
      type.extends,
      type.implements,
      type.methods,
      type.place.from,
    ]),
  ).toEqual([
    ['interface', 'Solid', ['Drawn'], [], ['hit'], 1],
    ['abstract class', 'Body', [], ['Solid'], ['hit'], 2],
    ['class', 'Ball', ['Body'], [], [], 2],
    ['class', 'App', ['PApplet'], ['Keys', 'Comparable'], [], 1],
  ]);
  expect(unparsed).toEqual(['broken.js']);
});

test('the topmost README is shown, documents are attachments, and a bundle is skipped', async () => {
  expect(
    await read({
      'lib/README.md': '',
      'ReadMe.txt': 'Mine',
      'report.pdf': '',
      'big.js': 'x'.repeat(400_000),
    }),
  ).toMatchObject({
    readme: { text: 'Mine' },
    attachments: ['lib/README.md', 'report.pdf'],
    skipped: ['big.js'],
  });
});

test('a file in UTF-16 is named, and not read as nonsense', async () => {
  const wide = Buffer.from('\uFEFF# TODO', 'utf16le');
  expect(await read({ 'README.md': wide, 'a.js': wide })).toMatchObject({
    readme: undefined,
    unreadReadme: 'README.md',
    attachments: ['README.md'],
    skipped: ['a.js'],
  });
});

const GIVEN = {
  'sketch/Ball.ts': `import { FIELD } from './field';
export interface Point { x: number; y: number }
export class Ball {
  readonly colour = 'white';
  move(): void {
    // TODO: Move the ball.
  }
  bounce(): void {
${BLOCK}
  }
}
`,
  'sketch/Wall.ts': `export class Wall {\n  bounce(): void {\n${BLOCK}\n  }\n}\n`,
  'test/stages/ball.test.ts': "test('it moves', () => {\n  expect(moved).toBe(true);\n});\n",
};
const FILLED_IN = GIVEN['sketch/Ball.ts'].replace('// TODO: Move the ball.', 'this.x += this.vx;');

test('the untouched exercise has nothing of the student’s, however an editor has saved it', async () => {
  const saved = Object.entries(GIVEN).map(([path, text]) => [
    path,
    `\uFEFF${text.replaceAll(' && ', ' &&\n').replaceAll('  ', '\t').replaceAll("'", '"').replaceAll(';\n', '\n').replaceAll('\n', '\r\n')}`,
  ]);
  const { sources, ...found } = await read(Object.fromEntries(saved), GIVEN);
  expect(found).toMatchObject({ types: [], filledIn: [], repeats: [] });
  expect(sources.map(({ ownLines, ownTests }) => ownLines + ownTests)).toEqual([0, 0, 0]);
});

test('only what the student wrote counts for classes, repeats and tests, and it comes first', async () => {
  const { sources, types, filledIn, repeats } = await read(
    {
      ...GIVEN,
      'sketch/Ball.ts': FILLED_IN.replace('class Ball {', 'class Ball implements Point {'),
      'sketch/Wall.ts': `${GIVEN['sketch/Wall.ts']}class Door extends Wall {}\n`,
      'sketch/Twice.ts': `${BLOCK}\nnext();\n${BLOCK}\n`,
      'test/stages/ball.test.ts': `${GIVEN['test/stages/ball.test.ts']}it('stops', () => {});\n`,
    },
    GIVEN,
  );
  expect(sources.map(({ path, ownLines, ownTests }) => [path, ownLines, ownTests])).toEqual([
    ['sketch/Twice.ts', 11, 0],
    ['sketch/Ball.ts', 2, 0],
    ['sketch/Wall.ts', 1, 0],
    ['test/stages/ball.test.ts', 1, 1],
  ]);
  expect(sources[1].changes).toEqual({
    added: [3, 6],
    removed: [
      { before: 3, text: 'export class Ball {' },
      { before: 6, text: '    // TODO: Move the ball.' },
    ],
  });
  expect([types, filledIn].map((each) => each.map(({ name }) => name))).toEqual([
    ['Door'],
    ['Ball'],
  ]);
  expect(repeats.flat().map(({ path }) => path)).toEqual(['sketch/Twice.ts', 'sketch/Twice.ts']);
});

test('a file of the exercise is known under another name, and a namesake of it is the student’s', async () => {
  const own = 'export class Ball {\n  move(): void {\n    this.place.add(this.speed);\n  }\n}\n';
  const { sources } = await read({ 'src/Orb.ts': FILLED_IN, 'sketch/Ball.ts': own }, {}, GIVEN);
  expect(sources.map(({ path, changes }) => [path, changes?.added])).toEqual([
    ['sketch/Ball.ts', undefined],
    ['src/Orb.ts', [6]],
  ]);
});

const errorsIn = (texts: Record<string, string>) =>
  typeErrorsIn(Object.entries(texts).map(([path, text]) => ({ path, text }))).map(
    ({ path, line, message }) => `${path}:${line} ${message}`,
  );

test('type errors follow the student’s own settings, and know p5', () => {
  const files = {
    'port/base.json': '{ "compilerOptions": { "strict": true, } } // as saved by hand',
    'port/main.ts': `import p5 from 'p5';
import { gone } from './gone';
export const draw = (p: p5) => p.background(0).nothing();
export const twice = (x) => 2 * x;`,
  };
  const certain = [/^port\/main.ts:2 Cannot find module/, /^port\/main.ts:3 .*'nothing'/];
  expect(errorsIn(files)).toEqual(certain.map(expect.stringMatching));
  expect(errorsIn({ ...files, 'port/tsconfig.json': '{ "extends": "./base.json" }' })).toEqual(
    [...certain, /:4 Parameter 'x' implicitly/].map(expect.stringMatching),
  );
});

test('what a package or a bundler would supply is no type error, and no file outside is read', () => {
  expect(
    errorsIn({
      'tsconfig.json': '{ "compilerOptions": { "strict": true, "types": ["vite/client"] } }',
      'main.ts': `import { Howl } from 'howler';
import ball from './ball.png';
import './style.css';
new Howl(ball, import.meta.env.BASE_URL, process.env).on((event) => event);`,
      'outside.ts': `import { ROOT } from ${JSON.stringify(join(__dirname, '../run'))};\nexport const count: number = ROOT;`,
      'old.ts': "import * as p5 from 'p5';\nnew p5((p: p5) => p.background(0));",
      'global.ts': '/// <reference types="p5/global" />\nfunction setup() { createCanvas(1, 1); }',
      'main.test.ts': 'expect(1).toBe(2);',
    }),
  ).toEqual([]);
});
