import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { Misspelt } from '../../../../tools/submission/build/Bundler';
import { Folder } from '../../../../tools/submission/Folder';
import { fromSource, readyPage } from '../../../../tools/submission/ready-page';
import { inMemory, layered } from '../../../../tools/submission/views';
import { useFolders } from '../../run';

const makeFolder = useFolders();
const VITE = '<script type="module" src="/src/main.ts"></script>';

const build = (files: Record<string, string>) =>
  readyPage(inMemory(new Map(Object.entries(files).map(([at, text]) => [at, Buffer.from(text)]))));

/** Builds a project, runs its script, and gives what that passed to `show`. */
async function shown(files: Record<string, string>) {
  const game = await build(files);
  const script = game.files.paths.find((path) => path.endsWith('~built-0.js'))!;
  const window = { p5: class P5 {} };
  const code = String(await game.files.read(script));
  return new Promise((show) =>
    runInNewContext(code, { show, window, URL, location: { origin: 'http://site' } }),
  );
}

test.each<[string, string, unknown]>([
  ['JSON', 'import level from "./level.json"; show(level.name)', 'One'],
  ['a list in JSON', 'import * as rows from "./rows.json"; show([...rows].join())', '1,2'],
  [
    'an address, as Parcel does',
    'import url from "url:./art/c.png"; show(url)',
    '/~submission/src/art/c.png',
  ],
  ['a package that is never loaded', 'show(1) ?? (() => import("web-vitals"))', 1],
  ['a class, whose name stays', 'import { Own } from "./Ball"; show(Own.name)', 'Ball'],
  [
    'the names that webpack provides',
    'show([process.env.PUBLIC_URL, global === window])',
    ['', true],
  ],
  ['an image', 'import url from "./art/a b.png"; show(url)', '/~submission/src/art/a%20b.png'],
  ['text', 'import text from "./level.json?raw"; show(text.length)', 17],
  ['TypeScript as .js', 'import { size } from "./Ball.js"; show(size)', 5],
  ['another letter case', 'import { size } from "./ball"; show(size)', 5],
  ['an alias', 'import { size } from "@/Ball"; show(size)', 5],
  ['all of p5', 'import * as p5 from "p5"; show(new p5().constructor.name)', 'P5'],
  ['jQuery, from the marker’s copy', 'import $ from "jquery"; show(typeof $)', 'function'],
  ['Lodash, from the marker’s copy', 'import { clamp } from "lodash"; show(clamp(9, 0, 5))', 5],
  ['one function of Lodash', 'import by from "lodash.sumby"; show(by([{ n: 2 }], "n"))', 2],
  ['a group of Lodash', 'import _ from "lodash/math"; show(_.sum([1, 2]))', 3],
  ['a package that was handed in', 'import half from "half"; show(half)', 0.5],
  [
    'a template',
    'const n = "c"; show(require(`./art/${n}.png`)); export {}',
    '/~submission/src/art/c.png',
  ],
  [
    'a sum',
    'const n = "level"; import("./" + n + ".json").then((m) => show(m.default.name))',
    'One',
  ],
  [
    'a URL',
    'show(new URL("./art/c.png", import.meta.url).href)',
    'http://site/~submission/src/art/c.png',
  ],
  [
    'a glob',
    'show(import.meta.glob(["./**/*.{png,jpg}", "!./art/a*"], { eager: true, import: "default" }))',
    { './art/c.png': '/~submission/src/art/c.png' },
  ],
  [
    'a lazy glob',
    'import.meta.glob("/src/*.json")["/src/level.json"]().then((m) => show(m.name))',
    'One',
  ],
])('it imports %s', async (_, main, expected) => {
  const files = {
    'index.html': VITE,
    'src/main.ts': main,
    'src/Ball.ts':
      'export const size: number = 5; class Ball { static own = Ball } export { Ball as Own };',
    'src/rows.json': '[1, 2]',
    'src/level.json': '\uFEFF{ "name": "One" }',
    'src/art/a b.png': 'a',
    'src/art/c.png': 'c',
    'node_modules/half/package.json': '{ "main": "lib/half.js" }',
    'node_modules/half/lib/half.js': 'module.exports = 0.5;',
  };
  expect(await shown(files)).toEqual(expected);
});

test.each<[string, Record<string, string>]>([
  ['a missing bundle', { 'index.html': '<script src="dist/bundle.js"></script>' }],
  ['no script', { 'public/index.html': '<main></main>' }],
  ['no page', { 'package.json': '{}' }],
  [
    'an import in the page',
    { 'index.html': '<script type="module">\nimport "./src/index"</script>' },
  ],
])('the entry is found with %s', async (_, files) => {
  expect(await shown({ ...files, 'src/index.js': 'import "p5"; show(1)' })).toBe(1);
});

test('the entry may be named in package.json, which is not run', async () => {
  const files = {
    'index.html': '<script src="out.js"></script>',
    'package.json': '{ "scripts": { "build": "tsc && esbuild --bundle code/breaker.ts" } }',
    'code/breaker.ts': 'import "p5"; show(1)',
  };
  expect(await shown(files)).toBe(1);
});

test('the entry may be named in webpack’s config, which is not run', async () => {
  const files = {
    'src/index.html': '<canvas></canvas>',
    'webpack.config.js': 'exit(); module.exports = { entry: { main: "./src/pages/game.js" } }',
    'src/pages/game.js': 'import "p5"; show(1)',
  };
  expect(await shown(files)).toBe(1);
});

test('webpack’s config may leave out the entry’s extension, and ask for text files as text', async () => {
  const files = {
    'index.html': '<script src="bundle.js"></script>',
    'webpack.config.js': 'module.exports = { entry: "./src/Demo", use: "raw-loader" }',
    'src/Demo.ts': 'import rows from "./rows.txt"; show(rows)',
    'src/rows.txt': '0110',
  };
  expect(await shown(files)).toBe('0110');
});

test('TypeScript with no imports runs in the order of its references', async () => {
  const files = {
    'index.html': '<script src="build/build.js"></script>',
    'sketch/Ball.ts': '/// <reference path="Thing.ts" />\nclass Ball extends Thing {}',
    'sketch/Thing.ts': '/// <reference path="./Thing.ts" />\nclass Thing { size = 5 }',
    'sketch/sketch.ts': 'show(new Ball().size)',
  };
  expect(await shown(files)).toBe(5);
  expect((await build(files)).standsInFor).toBe('a build by tsc');
});

test.each<[Record<string, string>, string?]>([
  [{ 'package.json': '{ "scripts": { "build": "parcel index.html" } }' }, 'a build by parcel'],
  [{ 'src/keys.d.ts': 'declare const enum Key {}' }, 'a build by tsc'],
  [{ 'webpack.config.js': '' }, 'a build by webpack'],
  [{ 'vite.config.ts': '' }, 'a build by vite'],
  [{ 'package.json': '{ "devDependencies": { "vite": "7", "esbuild": "0" } }' }, undefined],
])('with %j the marker’s build stands in for %s', async (settings, expected) => {
  const game = await build({ 'index.html': VITE, 'src/main.ts': 'export {}', ...settings });
  expect(game.standsInFor).toBe(expected);
});

test('a script with no imports is built only if a bundler’s settings name it', async () => {
  const files = { 'index.html': '<script src="/bundle.js"></script>', 'src/index.js': 'show(1)' };
  const config = 'module.exports = { entry: ["babel-polyfill", "./src/index.js"] }';
  expect(await shown({ ...files, 'webpack.config.js': config })).toBe(1);
  expect((await build(files)).builtFrom).toEqual([]);
});

test('the marker’s React stands in for no version that is far from it', async () => {
  await expect(
    build({
      'index.html': VITE,
      'src/main.ts': 'import React from "react"; show(React)',
      'package.json': '{ "dependencies": { "react": "^15.6.1" } }',
    }),
  ).rejects.toThrow(/needs the package `react`/);
});

test('TypeScript with no imports becomes one script of global names', async () => {
  const files = {
    'index.html': '<script src="build/build.js"></script>',
    'sketch/Ball.ts': 'class Ball { size: number = 5; }',
    'sketch/sketch.ts': 'function setup() {} show([new Ball().size, typeof globalThis.setup]);',
  };
  expect(await shown(files)).toEqual([5, 'function']);
});

test.each<[string, Record<string, string>]>([
  [
    'modules',
    {
      'index.html': '<script type="module" src="a.js"></script>',
      'a.js': 'import "./b.js";',
      'b.js': '',
    },
  ],
  [
    'an import map',
    {
      'index.html':
        '<script type="importmap">{}</script><script type="module">import p5 from "p5"</script>',
    },
  ],
  [
    'an import in a comment',
    { 'index.html': '<script src="a.js"></script>', 'a.js': '/*\nimport "p5";\n*/' },
  ],
  [
    'a build of its own',
    {
      'index.html': '<script src="game.min.js"></script>',
      'game.min.js': 'play()',
      'src/main.ts': 'play()',
    },
  ],
  [
    'a misspelt script',
    { 'index.html': '<script src="skech.js"></script>', 'sketch.js': 'draw()' },
  ],
])('a page with %s is played as it is', async (_, files) => {
  expect((await build(files)).builtFrom).toEqual([]);
});

test('a package that we lack is named, and only a syntax error is the student’s fault', async () => {
  const refusal = (main: string) =>
    build({ 'index.html': VITE, 'src/main.ts': main }).catch((error) => error);
  const [lacking, broken] = [
    await refusal('import "@scope/engine/x";'),
    await refusal('\nlet = = 1'),
  ];
  expect(lacking.message).toMatch(/package `@scope\/engine`.*\(src\/main\.ts:1\)/);
  expect(lacking).not.toBeInstanceOf(Misspelt);
  expect(broken.message).toMatch(/syntax error.*\(src\/main\.ts:2\)/);
  expect(broken).toBeInstanceOf(Misspelt);
});

test.each<[string, Record<string, string>, RegExp]>([
  ['another encoding', { 'src/main.ts': 'let a\uFFFDos' }, /main\.ts is not saved as UTF-8/],
  [
    'Babel',
    { 'src/main.ts': 'import "./flow"', 'src/flow.js': 'let a: 1', '.babelrc': '{}' },
    /could not build it.*flow\.js:1/,
  ],
])('what may be sound code with %s is no syntax error', async (_, files, message) => {
  const error = await build({ 'index.html': VITE, ...files }).catch((thrown) => thrown);
  expect([error instanceof Misspelt, error.message]).toEqual([
    false,
    expect.stringMatching(message),
  ]);
});

test('a template is not the page that a player would get', async () => {
  const { standsInFor } = await build({ 'index.html': '<script>best = {{ best }}</script>' });
  expect(standsInFor).toMatch(/template/);
});

test('the build reads no file outside the submission', async () => {
  const attempt = async (main: (parent: string) => string) => {
    const parent = makeFolder({
      'other.json': '"private"',
      'node_modules/other/index.js': '"private"',
      'port/index.html': VITE,
    });
    const port = Folder.of(join(parent, 'port'));
    symlinkSync(join(parent, 'other.json'), join(parent, 'port/link.json'));
    const code = inMemory(new Map([['src/main.ts', Buffer.from(main(parent))]]));
    const { files } = await readyPage(layered([code, port]));
    return String(await files.read('~built-0.js'));
  };
  await expect(attempt(() => 'import "../../other.json"')).rejects.toThrow('lies outside');
  await expect(attempt(() => 'import "../link.json"')).rejects.toThrow('not there');
  await expect(attempt(() => 'import "other"')).rejects.toThrow('package `other`');
  await expect(
    attempt((parent) => `import ${JSON.stringify(join(parent, 'other.json'))}`),
  ).rejects.toThrow(/not there|does not have/);
  expect(await attempt(() => 'show(require(`../../${name}.json`))')).not.toContain('private');
});

test.each<[string, string, Record<string, string>]>([
  ['baseUrl', 'parts/size', { 'tsconfig.json': '{ "compilerOptions": { "baseUrl": "lib" } }' }],
  [
    'the longest of its paths',
    '#lib/parts/size',
    {
      'tsconfig.json':
        '\uFEFF{ /* ours */ "compilerOptions": { "paths": { "#*": ["src/*"], "#lib/*": ["../x/*", "./lib/*"], } } }',
    },
  ],
  [
    'a file that it extends',
    'size',
    {
      'tsconfig.json': '{ "extends": ["./tsconfig", "./config/base"] }',
      'config/base.json':
        '{ "compilerOptions": { "baseUrl": "..", "paths": { "size": ["lib/parts/size.ts"] } } }',
    },
  ],
])('it follows tsconfig.json’s %s', async (_, name, config) => {
  const main = `import { size } from "${name}"; show(size)`;
  const files = { 'index.html': VITE, 'lib/parts/size.ts': 'export const size = 5;' };
  expect(await shown({ ...files, ...config, 'src/main.ts': main })).toBe(5);
});

test('tsconfig.json cannot lead an import out of the submission', async () => {
  const config = '{ "compilerOptions": { "baseUrl": "../other" } }';
  const files = { 'index.html': VITE, 'tsconfig.json': config, 'src/main.ts': 'import "size";' };
  await expect(build(files)).rejects.toThrow('lies outside');
});

test('source that uses require is built as a plain script, which is not strict', async () => {
  const game = await build({
    'index.html': '<script src="a.js"></script>',
    'a.js': 'var b = require("./b");',
    'b.js': 'undeclared = 1;',
  });
  expect(String(await game.files.read('index.html'))).toMatch(/^<script defer /);
  expect(String(await game.files.read('~built-0.js'))).not.toContain('use strict');
});

const SOURCE = { 'package.json': '{}', 'src/main.ts': 'import "p5";' };
const loading = (script: string) => `<canvas></canvas><script src="${script}"></script>`;

test.each<[string, Record<string, string>, string | undefined]>([
  [
    'one file',
    { 'src/index.html': '<p>', 'dist/index.html': '<canvas></canvas>' },
    'src/index.html',
  ],
  ['a bundle', { 'index.html': loading('dist/main.js'), 'dist/main.js': 'a()' }, 'index.html'],
  ['tsc’s output', { 'index.html': loading('js/main.js'), 'js/main.js': 'a()' }, 'index.html'],
  [
    'a bundle by the only page',
    { 'dist/index.html': loading('app.js'), 'dist/app.js': 'a()' },
    'dist/index.html',
  ],
  [
    'one file at the top',
    { 'src/index.html': '<p>', 'index.html': '<canvas></canvas><script>_setupDone</script>' },
    'src/index.html',
  ],
  ['a script of its own', { 'index.html': loading('game.js'), 'game.js': 'a()' }, undefined],
])('beside %s, the page of the source is found', async (_, files, page) => {
  const source = await fromSource(await build({ ...SOURCE, ...files }));
  expect([source?.page, source?.builtFrom]).toEqual([page, page && ['src/main.ts']]);
});

test('scripts that are named with backslashes are found, and each is built from its own source', async () => {
  const game = await build({
    'index.html': loading('.\\src\\main.js') + loading('src\\Ball.js'),
    ...{ 'src/main.js': 'start()', 'src/main.ts': 'start()' },
    ...{ 'src/Ball.js': 'class Ball {}', 'src/Ball.ts': 'class Ball {}', 'src/Old.ts': 'old()' },
  });
  expect(game.builtFrom).toEqual([]);
  expect((await fromSource(game))?.builtFrom).toEqual(['src/main.ts', 'src/Ball.ts']);
});

test('a build with no source has none, and a bundle that calls require is left as it is', async () => {
  const bundle = '(function (require) {\nvar size = require("./size");\n})(() => 1);';
  const game = await build({ 'dist/index.html': loading('app.js'), 'dist/app.js': bundle });
  expect([game.builtFrom, await fromSource(game)]).toEqual([[], undefined]);
});

test.each([
  ['defer', true],
  ['async', true],
  ['type="module"', true],
  ['', false],
])('a plain script that is built for a tag with %j waits for the page: %s', async (how, waits) => {
  const game = await build({
    'index.html': `<script ${how} src="index.js"></script><canvas></canvas>`,
    'index.ts': 'const canvas: Element | null = document.querySelector("canvas");',
  });
  expect(/^<script defer /.test(String(await game.files.read('index.html')))).toBe(waits);
});

test('the marker’s jQuery stands in neither for the student’s own nor for another version', async () => {
  const project = { 'index.html': VITE, 'src/main.ts': 'import $ from "jquery"; show($)' };
  expect(await shown({ ...project, 'src/jquery.js': 'export default "own"' })).toBe('own');
  await expect(
    build({ ...project, 'package.json': '{ "dependencies": { "jquery": "^1.8.0" } }' }),
  ).rejects.toThrow(/needs the package `jquery`/);
});

test.each([
  ['3.55.2', true],
  ['^3.24.1', true],
  ['3.24.1', false],
  ['^3.60.0', false],
])('whether the marker’s Phaser stands in for %s is %s', async (phaser, isTaken) => {
  const built = build({
    'index.html': VITE,
    'src/main.ts': 'import Phaser from "phaser"; show(Phaser)',
    'package.json': JSON.stringify({ dependencies: { phaser } }),
  });
  if (isTaken) await expect(built).resolves.toBeDefined();
  else await expect(built).rejects.toThrow(/needs the package `phaser`/);
});

test.each([
  ['webpack --config', 'webpack.prod.js'],
  ['rollup -c', 'rollup.config.prod.js'],
])('the config in “%s %s” is not the entry', async (command, config) => {
  const project = {
    'index.html': '<script src="dist/bundle.js"></script>',
    'src/index.js': 'import "./game"',
    'src/game.js': 'show(1)',
    [config]: 'require("path")',
    'package.json': JSON.stringify({ scripts: { build: `${command} ${config}` } }),
  };
  expect(await shown(project)).toBe(1);
});

describe('an entry that nothing names', () => {
  const BREAKER = {
    'src/Breaker.ts': 'import "./parts/Ball.js"; import "./parts";',
    'src/parts/Ball.ts': 'export const pen = canvas.getContext("2d");',
    'src/parts/index.ts': 'import "./Ball";',
    'src/Unused.ts': 'import "./size";',
    'src/size.ts': 'export {};',
    'test/Ball.test.ts': 'import "../src/parts/Ball";',
  };

  test('is the module that no other imports, and an error in it is in doubt', async () => {
    const game = await build({ ...BREAKER, 'index.html': loading('dist/bundle.js') });
    expect(game.builtFrom).toEqual(['src/Breaker.ts']);
    expect(game.standsInFor).toMatch(/does not start from src\/Breaker.ts/);
  });

  test('is not guessed for a menu that has no script', async () => {
    const game = await build({
      'index.html': '<a href="play.html">Play</a>',
      'play.html': '<canvas></canvas><script type="module">import "./Board.js"</script>',
      'Board.js': 'import "./pen.js";',
      'pen.js': 'export const pen = canvas.getContext("2d");',
    });
    expect([game.page, game.builtFrom]).toEqual(['play.html', []]);
  });

  test('is not guessed from two', async () => {
    const draft = { 'src/Old.ts': 'import "./parts/Ball";' };
    const game = await build({ ...BREAKER, ...draft, 'index.html': loading('dist/bundle.js') });
    expect(game.builtFrom).toEqual([]);
  });

  test('is the source of a build, and a scratch page beside it is not', async () => {
    const source = await fromSource(
      await build({
        ...BREAKER,
        ...{ 'dist/index.html': loading('bundle.js'), 'dist/bundle.js': 'a()' },
        'lesson1.html': '<canvas></canvas><script>canvas.getContext("2d")</script>',
      }),
    );
    expect([source?.page, source?.builtFrom]).toEqual(['dist/index.html', ['src/Breaker.ts']]);
  });
});

test.each([
  ['package.json', '{ "scripts": { "build": "esbuild src/main.ts --bundle --global-name=app" } }'],
  ['gulpfile.js', 'esbuild({ globalName: "app" })'],
  ['webpack.config.js', 'module.exports = { output: { library: { name: "app", type: "var" } } }'],
  ['webpack.prod.js', 'module.exports = { output: { library: { type: "var", name: "app" } } }'],
])('the page gets the entry’s exports at once, under the name in %s', async (path, text) => {
  const game = await build({
    'index.html': `${loading('dist/bundle.js')}<script>app.setup()</script>`,
    'src/main.ts': 'export const setup = () => 7;',
    [path]: text,
  });
  expect(String(await game.files.read('index.html'))).toMatch(/<script +src=/);
  expect(runInNewContext(`${await game.files.read('~built-0.js')}\napp.setup()`)).toBe(7);
});

test('an import with a stray space is found, as a browser finds it', async () => {
  const files = { 'src/main.ts': 'import "./ball.js ";', 'src/ball.js': 'show(1)' };
  expect(await shown({ 'index.html': VITE, ...files })).toBe(1);
});
