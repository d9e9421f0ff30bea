// One sound port, handed in every way that students do. Each must get 8 of 8.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tarOf, withoutUtf8Flag } from '../../tools/submission/archives';
import { zipOf } from '../../tools/marker/samples';
import { ROOT, useFolders } from '../../tools/run';
import { all, mark, verdictsOf } from './marker';

// Each test marks a small class, which takes minutes on a busy machine.
jest.setTimeout(600_000);

const makeFolder = useFolders();
type Contents = Record<string, string | Buffer>;

const ours = (folder: string, wanted: RegExp): Contents =>
  Object.fromEntries(
    readdirSync(join(ROOT, folder))
      .filter((name) => wanted.test(name))
      .map((name) => [`${folder}/${name}`, readFileSync(join(ROOT, folder, name))]),
  );
const inFolder = (folder: string, files: Contents): Contents =>
  Object.fromEntries(Object.entries(files).map(([path, body]) => [`${folder}/${path}`, body]));

const SPRITES = ours('assets', /^(paddle|ball|brick_red)\.png$/);
const LEVEL = JSON.stringify({
  name: 'Short',
  bricks: Array.from({ length: 12 }, (_, n) => ({ x: 140 + 20 * n, y: 40, id: 'brick_red' })),
});
const SOURCES = { ...ours('sketch', /\.ts$/), ...SPRITES, 'levels/01-first-light.json': LEVEL };
/** The assignment itself, with a short level and no dist/. */
const ASSIGNMENT: Contents = { ...SOURCES, ...ours('sketch', /\.html$/) };
const MAIN = String(ASSIGNMENT['sketch/main.ts']);
const LOADING = /require\(`[^`]*`\)/;
const GAME = readFileSync(join(__dirname, 'ports/layers.html'), 'utf8');

const STATUS = '<p role="status"></p>';

/** Each step sets the timer for the next, so the ball flies only if React draws between frames. */
const IN_REACT = `import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
const Box = ({ x, y, w, h, colour = 'white' }) =>
  <div style={{ position: 'absolute', left: x - w / 2, top: y - h / 2, width: w, height: h, background: colour }} />;
let paddle = 260;
addEventListener('mousemove', ({ clientX }) => (paddle = clientX - 8));
function step({ x, y, vx, vy, bricks }) {
  const t = (x - paddle) / 40;
  if (vy > 0 && y > 365 && y < 375 && Math.abs(t) < 1) [vx, vy] = [4 * t, -4];
  if (x < 4 || x > 516) vx = Math.abs(vx) * Math.sign(260 - x);
  const left = bricks.filter((at) => Math.abs(at - x) > 34 || Math.abs(60 - y) > 14);
  if (y < 4 || left.length < bricks.length) vy = -vy;
  return { x: x + vx, y: y + vy, vx, vy, bricks: left };
}
function Game() {
  const [game, setGame] = useState({ x: 260, y: 300, vx: 1, vy: -4, bricks: [120, 190, 260, 330, 400] });
  const ending = game.y > 410 ? 'Game Over' : game.bricks.length ? '' : 'You win';
  useEffect(() => void (ending || setTimeout(() => setGame(step(game)), 8)), [game]);
  return <main style={{ position: 'relative', width: 520, height: 400, background: 'black', color: 'white' }}>
    {ending}
    {game.bricks.map((x) => <Box key={x} x={x} y={60} w={60} h={20} colour="red" />)}
    <Box x={paddle} y={375} w={80} h={10} />
    <Box x={game.x} y={game.y} w={8} h={8} />
  </main>;
}
createRoot(document.querySelector('#root')).render(<Game />);`;

test('sources with no build, in the layouts of the assignment, the guide and Vite, and in React', async () => {
  const { submissions } = await mark(
    '--class',
    makeFolder({
      ...inFolder('assignment', ASSIGNMENT),
      ...inFolder('guide', {
        ...SOURCES,
        'index.html': `${STATUS}<script src="dist/main.js"></script>`,
        'package.json': '{ "scripts": { "build": "exit 1" } }',
        'sketch/main.ts': `import { lerp } from 'breaker-p5'; lerp(0, 1, 0.5);\n${MAIN}`,
      }),
      ...inFolder('vite', {
        ...SOURCES,
        ...inFolder('public/art', SPRITES),
        'index.html': `${STATUS}<script type="module" src="/src/main.ts"></script>`,
        'vite.config.ts': 'throw new Error("This must not run.");',
        'src/main.ts': 'import "./style.css"; import "../sketch/main";',
        'src/style.css': 'body { margin: 0 }',
        'sketch/main.ts': MAIN.replace(
          LOADING,
          '`${import.meta.env.BASE_URL}art/assets/${sprite}.png`',
        ),
      }),
      'with react/index.html':
        '<div id="root"></div><script type="module" src="/main.jsx"></script>',
      'with react/main.jsx': IN_REACT,
    }),
  );
  expect(submissions.map(verdictsOf)).toEqual(Array(4).fill(all('pass')));
  expect(submissions[3].notes.join()).toContain('local copy of react 18');
  expect(submissions.map(({ page }) => page)).toEqual([
    'sketch/index.html',
    'index.html',
    'index.html',
    'index.html',
  ]);
  expect(submissions[0].notes[0]).toMatch(/built it from sketch\/main\.ts/);
  expect(submissions.slice(0, 3).flatMap(({ advice }) => advice)).toEqual([]);
});

test('archives in archives, accents, a base path, and a generated site beside the game', async () => {
  const [before, code, after] = GAME.split(/<script>|<\/script>/);
  const inner = await tarOf({ 'port/index.html': GAME });
  const { submissions } = await mark(
    '--class',
    makeFolder({
      'accent/Zoe\u0308/index.html': GAME,
      'base/dist/index.html': `${before}<script src="/games/breaker/js/main.js"></script>${after}`,
      'base/dist/js/main.js': code!,
      'beside/index.html': '<h1>Timings</h1><canvas></canvas>',
      'beside/game/index.html': GAME,
      'nested.zip': withoutUtf8Flag(await zipOf({ 'Zoë/port.tgz': inner, 'notes.html': 'Hello' })),
    }),
  );
  expect(submissions.map(({ page }) => page)).toEqual([
    'Zoë/index.html',
    'dist/index.html',
    'game/index.html',
    'Zoë/port.tgz/port/index.html',
  ]);
  expect(submissions.map(verdictsOf)).toEqual(Array(4).fill(all('pass')));
  expect(submissions[0].advice.join()).not.toMatch(/only from a server/);
  expect(submissions[1].advice.join()).toMatch(/only from a server.*dist\/js\/main\.js/);
});

test('of several pages each is played, and an item is settled only where they agree', async () => {
  const folder = makeFolder({
    'final.html': GAME,
    'old.html': GAME.replace('faults = []', "faults = ['loss']"),
  });
  const [{ items, awaitingInstructor }] = (await mark(folder)).submissions;
  expect([items.win.verdict, awaitingInstructor]).toEqual(['pass', ['loss']]);
  expect(items.loss.reason).toMatch(
    /^Its pages disagree. In final.html: .* In old.html: .*--entry/,
  );
});

test('the version that a menu links to first does not fail what a later one passes', async () => {
  const folder = makeFolder({
    'index.html': '<a href="v1/index.html">Play v1</a> <a href="v2/index.html">Play v2</a>',
    'v1/index.html': GAME.replace('faults = []', "faults = ['loss']"),
    'v2/index.html': GAME,
  });
  const [{ items, awaitingInstructor }] = (await mark(folder)).submissions;
  expect([items.win.verdict, awaitingInstructor]).toEqual(['pass', ['loss']]);
  expect(items.loss.reason).toMatch(/^Its pages disagree.* In v2\/index.html: /);
});

test('a page that never starts fails only by its own code, which is named past p5', async () => {
  const p5 = '<script src="https://unpkg.com/p5@v1.5.0/lib/p5.js"></script>';
  const { submissions } = await mark(
    '--class',
    makeFolder({
      'a-blank.html': '<canvas></canvas><script>let score</script>',
      'b-socket.html': `<canvas id="c"></canvas><script>c.getContext('2d').fillText('Connecting', 9, 9);
        new WebSocket('ws://' + location.host).onopen = () => play()</script>`,
      'c-missing.html': '<script src="engine.js"></script><script>Engine.start()</script>',
      'd-in-p5.html': `${p5}<script>\nfunction setup() {\nimage(undefined, 0, 0); }</script>`,
      ...inFolder('e-mapped', {
        'index.html': '<script type="module" src="src/main.ts"></script>',
        'src/main.ts':
          'import p5 from "p5";\nimport { show } from "./show";\nnew p5((p) => { p.setup = () => show(p); });',
        'src/show.ts':
          'type Unused = 1;\n\nexport function show(p): void {\n  p.image(undefined, 0, 0);\n}',
      }),
      'f-webgl.html': `<canvas id="c"></canvas><script>c.getContext('webgl').clear(0)</script>`,
      'g-link.html': '<a href="/nowhere">Play</a>',
      'h-no-script.html': '<h1>Breakout</h1><canvas></canvas>',
    }),
  );
  expect(submissions.map(({ items, cause }) => [items.win.verdict, cause])).toEqual([
    ['unsure', expect.stringMatching(/saw no|nothing drawn/)],
    ['unsure', expect.stringMatching(/blocked a request for ws:\/\/localhost\//)],
    ['unsure', expect.stringMatching(/engine\.js, which is missing or empty/)],
    ['fail', expect.stringMatching(/TypeError.*\(d-in-p5\.html:3\)/)],
    ['fail', expect.stringMatching(/TypeError.*\(src\/show\.ts:4\)/)],
    ['unsure', expect.stringMatching(/refused WebGL.*TypeError.*f-webgl\.html:1/)],
    ['unsure', expect.stringMatching(/nowhere, which is missing or empty/)],
    ['unsure', expect.stringMatching(/has no <script> tag/)],
  ]);
  expect(submissions[3].notes.join()).toMatch(/copy of p5 1\./);
});

test('a page that crashes settles nothing if the game’s true page may be another', async () => {
  const crashing = GAME.replace('const faults = [];', '$& document.querySelector("img").alt = "";');
  const { submissions } = await mark(
    '--class',
    makeFolder({
      'a-alone/game.html': crashing,
      'b-draft/index.html': crashing,
      'b-draft/final.html': GAME.replace('const faults = [];', "const faults = ['window'];"),
      'c-server/game.html': crashing,
      'c-server/index.php': '<?php session_start(); ?><img src="ball.png"><canvas></canvas>',
    }),
  );
  expect(submissions.map(({ items }) => [items.paddle.verdict, items.paddle.reason])).toEqual([
    ['fail', expect.stringMatching(/TypeError/)],
    ['unsure', expect.stringMatching(/pages disagree.*TypeError.*In final\.html: The paddle/)],
    ['unsure', expect.stringMatching(/may not arise in index\.php, which needs a server/)],
  ]);
  // It draws nothing on its black, and the other page's field may have any colour.
  expect(submissions.map(({ items }) => items.window.verdict)).toEqual(Array(3).fill('unsure'));
});

test('the source is marked, and a build that does better puts its verdicts in doubt', async () => {
  const [before, code] = GAME.split(/<script>|<\/script>/);
  const project = (source: string, build = GAME) => ({
    'index.html': `${before}<script type="module" src="src/main.ts"></script>`,
    'src/main.ts': source,
    'dist/index.html': build,
  });
  const { submissions } = await mark(
    '--class',
    makeFolder({
      ...inFolder('a-stale', project(code!, '<canvas></canvas><script>old()</script>')),
      ...inFolder('b-worse', project(code!.replace('faults = []', "faults = ['window']"))),
      ...inFolder('c-misspelt', project('let = = 1')),
      ...inFolder('d-unbuildable', project('import "engine";')),
    }),
  );
  const [stale, worse, misspelt, unbuildable] = submissions;
  expect(submissions.map(verdictsOf)).toEqual([
    all('pass'),
    ['unsure', ...all('pass').slice(1)],
    all('unsure'),
    all('pass'),
  ]);
  expect(stale.page).toBe('index.html');
  expect(worse.items.window.reason).toMatch(/From the source: .*rgb.* In the build, .*is black/);
  expect(misspelt.items.win.reason).toMatch(/syntax error.*src\/main\.ts:1.*In the build/);
  expect(unbuildable.notes[0]).toMatch(/build was played.*package `engine`/);
});

test('an error that may come of the marker’s build fails nothing, unless the student’s build fails too', async () => {
  const project = {
    'index.html': '<script src="dist/main.js"></script>',
    'src/main.js': 'import "p5"; for (row = 0; ; );',
    'webpack.config.js': '',
  };
  const { submissions } = await mark(
    '--class',
    makeFolder({
      ...inFolder('a-unbuilt', project),
      ...inFolder('b-built', { ...project, 'dist/main.js': 'null.start()' }),
      'c-no-page/src/main.ts': 'document.querySelector("#game").getContext("2d")',
    }),
  );
  expect(submissions.map(verdictsOf)).toEqual([all('unsure'), all('fail'), all('unsure')]);
  expect(submissions[0].cause).toMatch(/row is not defined.*in a build by webpack/);
  expect(submissions[1].cause).toMatch(/^In the build that was handed in: .*reading 'start'/);
  expect(submissions[2].cause).toMatch(/own page, which was not handed in/);
});

test('elements, SVG, and a canvas behind WebGL, a question, a link, a dead socket or a menu that stores or reloads', async () => {
  const elements = readFileSync(join(__dirname, 'elements.html'), 'utf8');
  const starting = (code: string) => GAME.replace('const faults = [];', `$& ${code}`);
  const { submissions } = await mark(
    '--class',
    makeFolder({
      'a-elements.html': elements,
      'b-svg.html': elements.replace('svg = false', 'svg = true').replace('[]', "['win']"),
      'b-vanishing.html': elements.replace(
        "show({ ...hit, colour: 'black' });",
        `[
          (style) => (style.zIndex = -1),
          (style) => Object.assign(style, { background: 'none', border: '1px solid black' }),
          () => make(hit.x, hit.y, hit.width, hit.height, 'black'),
        ][bricks.length % 3](hit.element.style);`,
      ),
      'b-within-a-shadow.html': elements.replace(
        'const faults = [];',
        `$& const court = document.querySelector('#court');
        const host = document.body.appendChild(document.createElement('div'));
        host.attachShadow({ mode: 'open' }).append(document.querySelector('style'), court);`,
      ),
      'c-awkward/index.html': '<canvas></canvas><a href="/play">Play</a>',
      'c-awkward/play.html': starting(`
        if (document.createElement('canvas').getContext('webgl')) throw new Error('In 3D');
        if (prompt('Shall we play?') !== 'yes') throw new Error('Goodbye');
        new WebSocket('ws://' + location.host).onclose = () => location.reload();
        faults.push('bricks');`),
      'd-menu/index.html': `<button onclick="localStorage.level = '[]'; location = 'game.html'">Play</button>`,
      'd-menu/game.html': starting('JSON.parse(localStorage.level);'),
      'e-hash.html': starting(`
        const play = () => ((location.hash = 'play'), location.reload());
        if (!location.hash) {
          document.body.appendChild(document.createElement('button')).onclick = play;
          throw new Error('There is no field yet');
        }`),
    }),
  );
  const failed = submissions.map(({ items }) =>
    Object.entries(items).flatMap(([id, { verdict }]) =>
      verdict === 'pass' ? [] : `${id}: ${verdict}`,
    ),
  );
  expect(failed).toEqual([
    [],
    ['win: fail'],
    [],
    [],
    ['bricks: fail', 'brick-hit: fail', 'win: fail'],
    [],
    [],
  ]);
});
