const typescript = {
  testEnvironment: '<rootDir>/test/Environment.js',
  // Looking a global up in Jest's sandbox is slow, and the rules use these on every step.
  sandboxInjectedGlobals: [
    'Math',
    'Object',
    'Array',
    'Number',
    'String',
    'JSON',
    'Map',
    'Set',
    'Infinity',
  ],
  transform: { '\\.tsx?$|dolos-core.*\\.js$': '<rootDir>/test/transform.js' },
  // That package comes only as modules, which Jest cannot load as they are.
  transformIgnorePatterns: ['node_modules/(?!@dodona/)'],
};

module.exports = {
  // Generous on purpose: no test measures time, so this only ends one that hangs.
  testTimeout: 120_000,
  maxWorkers: '100%',
  testSequencer: '<rootDir>/test/SlowestFirst.js',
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
