import { dirname } from 'node:path';
import type { Command } from 'commander';
import { chainLevels } from '../../sketch/arcade/formats/level/level-chain';
import type { OpenedFile } from '../../sketch/arcade/formats/level/opened-file';
import {
  describeProblem,
  LevelError,
  type Problem,
} from '../../sketch/arcade/formats/json/problem';
import { baseName } from '../../sketch/arcade/formats/json/Source';
import { FALLS_SHORT } from '../common/exit';
import { findLevelFiles, readLevelFile } from '../level-files';
import { stackWarnings } from '../stacked-bricks';
import { printable } from '../common/terminal';
import { counted } from '../common/wording';

interface FileReport {
  file: string;
  /** Null when the file has an error. */
  name: string | null;
  /** Only a level set has this. */
  levels?: number;
  bricks: number;
  errors: Problem[];
  warnings: Problem[];
}

/** The files of one folder count as opened together, so their links are checked too. */
function checkFolder(files: string[]): FileReport[] {
  const results = files.map(readLevelFile);
  const good = results.filter((result): result is OpenedFile => !(result instanceof LevelError));
  const { warnings } = chainLevels(good);
  return results.map((result) => {
    const { file } = result;
    if (result instanceof LevelError) {
      return { file, name: null, bricks: 0, errors: [result.problem], warnings: [] };
    }
    const own = warnings.filter((warning) => warning.file === file);
    if ('levels' in result) {
      const { levels } = result;
      const bricks = levels.reduce((sum, level) => sum + level.bricks.length, 0);
      return {
        file,
        name: baseName(file),
        levels: levels.length,
        bricks,
        errors: [],
        warnings: own,
      };
    }
    const { name, bricks, original } = result.level;
    own.push(...stackWarnings(original.text, file));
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

function describeReport({ file, name, levels, bricks, errors, warnings }: FileReport): string[] {
  const content = `${levels ? `${counted(levels, 'level')} and ` : ''}${counted(bricks, 'playable brick')}`;
  return [
    ...errors.map((problem) => describeProblem(problem, 'error')),
    ...warnings.map((problem) => describeProblem(problem, 'warning')),
    ...(name === null ? [] : [`${file}: "${name}" has ${content}`]),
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
    .argument('<file-or-folder...>', 'level files, LBreakout level sets, or folders of them')
    .option('--json', 'print the result as JSON')
    .option('--strict', 'fail on warnings too')
    .action(check);
}
