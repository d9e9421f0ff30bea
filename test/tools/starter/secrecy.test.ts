// No file of an exercise holds the answer to a gap, however it is formatted or minified.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { rangeOf } from '../../../tools/starter/gaps';
import { modelFiles } from '../../../tools/starter/model';
import { breaker, ROOT, useFolders } from '../run';

const folderOf = useFolders();

/** Fewer characters than this, such as `_.move()`, are found in any program. */
const SHORTEST = 22;
const KEPT = new Set(['this', 'Math']);

/** What a minifier leaves alone: the names of fields, numbers, texts in quotes and most operators. */
function skeletonOf(code: string) {
  return code
    .replace(/^\s*(\/\/|\/?\*).*/gm, '')
    .replace(/\b(return|const|let|var|if|else|new)\b/g, '')
    .replace(/(?<![\w$]|[^.]\.)[A-Za-z_$][\w$]*/g, (name) => (KEPT.has(name) ? name : '_'))
    .replace(/&&|\|\||[\s;,(){}'"`!]/g, '');
}

const answers = ASSIGNMENTS.flatMap((assignment) => {
  const model = modelFiles(assignment);
  return assignment.stages!.flatMap(({ gaps }) =>
    gaps.map((gap) => {
      const lines = model.get(gap.file)!.split('\n');
      const body = lines.slice(...rangeOf(lines, gap));
      const own = body.filter(
        (line) => !gap.meanwhile?.includes(line.trim()) && !/^\s*\/\//.test(line),
      );
      const parts = [own.join('\n'), ...own];
      const skeletons = parts.map(skeletonOf).filter((part) => part.length >= SHORTEST);
      return { id: assignment.id, ...gap, text: own.join('').replace(/\s/g, ''), skeletons };
    }),
  );
});

const read = new Map<string, { text: string; skeleton: string }>();
function readable(code: string) {
  if (!read.has(code))
    read.set(code, { text: code.replace(/\s/g, ''), skeleton: skeletonOf(code) });
  return read.get(code)!;
}

function holds(code: string, { text, skeletons }: (typeof answers)[number]) {
  const file = readable(code);
  return file.text.includes(text) || skeletons.some((part) => file.skeleton.includes(part));
}

/** The text of each file but p5 itself, which has a `lerp` and much else of its own. */
function projectOf(id: string) {
  const folder = folderOf();
  breaker(folder, 'new', '.', '--assignment', id);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (path) => statSync(join(folder, path)).isFile() && !/\.png$|marker\/p5/.test(path),
  );
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

describe.each(ASSIGNMENTS)('$id', ({ id }) => {
  let files: Map<string, string>;
  beforeAll(() => void (files = projectOf(id)));

  test.each(answers.filter((answer) => answer.id === id))('$head in $file', (answer) => {
    expect([...files.keys()].filter((path) => holds(files.get(path)!, answer))).toEqual([]);
  });

  test('its tools are built from no model answer, and it carries no level of the marker’s', () => {
    const tools = [...files].filter(([path]) => path.startsWith('.breaker'));
    // esbuild begins each module of a bundle with a comment that names it.
    const modules = tools.flatMap(
      ([, text]) => text.match(/(?<=^ *\/\/ )(sketch|tools)\/\S+$/gm) ?? [],
    );
    expect(modules).toContain(`tools/assignments/${id}/checklist.ts`);
    expect(
      modules.filter((path) => /^sketch\/(?!arcade\/formats\/)|exercise\/(?!stages)/.test(path)),
    ).toEqual([]);
    expect(tools.map(([path]) => path).filter((path) => /\.json$|breaker-p5/.test(path))).toEqual(
      [],
    );
  });
});

test('the search would find the answers in a minified library', () => {
  const library = readFileSync(join(ROOT, 'dist/marker/breaker-p5.js'), 'utf8');
  const minified = transformSync(library, { minify: true }).code;
  const found = answers.filter((answer) => holds(minified, answer)).map(({ head }) => head);
  expect(found).toEqual(
    expect.arrayContaining(['carry(', 'move(', 'hit(', 'export function rebound(', 'offsetOf(']),
  );
});
