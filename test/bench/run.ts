// Runs every *.bench.ts beside this file, or those named: npm run bench -- rules page
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const all = readdirSync(__dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  if (!all.includes(name)) throw new Error(`No benchmark "${name}". There are: ${all.join(', ')}`);
  console.log(`\n${name}`);
  // A process each, so that one benchmark's heap and warmed code do not colour the next.
  const { status } = spawnSync(
    process.execPath,
    ['--expose-gc', '--import', 'tsx', join(__dirname, `${name}.bench.ts`)],
    { stdio: 'inherit' },
  );
  if (status !== 0) process.exitCode = 1;
}
