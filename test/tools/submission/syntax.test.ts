import { pageOffline } from '../../../tools/marker/browser/offline';
import { scriptTags } from '../../../tools/submission/scripts';
import { importsOf } from '../../../tools/submission/syntax';

test.each([
  ['a comment', '<!-- <script src="old.js"></script> --><script src=a.js></script>'],
  ['a template', '<template><script src="old.js"></script></template><script src="a.js"></script>'],
  [
    'a text area',
    '<textarea><script src="old.js"></script></textarea><SCRIPT SRC="a.js"></SCRIPT>',
  ],
  ['other attributes', `<script title="x > src='old.js'" src=" a&#46;js"></script>`],
])('only the real script is found beside %s', (_, html) => {
  expect(scriptTags(html).map(({ src }) => src)).toEqual(['a.js']);
});

test('a page that nests without end is refused', () => {
  expect(() => scriptTags('<div>'.repeat(100_000))).toThrow('512 elements deep');
});

test.each([
  ['let a; import b from "./b.js"; export * from "c"', 'import', ['./b.js', 'c']],
  ['const help = `\nimport p5 from "p5";\n`;', undefined, []],
  ['import level from "./a.json" with { type: "json" }', 'import', []],
  ['const Game = require("./game").Game;', 'require', []],
  ['define(function (require) {\nvar size = require("./size");\n});', undefined, []],
  ['function require() {}\nvar size = require("./size");', undefined, []],
  ['import p5 from "p5";\nlet = = 1', 'import', []],
])('%j imports by %s', (code, style, names) => {
  const found = importsOf(code, 'a.js');
  expect([found.style, found.sources.map(({ value }) => value)]).toEqual([style, names]);
});

test('a page is pointed at our p5 where it loads p5, and not where it only speaks of it', () => {
  const page = (p5: string, hash: string) => `<p>Zoë used "https://unpkg.com/p5@1"</p>
    <script src="${p5}" ${hash}="sha512-A"></script>
    <script type="importmap">{ "imports": { "p5": "${p5}" } }</script>
    <script type="module">import p5 from '${p5}';</script>`;
  const served = pageOffline(Buffer.from(page('https://unpkg.com/p5@1', 'integrity')));
  expect(String(served)).toBe(page('/~copy~/unpkg.com/p5@1', 'data-integrity'));
});
