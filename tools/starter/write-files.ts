import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '../common/exit';
import type { ProjectFiles } from './template';

/** Writes all of `files` into `folder`, or none of them if any name at the top is taken. */
export function writeFiles(folder: string, files: ProjectFiles): void {
  const tops = new Set([...files.keys()].map((path) => path.split('/')[0]!));
  try {
    const taken = [...tops].filter((name) =>
      lstatSync(join(folder, name), { throwIfNoEntry: false }),
    );
    if (taken.length > 0) {
      throw new UsageError(
        `${folder} already has ${taken.sort().join(', ')}. Nothing was written. Name a new folder.`,
      );
    }
    for (const [path, content] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content, { flag: 'wx' });
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code
      ? new UsageError(`The project could not be written in ${folder} (${message}).`)
      : error;
  }
}
