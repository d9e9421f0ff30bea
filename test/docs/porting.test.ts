// The guide and the checklist, against the files that they describe.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { withGaps } from '../../tools/starter/exercise';
import { GAPS } from '../../tools/starter/gaps';
import { ROOT } from '../tools/run';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim());
const GUIDE = read('docs/porting.md');
const CHECKLIST = read('docs/checklist.md');

const blocks = [...GUIDE.matchAll(/^(?:From \[(\S+)\]\S+:\n\n)?```ts\n([^]*?)^```/gm)];
const excerpts = blocks.filter(([, file]) => file).map(([, file, code]) => [file, code]);

test.each(excerpts)('excerpt %# is in %s as shown', (file, code) => {
  expect(linesOf(read(file)).join('\n')).toContain(linesOf(code).join('\n'));
});

test('the guide shows every line that the exercise leaves to write', () => {
  const shown = excerpts.flatMap(([, code]) => linesOf(code));
  const toWrite = [...new Set(GAPS.map(({ file }) => file))].flatMap((file) => {
    const given = linesOf(withGaps(file, read(file)));
    return linesOf(read(file)).filter((line) => !given.includes(line));
  });
  expect(toWrite).toContain('paddle.meet(ball);');
  expect(toWrite.filter((line) => !shown.includes(line))).toEqual([]);
});

test.each([
  ['guide', GUIDE],
  ['checklist', CHECKLIST],
])('every link of the %s leads somewhere', (_, page) => {
  const targets = [...page.matchAll(/\]\((?!#)([^)#]+)/g)].map(([, path]) => path);
  expect(targets).toContain('../sketch/main.ts');
  expect(targets.filter((path) => !existsSync(join(ROOT, 'docs', path)))).toEqual([]);
});

test('each name in the checklist is in the file that it links to', () => {
  const names = [...CHECKLIST.matchAll(/`(\w+)` in \[\S+\]\(\.\.\/(\S+?)\)/g)];
  expect(names.length).toBeGreaterThan(8);
  for (const [, name, file] of names) expect(read(file)).toMatch(new RegExp(`\\b${name}\\b`));
});

describe("the guide's own tests", () => {
  for (const [, file, code] of blocks) {
    if (file || !code.startsWith('test(')) continue;
    new Function('test', 'expect', transformSync(code, { loader: 'ts' }).code)(test, expect);
  }
});
