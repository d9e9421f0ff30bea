// The files at the top of a new project that tell npm, TypeScript, Jest and Git what to do.
import type { Started } from '../marker/started';
import { readTemplate, TOOLS_FOLDER } from './template';

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const TSCONFIG = asJson({
  compilerOptions: {
    target: 'ES2022',
    module: 'preserve',
    lib: ['ES2023', 'DOM'],
    types: ['node', 'jest'],
    rootDir: '.',
    strict: true,
    noUncheckedIndexedAccess: true,
    esModuleInterop: true,
    isolatedModules: true,
    skipLibCheck: true,
    noEmit: true,
    incremental: true,
    tsBuildInfoFile: 'node_modules/.cache/types.json',
  },
  include: ['sketch', 'test'],
});

const JEST_CONFIG = `module.exports = {
  testMatch: ['**/*.test.ts'],
  passWithNoTests: true,
  transform: { '\\\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs' } }] },
  // The files run in order, and stop at the first that fails. \`npm test -- --bail=0\` runs them all.
  testSequencer: '<rootDir>/${TOOLS_FOLDER}/InOrder.cjs',
  maxWorkers: 1,
  bail: 1,
  reporters: ['default', '<rootDir>/${TOOLS_FOLDER}/NextStep.cjs'],
};
`;

/** `paths` are those of the project's other files. */
export function configs(folder: string, breaker: Started, paths: string[]): Record<string, string> {
  const { packages, locked } = readTemplate();
  const { p5, ...devDependencies } = packages;
  const words = folder.toLowerCase().match(/[a-z\d]+/g);
  const name = words?.join('-') ?? `my-${breaker.assignment}`;
  const locks = { name, engines: { node: '>=20' }, dependencies: { p5 }, devDependencies };

  // No script runs `npx` or a nested `npm install`, so none can fetch anything.
  const tool = `node ${TOOLS_FOLDER}/main.cjs`;
  const hasOptional = paths.some((path) => path.endsWith('.optional.ts'));
  const scripts = {
    start: `${tool} start`,
    test: 'jest',
    // `--bail` ends the list of patterns, so that a word after it picks one file.
    ...(hasOptional && { 'test:optional': 'jest --testMatch "**/*.optional.ts" --bail' }),
    build: `tsc && ${tool} build`,
    mark: `${tool} mark`,
    'hand-in': `${tool} hand-in`,
  };
  const lock = { name, lockfileVersion: 3, requires: true, packages: { '': locks, ...locked } };
  return {
    'package.json': asJson({ ...{ name, private: true, breaker, scripts }, ...locks }),
    'package-lock.json': asJson(lock),
    // A lock file that names one university's mirror would install nowhere else.
    '.npmrc': 'omit-lockfile-registry-resolved=true\n',
    'tsconfig.json': TSCONFIG,
    'jest.config.js': JEST_CONFIG,
    '.gitignore': 'node_modules/\ndist/\ncoverage/\nreport/\nhand-in.zip\n',
  };
}
