import { Finder } from '../../../tools/submission/Finder';
import { Folder } from '../../../tools/submission/Folder';
import { findPages, findPage } from '../../../tools/submission/page';
import { ownSources } from '../../../tools/submission/sources';
import { useFolders } from '../run';

const makeFolder = useFolders();
const GAME = '<script>play()</script>';
const filesOf = (paths: string[], more = {}) =>
  Folder.of(makeFolder({ ...Object.fromEntries(paths.map((path) => [path, GAME])), ...more }));

test.each([
  [['index.html', 'about.html'], 'index.html'],
  [['Port/INDEX.HTM', 'Port/help/index.html'], 'Port/INDEX.HTM'],
  [['Game.HTML', 'node_modules/p5/index.html', '__MACOSX/._Game.HTML'], 'Game.HTML'],
  [['sketch/index.html', 'dist/breaker.html'], 'dist/breaker.html'],
  [['index.html', 'dist/index.html'], 'index.html'],
  [['game.html', 'coverage/index.html'], 'game.html'],
])('of %j the page is %s', async (paths, page) => {
  expect(await findPage(filesOf(paths))).toBe(page);
});

test.each([
  ['TypeScript', { 'index.html': '<script type="module" src="/main.ts"></script>', 'main.ts': '' }],
  ['a missing bundle', { 'index.html': '<script src="bundle.js"></script>' }],
  ['a package', { 'index.html': '<script src="a.js"></script>', 'a.js': 'import p5 from "p5";' }],
])('a page that names %s gives way to the built one', async (_, source) => {
  expect(await findPage(filesOf(['dist/index.html'], source))).toBe('dist/index.html');
});

test('--entry settles a doubt, in any letter case and under any top folder', async () => {
  const files = filesOf(['ana/a.html', 'ana/b.html']);
  await expect(findPage(files)).rejects.toThrow(/ana\/a.html, ana\/b.html.*--entry/);
  expect(await findPage(files, 'B.html')).toBe('ana/b.html');
  expect(await findPage(filesOf(['index.html']), 'b.html')).toBe('index.html');
});

test.each([
  [['package.json', 'src/main.ts'], /needs building/],
  [['src/App.java'], /Java/],
  [['inner.zip'], /Unpack inner.zip/],
])('%j has no page, and the reason says why', async (paths, reason) => {
  await expect(findPage(filesOf(paths))).rejects.toThrow(reason);
});

test('a library’s example is the page only if no other draws', async () => {
  const canvas = '<canvas></canvas>';
  const example = { 'lib/examples/index.html': canvas, 'about.html': '<p>Me</p>' };
  expect(await findPage(filesOf([], example))).toBe('lib/examples/index.html');
  const own = { 'p5/empty-example/index.html': canvas, 'game.html': canvas };
  expect(await findPages(filesOf([], { ...example, ...own }))).toEqual([
    ...Object.keys(own),
    'lib/examples/index.html',
  ]);
});

const SKETCH = '<script src="sketch.js"></script>';
const DRAWS = { 'game/index.html': SKETCH, 'game/sketch.js': 'createCanvas(520, 400)' };

test.each([
  ['API docs', { 'index.html': '<pre>createCanvas(520, 400)</pre><script>search()</script>' }],
  ['docs at the same depth', { 'api/index.html': GAME }],
  [
    'a signed report',
    { 'index.html': '<canvas></canvas> Generated using <a href="x">TypeDoc</a>' },
  ],
  ['a site in build/', { 'build/site/index.html': GAME }],
])('the page that draws wins over %s', async (_, site) => {
  expect(await findPage(filesOf([], { ...DRAWS, ...site }))).toBe('game/index.html');
});

test('a page that waits for its script wins over a generated one', async () => {
  const source = { 'sketch/index.html': '<main></main>', 'sketch/main.ts': 'import "p5";' };
  expect(await findPage(filesOf(['docs/index.html'], source))).toBe('sketch/index.html');
});

test.each([
  ['build/jacocoHtml/index.html', GAME],
  ['report/index.html', 'Created with <a href="x">JaCoCo</a> 0.8'],
])('a Gradle project with only %s is left to the instructor', async (page, html) => {
  const files = filesOf(['build.gradle', 'src/App.java'], { [page]: html });
  await expect(findPage(files)).rejects.toThrow(/Java/);
});

test('the sources leave out libraries and what was built', () => {
  const files = filesOf([
    'src/Ball.ts',
    'index.html',
    'lib/p5.js',
    'a.min.js',
    'dist/app.js',
    'a.png',
  ]);
  expect(ownSources(files, [])).toEqual(['index.html', 'src/Ball.ts']);
});

test('a menu with no script gives way to the page that loads the game, which /play finds', async () => {
  const play = '<script type="module" src="/src/game.ts"></script>';
  const files = filesOf(['src/game.ts'], { 'index.html': '<a href="/play">', 'play.html': play });
  expect(await findPage(files)).toBe('play.html');
  expect((await new Finder(files, 'index.html').find('play'))?.path).toBe('play.html');
});

test('of pages that all load the game, the one with its canvas wins', async () => {
  const script = '<script>onload = () => field.getContext("2d")</script>';
  const pages = { 'home.html': script, 'play.html': `<canvas id="field"></canvas>${script}` };
  expect(await findPage(filesOf([], pages))).toBe('play.html');
});

test('a page that moves elements at a key wins over one that does nothing', async () => {
  const game = '<script>onkeydown = () => (bat.style.left = 0)</script>';
  expect(await findPage(filesOf(['index.html'], { 'game.html': game }))).toBe('game.html');
});

test('`../` stops at the page’s folder, if that is what the student serves', async () => {
  const finder = new Finder(filesOf(['src/index.html', 'src/levels/1.json']), 'src/index.html');
  expect((await finder.findLinked('../levels/1.json'))?.path).toBe('src/levels/1.json');
});
