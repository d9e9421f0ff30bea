/** Has Jest run a project's test files by name, so that the first to fail is the next stage. */
export default class InOrder {
  sort<Test extends { path: string }>(tests: Test[]): Test[] {
    return [...tests].sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
  }

  // Jest also calls these two. Nothing is remembered between runs, so any test may have failed.
  allFailedTests<Test>(tests: Test[]): Test[] {
    return tests;
  }

  cacheResults(): void {}
}
