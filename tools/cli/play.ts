import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { chainLevels } from '../../sketch/arcade/formats/level/level-chain';
import { compactLevel } from '../../sketch/arcade/formats/protocol/compact-level';
import type { OpenedFile } from '../../sketch/arcade/formats/level/opened-file';
import { describeProblem, LevelError } from '../../sketch/arcade/formats/json/problem';
import type { LevelData } from '../../sketch/arcade/rules/breaker/ArcadeLevel';
import { FALLS_SHORT } from '../common/exit';
import { findLevelFiles, readLevelFile } from '../level-files';
import { dataElement, PAGE_FILE } from '../page-file';
import { addressOf, openInBrowser, snapBrowserFolder } from '../common/open-page';
import { printable } from '../common/terminal';

/** A copy of the page with the levels in it. A fragment would be lost as the system opens it. */
function copyPage(levels: LevelData[], folder: string, name: string): string {
  const opened = dataElement('opened', levels.map(compactLevel));
  // A function, so that `$&` in a level's name is not taken for a pattern.
  const page = readFileSync(PAGE_FILE, 'utf8').replace(dataElement('opened', []), () => opened);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), page);
  return join(folder, name);
}

/** A file that plays `levels`, or else the campaign, and that the user's browser may read. */
function pageFor(levels: LevelData[]): string {
  const snap = snapBrowserFolder();
  // Always the same names, because a browser may keep a page's saves under its address.
  if (snap)
    return copyPage(levels, snap, levels.length > 0 ? 'breaker-levels.html' : 'breaker.html');
  if (levels.length === 0) return PAGE_FILE;
  return copyPage(levels, mkdtempSync(join(tmpdir(), 'breaker-')), 'breaker.html');
}

async function play(paths: string[], options: { open: boolean }): Promise<void> {
  const results = findLevelFiles(paths).map(readLevelFile);
  const errors = results.filter((result) => result instanceof LevelError);
  for (const { problem } of errors) console.error(printable(describeProblem(problem, 'error')));
  if (errors.length > 0) {
    process.exitCode = FALLS_SHORT;
    return;
  }

  const { levels, warnings } = chainLevels(results as OpenedFile[]);
  for (const warning of warnings) console.error(printable(describeProblem(warning, 'warning')));
  const { default: isWsl } = await import('is-wsl');
  const address = addressOf(pageFor(levels), isWsl);
  console.log(`Breaker is at ${address}`);
  if (options.open) await openInBrowser(address);
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('open the game in your browser')
    .argument('[level...]', 'level files, or folders of them, to play in place of the campaign')
    .option('--no-open', 'only print the address')
    .action(play);
}
