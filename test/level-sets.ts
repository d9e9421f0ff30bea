/** One level of an LBreakout set. Rows and cells that are not given are empty. */
export function setLevel(title: string, bricks: string[], bonuses: string[] = []): string {
  const rows = (given: string[]) =>
    Array.from({ length: 18 }, (_, row) => (given[row] ?? '').padEnd(14, '.'));
  return ['Level:', 'Ada', title, 'Bricks:', ...rows(bricks), 'Bonus:', ...rows(bonuses), ''].join(
    '\n',
  );
}
