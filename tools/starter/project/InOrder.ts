/** Has Jest run a project's stages in order and then its other tests, so that the first to fail is the next stage. */
export default class InOrder {
  sort<Test extends { path: string }>(tests: Test[]): Test[] {
    const keyOf = ({ path }: Test): string =>
      `${/stages[\\/][^\\/]+$/.test(path) ? 'a' : 'b'}${path}`;
    return [...tests].sort((a, b) => keyOf(a).localeCompare(keyOf(b), 'en', { numeric: true }));
  }

  // Jest also calls these two. Nothing is remembered between runs, so any test may have failed.
  allFailedTests<Test>(tests: Test[]): Test[] {
    return tests;
  }

  cacheResults(): void {}
}
