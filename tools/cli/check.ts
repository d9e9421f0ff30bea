import { dirname } from 'node:path';
import type { Command } from 'commander';
import { chainLevels } from '../../sketch/arcade/formats/level-chain';
import type { LevelFile } from '../../sketch/arcade/formats/level-reader';
import { describeProblem, LevelError, type Problem } from '../../sketch/arcade/formats/problem';
import { counted } from '../../sketch/arcade/formats/wording';
import { FALLS_SHORT } from '../exit';
import { findLevelFiles, readLevelFile } from '../level-files';
import { printable } from '../terminal';

interface FileReport {
  file: string;
  /** Null when the file has an error. */
  name: string | null;
  bricks: number;
  errors: Problem[];
  warnings: Problem[];
}

/** The files of one folder count as opened together, so their links are checked too. */
function checkFolder(files: string[]): FileReport[] {
  const results = files.map(readLevelFile);
  const good = results.filter((result): result is LevelFile => !(result instanceof LevelError));
  const { warnings } = chainLevels(good);
  return results.map((result) => {
    const { file } = result;
    if (result instanceof LevelError) {
      return { file, name: null, bricks: 0, errors: [result.problem], warnings: [] };
    }
    const { name, bricks } = result.level;
    const own = warnings.filter((warning) => warning.file === file);
    return { file, name, bricks: bricks.length, errors: [], warnings: own };
  });
}

function byFolder(files: string[]): string[][] {
  const folders = new Map<string, string[]>();
  for (const file of files) {
    const group = folders.get(dirname(file)) ?? [];
    group.push(file);
    folders.set(dirname(file), group);
  }
  return [...folders.values()];
}

function describeReport({ file, name, bricks, errors, warnings }: FileReport): string[] {
  return [
    ...errors.map((problem) => describeProblem(problem, 'error')),
    ...warnings.map((problem) => describeProblem(problem, 'warning')),
    ...(name === null ? [] : [`${file}: "${name}" has ${counted(bricks, 'playable brick')}`]),
  ];
}

function check(paths: string[], options: { json?: boolean; strict?: boolean }): void {
  const files = byFolder(findLevelFiles(paths)).flatMap(checkFolder);
  const errors = files.flatMap((each) => each.errors).length;
  const warnings = files.flatMap((each) => each.warnings).length;
  const ok = errors === 0 && !(options.strict && warnings > 0);
  if (options.json) {
    console.log(JSON.stringify({ ok, files }, null, 2));
  } else {
    for (const line of files.flatMap(describeReport)) console.log(printable(line));
    console.log(
      `${counted(files.length, 'file')}, ${counted(errors, 'error')}, ${counted(warnings, 'warning')}`,
    );
  }
  if (!ok) process.exitCode = FALLS_SHORT;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('report the errors and warnings in level files')
    .argument('<file-or-folder...>', 'level files, or folders of them')
    .option('--json', 'print the result as JSON')
    .option('--strict', 'fail on warnings too')
    .action(check);
}
