// Online returns over a simulated link. It is seeded, so every machine gives the same figures.
import { countReturns } from '../sketch/arcade/online/players';
import { report } from './report';

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

for (const style of ['halves', 'rivals'] as const) {
  const count = countReturns(SEEDS, style, { roundTrip: 150, jitter: 30 }, 120);
  console.log(`  ${style}: ${JSON.stringify(count)}`);
  report(`${style}: own returns not upheld`, 100 * (1 - count.upheld / count.seen), {
    guard: 1,
    goal: 1,
    unit: '%',
  });
}
