import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { dependencies, devDependencies } from '../../package.json';
import { ASSIGNMENTS } from '../cli/assignments';
import { SUPPORT_FOLDER } from '../starter/model';
import { TOOLS_FOLDER, type Template } from '../starter/template';
import { read } from './html';
import { lockedPackages } from './lock';

const FOR_THE_SKETCH = ['p5', '@types/p5', 'typescript'];
const FOR_THE_TESTS = ['jest', 'ts-jest', '@types/jest', '@types/node'];

/** Without this, a script that is run too early ends in a stack trace about some package. */
const CHECK_INSTALLED = `try { require.resolve('p5'); } catch {
  console.error('The packages are not installed yet. Run: npm install');
  process.exit(2);
}`;

/** Git may have checked the files out with Windows line ends. */
const textOf = (file: string): string => read(file).replaceAll('\r\n', '\n');

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => /\.(ts|html)$/.test(name)).map((name) => posix.join(folder, name));
}

/** A project's scripts. They get what each assignment.ts exports, which never leads to an answer. */
function mainScript(): string {
  const briefs = ASSIGNMENTS.map(
    ({ id }) => `...Object.values(require('./tools/assignments/${id}/assignment'))`,
  );
  return `import { sketchPage } from './tools/build/assignment';
    import { addMarkCommand } from './tools/cli/mark';
    import { runScript } from './tools/starter/project/scripts';
    runScript({ sketchPage, addMark: (program) => addMarkCommand(program, [${briefs.join(', ')}]) });`;
}

/** The tools that a project carries, and the packages that they load. */
async function bundleTools(): Promise<{ files: Record<string, string>; packages: string[] }> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: mainScript(), resolveDir: '.' },
    entryPoints: ['InOrder', 'NextStep'].map((name) => `tools/starter/project/${name}.ts`),
    entryNames: '[name]',
    outdir: TOOLS_FOLDER,
    // So that they still load in a project that has chosen `"type": "module"`.
    outExtension: { '.js': '.cjs' },
    banner: {
      js: `// Written by \`breaker new\`. It is no part of your game.\n${CHECK_INSTALLED}`,
    },
    bundle: true,
    platform: 'node',
    target: 'node20',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const files = outputFiles.map(({ path, text }) => [
    `${TOOLS_FOLDER}/${path.split(/[\\/]/).at(-1)!.replace('stdin', 'main')}`,
    text,
  ]);
  const packages = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .filter((path) => !isBuiltin(path))
    .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)![0]);
  return { files: Object.fromEntries(files), packages };
}

/** Builds dist/starter.json, from which `breaker new` writes a project. */
export async function buildStarter(): Promise<void> {
  const tools = await bundleTools();
  const exercises = ASSIGNMENTS.map(({ exercise }) => exercise);
  const sources = exercises.flatMap(({ folder, optional }) => [
    ...['sketch', 'test/sketch', 'test/stages'].flatMap((top) => filesIn(posix.join(top, folder))),
    ...(optional ? [optional.guide] : []),
  ]);
  const stock = exercises.flatMap((exercise) => exercise.stock ?? []);
  const names = [...FOR_THE_SKETCH, ...FOR_THE_TESTS, ...tools.packages].sort();
  const versions: Record<string, string> = { ...dependencies, ...devDependencies };

  const byKey = (keys: string[], valueOf: (key: string) => string): Record<string, string> =>
    Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
  const template: Template = {
    sources: byKey([...sources, ...filesIn(SUPPORT_FOLDER)], textOf),
    stock: byKey(stock, (file) => readFileSync(file, 'base64')),
    tools: tools.files,
    packages: byKey(names, (name) => versions[name]!),
    locked: lockedPackages(names, ['p5']),
  };
  writeFileSync('dist/starter.json', JSON.stringify(template));
}
