import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const ROOT = join(__dirname, '../..');

/** From Environment.js. */
declare const foldersToRemove: string[];

/** Gives a function that makes a folder of files, which is removed when the test file has ended. */
export function useFolders() {
  return (files: Record<string, string | Buffer> = {}) => {
    const folder = mkdtempSync(join(tmpdir(), 'breaker test '));
    foldersToRemove.push(folder);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return folder;
  };
}

/** Runs the built command in `cwd`, which is also where it puts temporary files. */
export function breaker(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(ROOT, 'dist/cli.js'), ...args],
    {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, TMPDIR: cwd, TEMP: cwd },
    },
  );
  return { status, stdout, stderr };
}
