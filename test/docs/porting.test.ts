import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { ROOT, useFolders } from '../tools/run';

const LIBRARY = join(ROOT, 'sketch/arcade/library.ts');
const GUIDE = readFileSync(join(ROOT, 'docs/porting.md'), 'utf8');

const makeFolder = useFolders();

/** Saves each example as a student would: under the name that stands above it, if one does. */
function saveExamples(guide: string) {
  const blocks = guide.matchAll(/^(?:`(\S+)`:\n\n)?```(?:ts|typescript|json)\n([^]*?)^```/gm);
  // `export` keeps the names of one loose example from clashing with another's.
  const files = [...blocks].map(([, name, code], index) =>
    name ? [name, code] : [`test/example-${index}.ts`, `${code}export {};\n`],
  );
  const folder = makeFolder(Object.fromEntries(files));
  const scripts = files.map(([name]) => join(folder, name)).filter((file) => file.endsWith('.ts'));
  return { folder, scripts };
}

/** The compiler's complaints, under the guide's own tsconfig.json. */
function typeErrors(guide: string) {
  const { folder, scripts } = saveExamples(guide);
  const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const { options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const program = ts.createProgram(scripts, {
    ...options,
    // These stand in for `npm install`.
    rootDir: undefined,
    typeRoots: [join(ROOT, 'node_modules/@types')],
    paths: { 'breaker-p5': [LIBRARY], p5: [join(ROOT, 'node_modules/@types/p5')] },
  });
  const complaints = scripts.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  });
  return [...errors, ...complaints].map((each) =>
    ts.flattenDiagnosticMessageText(each.messageText, ' '),
  );
}

test('every TypeScript example type-checks', () => {
  expect(typeErrors(GUIDE)).toEqual([]);
});

test('the check sees a mistake against p5, the library, Jest and another example', () => {
  const broken = GUIDE.replace('p.createCanvas(520, 400);', 'p.size(520, 400);')
    .replace('expect(level.bricks[0])', 'expect(level.tiles[0])')
    .replace('expect(paddle.x).toBe(0)', 'expect(paddle.x).toEquals(0)')
    .replace('clock.advance(p.deltaTime)', 'clock.advance()');
  expect(typeErrors(broken)).toEqual([
    expect.stringContaining("'size' does not exist"),
    expect.stringContaining('Expected 1 arguments'),
    expect.stringContaining("'tiles' does not exist"),
    expect.stringContaining("'toEquals' does not exist"),
  ]);
});

test('every link to the source leads somewhere', () => {
  const targets = [...GUIDE.matchAll(/\]\(\.\.\/([^)]+)\)/g)].map(([, path]) => path);
  expect(targets).toContain('sketch/arcade/main.ts');
  expect(targets.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

describe("the guide's own tests", () => {
  const { folder, scripts } = saveExamples(GUIDE);
  const { outputFiles } = buildSync({
    entryPoints: scripts.filter((file) => /^test\(/m.test(readFileSync(file, 'utf8'))),
    alias: { 'breaker-p5': LIBRARY },
    bundle: true,
    outdir: folder,
    write: false,
  });
  for (const { text } of outputFiles) new Function('test', 'expect', text)(test, expect);
});
