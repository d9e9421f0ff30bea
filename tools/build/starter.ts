import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { dependencies, devDependencies } from '../../package.json';
import { BRICK_IDS } from '../../sketch/arcade/rules/breaker/ArcadeBrick';
import { withGaps } from '../starter/exercise';
import { TOOLS_FOLDER, type Template } from '../starter/template';
import { read } from './html';

const TOOLS = ['main', 'InOrder', 'NextStep'];
const FOR_THE_SKETCH = ['p5', '@types/p5', 'typescript'];
const FOR_THE_TESTS = ['jest', 'ts-jest', '@types/jest', '@types/node'];

/** Without this, a script that is run too early ends in a stack trace about some package. */
const CHECK_INSTALLED = `try { require.resolve('p5'); } catch {
  console.error('The packages are not installed yet. Run: npm install');
  process.exit(2);
}`;

/** Git may have checked the files out with Windows line ends. */
const textOf = (file: string): string => read(file).replaceAll('\r\n', '\n');

function textsIn(folder: string, ending: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return Object.fromEntries(
    names.map((name) => [`${folder}/${name}`, textOf(`${folder}/${name}`)]),
  );
}

function versionsOf(packages: string[]): Record<string, string> {
  const ours: Record<string, string> = { ...dependencies, ...devDependencies };
  return Object.fromEntries(packages.sort().map((name) => [name, ours[name]!]));
}

/** The tools that a project carries, and the packages that they load. */
async function bundleTools(): Promise<{ files: Record<string, string>; packages: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: TOOLS.map((name) => `tools/starter/project/${name}.ts`),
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
    `${TOOLS_FOLDER}/${path.split(/[\\/]/).at(-1)}`,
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
  const sketch = textsIn('sketch', '.ts');
  const level = /'\.\.\/(levels\/.+\.json)'/.exec(sketch['sketch/main.ts']!)![1]!;
  const sprites = ['ball', 'paddle', ...BRICK_IDS];
  const template: Template = {
    common: { ...textsIn('sketch', '.html'), ...textsIn('test/stages', '.ts'), ...tools.files },
    solution: { ...sketch, ...textsIn('test/sketch', '.test.ts') },
    exercise: Object.fromEntries(
      Object.entries(sketch).map(([file, text]) => [file, withGaps(file, text)]),
    ),
    level: { file: level, text: textOf(level) },
    sprites: Object.fromEntries(
      sprites.map((name) => [name, readFileSync(`assets/${name}.png`, 'base64')]),
    ),
    packages: versionsOf([...FOR_THE_SKETCH, ...FOR_THE_TESTS, ...tools.packages]),
  };
  writeFileSync('dist/starter.json', JSON.stringify(template));
}
