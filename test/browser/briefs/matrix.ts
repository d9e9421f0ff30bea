// Marks every port of a brief, sound and with each fault alone. It is too slow for the tests:
// npx tsx test/browser/briefs/matrix.ts space-wars
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { graded, markPorts, stylesOf, type Brief } from './ports';

async function main(brief: Brief, ...flags: string[]) {
  const ids = ASSIGNMENTS.find(({ id }) => id === brief)!.items.map(({ id }) => id);
  for (const style of stylesOf(brief)) {
    // Ten rows show nothing of a fault that two do not, and take much longer.
    const base = brief === 'three-turns' ? `${style}+two-rows` : style;
    const folder = mkdtempSync(join(tmpdir(), 'breaker-matrix-'));
    const names = [style, ...ids.map((id) => `${base}+${id}`)];
    const verdicts = (await markPorts(folder, brief, names, ...flags)).flatMap(graded);
    rmSync(folder, { recursive: true });

    const count = (grade: string) => verdicts.filter((each) => each.grade === grade).length;
    console.log(
      `${style}: ${count('right')} right, ${count('wrong')} wrong, ${count('unsure')} unsure`,
    );
    for (const { name, id, grade, reason } of verdicts) {
      if (grade !== 'right') console.log(`  ${grade}: ${name}, ${id}: ${reason}`);
    }
    if (count('wrong') > 0) process.exitCode = 1;
  }
}

void main(process.argv[2] as Brief, ...process.argv.slice(3));
