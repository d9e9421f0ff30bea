// The guides and the checklist, against the files that they describe.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { ASSIGNMENTS } from '../../tools/cli/assignments';
import { exerciseFiles, modelFiles } from '../../tools/starter/given';
import { ROOT } from '../tools/run';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim());
const CHECKLIST = 'docs/checklist.md';
const GUIDES = [...ASSIGNMENTS.map(({ exercise }) => exercise.guide), 'docs/going-on.md'];
const FOLDED = /<details>[^]*?<\/details>/g;

const blocksOf = (page: string) => [
  ...page.matchAll(/^(?:From \[(\S+)\]\S+:\n\n)?```ts\n([^]*?)^```/gm),
];
const blocks = GUIDES.map(read).flatMap(blocksOf);
const excerpts = blocks.filter(([, file]) => file).map(([, file, code]) => [file, code]);

test.each(excerpts)('excerpt %# is in %s as shown', (file, code) => {
  expect(linesOf(read(file)).join('\n')).toContain(linesOf(code).join('\n'));
});

test.each(ASSIGNMENTS)(
  'the guide to $id shows every line to write, and only when it is unfolded',
  (assignment) => {
    const guide = read(assignment.exercise.guide);
    const given = exerciseFiles(assignment);
    const toWrite = [...modelFiles(assignment)].flatMap(([file, text]) =>
      linesOf(text).filter((line) => !linesOf(given.get(file)!).includes(line)),
    );
    const folded = linesOf(guide.match(FOLDED)!.join('\n'));
    const open = guide.replace(FOLDED, '');
    expect(toWrite.length).toBeGreaterThan(20);
    expect(toWrite.filter((line) => !folded.includes(line))).toEqual([]);
    expect(toWrite.filter((line) => line.length > 3 && open.includes(line))).toEqual([]);
  },
);

test.each(GUIDES)('each answer of %s comes after a hint', (guide) => {
  const leads = read(guide).split(FOLDED).slice(0, -1);
  expect(leads.length).toBeGreaterThanOrEqual(5);
  expect(leads.filter((text) => !text.includes('**Hint.**'))).toEqual([]);
});

test.each([...GUIDES, CHECKLIST])('every link of %s leads somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!#)([^)#]+)/g)].map(([, path]) => path);
  expect(targets).not.toEqual([]);
  expect(targets.filter((path) => !existsSync(join(ROOT, 'docs', path)))).toEqual([]);
});

test('each name in the checklist is in the file that it links to', () => {
  const names = [...read(CHECKLIST).matchAll(/`(\w+)` in \[\S+\]\(\.\.\/(\S+?)\)/g)];
  expect(names.length).toBeGreaterThan(8);
  for (const [, name, file] of names) expect(read(file)).toMatch(new RegExp(`\\b${name}\\b`));
});

describe("the guides' own tests", () => {
  for (const [, file, code] of blocks) {
    if (file || !code.startsWith('test(')) continue;
    new Function('test', 'expect', transformSync(code, { loader: 'ts' }).code)(test, expect);
  }
});
