// The files at the top of a new project that tell npm, TypeScript, Jest and Git what to do.
import { TOOLS_FOLDER } from './template';

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** No script runs `npx` or a nested `npm install`, so none can fetch anything. */
function packageJson(folderName: string, packages: Record<string, string>): string {
  const tool = `node ${TOOLS_FOLDER}/main.cjs`;
  const { p5, ...devDependencies } = packages;
  const name =
    folderName
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'my-breaker';
  return asJson({
    name,
    private: true,
    engines: { node: '>=20' },
    scripts: {
      start: `${tool} start`,
      test: 'jest',
      build: `tsc && ${tool} build`,
      mark: `${tool} mark`,
      'hand-in': `${tool} hand-in`,
    },
    dependencies: { p5 },
    devDependencies,
  });
}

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
  },
  include: ['sketch', 'test'],
});

const JEST_CONFIG = `module.exports = {
  roots: ['<rootDir>/sketch', '<rootDir>/test'],
  transform: { '\\\\.ts$': ['ts-jest', { tsconfig: { module: 'commonjs' } }] },
  // The files run in order, and stop at the first that fails. \`npm test -- --bail=0\` runs them all.
  testSequencer: '<rootDir>/${TOOLS_FOLDER}/InOrder.cjs',
  maxWorkers: 1,
  bail: 1,
  reporters: ['default', '<rootDir>/${TOOLS_FOLDER}/NextStep.cjs'],
};
`;

export function settings(
  folderName: string,
  packages: Record<string, string>,
): Record<string, string> {
  return {
    'package.json': packageJson(folderName, packages),
    'tsconfig.json': TSCONFIG,
    'jest.config.js': JEST_CONFIG,
    '.gitignore': 'node_modules/\ndist/\ncoverage/\nreport/\nhand-in.zip\n',
  };
}
