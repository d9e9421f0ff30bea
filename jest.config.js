const typescript = {
  testEnvironment: 'node',
  // Looking a global up in Jest's sandbox is slow, and the rules use Math on every step.
  sandboxInjectedGlobals: ['Math'],
  transform: {
    '\\.tsx?$': [
      'ts-jest',
      {
        tsconfig: {
          module: 'commonjs',
          esModuleInterop: true,
          isolatedModules: true,
          target: 'ES2022',
          jsx: 'react-jsx',
          jsxImportSource: 'preact',
          rootDir: '.',
        },
      },
    ],
  },
};

module.exports = {
  // Generous on purpose: no test measures time, so this only ends one that hangs.
  testTimeout: 120_000,
  projects: [
    {
      ...typescript,
      displayName: 'unit',
      roots: ['<rootDir>/test'],
      testRegex: '\\.test\\.ts$',
      testPathIgnorePatterns: ['<rootDir>/test/browser/'],
    },
    {
      ...typescript,
      displayName: 'browser',
      roots: ['<rootDir>/test/browser'],
      testRegex: '\\.test\\.ts$',
    },
  ],
};
