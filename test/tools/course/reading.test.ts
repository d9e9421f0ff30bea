import { codeOf } from '../../../tools/course/review/reading/code';
import type { MarkedAttempt } from '../../../tools/course/store/records';
import { inMemory } from '../../../tools/submission/views';

function read(texts: Record<string, string>) {
  const files = inMemory(
    new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])),
  );
  const sources = files.paths.filter((path) => /\.(html|[jt]s|java)$/.test(path));
  return codeOf(files, { result: { sources } } as MarkedAttempt);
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
