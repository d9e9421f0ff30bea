import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { chainLevels } from '../../sketch/arcade/formats/level-chain';
import { compactLevel } from '../../sketch/arcade/formats/compact-level';
import type { LevelFile } from '../../sketch/arcade/formats/level-reader';
import { describeProblem, LevelError } from '../../sketch/arcade/formats/problem';
import type { LevelData } from '../../sketch/arcade/rules/breaker/ArcadeLevel';
import { FALLS_SHORT } from '../exit';
import { findLevelFiles, readLevelFile } from '../level-files';
import { dataElement, PAGE_FILE } from '../page-file';
import { printable } from '../terminal';

/** A copy of the page with the levels in it. A fragment would be lost as the system opens it. */
function pageWith(levels: LevelData[]): string {
  const page = readFileSync(PAGE_FILE, 'utf8');
  const copy = join(mkdtempSync(join(tmpdir(), 'breaker-')), 'breaker.html');
  const opened = dataElement('opened', levels.map(compactLevel));
  // A function, so that `$&` in a level's name is not taken for a pattern.
  writeFileSync(
    copy,
    page.replace(dataElement('opened', []), () => opened),
  );
  return copy;
}

async function play(paths: string[], options: { open: boolean }): Promise<void> {
  const results = findLevelFiles(paths).map(readLevelFile);
  const errors = results.filter((result) => result instanceof LevelError);
  for (const { problem } of errors) console.error(printable(describeProblem(problem, 'error')));
  if (errors.length > 0) {
    process.exitCode = FALLS_SHORT;
    return;
  }

  const { levels, warnings } = chainLevels(results as LevelFile[]);
  for (const warning of warnings) console.error(printable(describeProblem(warning, 'warning')));
  const address = pathToFileURL(levels.length > 0 ? pageWith(levels) : PAGE_FILE).href;
  console.log(`Breaker is at ${address}`);
  if (!options.open) return;

  const { default: open } = await import('open');
  const advise = (): void =>
    console.error('No browser could be started. Open that address in one.');
  await open(address).then((browser) => browser.on('error', advise), advise);
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('open the game in your browser')
    .argument('[level...]', 'level files, or folders of them, to play in place of the campaign')
    .option('--no-open', 'only print the address')
    .action(play);
}
