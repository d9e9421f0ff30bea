// Does a job again each time a file is saved.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WRONG_USAGE } from '../common/exit';
import { IGNORED } from '../submission/Files';

/** One save is often several writes, so a job waits until there has been none for this long. */
const QUIET_MS = 100;

/** Runs `job` now and after each save, for as long as it does not return `'stop'`. */
export async function onEachSave(
  paths: string[],
  job: () => Promise<'stop' | void>,
  skipped?: string,
): Promise<void> {
  // Loaded here, so that the other commands do not wait for them.
  const [{ watch }, { default: isWsl }] = await Promise.all([import('chokidar'), import('is-wsl')]);
  const tops = paths.map((path) => resolve(path));
  const watcher = watch(tops, {
    ignored: (path) =>
      resolve(path) === (skipped && resolve(skipped)) ||
      (IGNORED.test(basename(path)) && !tops.includes(resolve(path))),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    // WSL hears of no change on a Windows drive.
    usePolling: isWsl,
  });
  watcher.on('error', (error) => console.error(`A save may go unnoticed: ${String(error)}`));
  await new Promise<void>((ready) => watcher.once('ready', ready));

  let saves = 0;
  let wake = (): void => {};
  watcher.on('all', () => (saves++, wake()));
  for (let handled = 0; (await job()) !== 'stop';) {
    if (handled === saves) await new Promise<void>((resolve) => (wake = resolve));
    while (handled !== saves) {
      handled = saves;
      await sleep(QUIET_MS);
    }
  }
  await watcher.close();
}

/**
 * `--watch`: runs this same command, less that flag, after each save. Each run is a process of its
 * own, so it gives just what the command would give by itself. `out` is the folder that it writes.
 */
export async function markOnSave(paths: string[], out?: string): Promise<void> {
  const args = process.argv.slice(1).filter((arg) => arg !== '--watch');
  // A page loads the scripts that lie beside it.
  const watched = paths.map((path) => (/\.html?$/i.test(path) ? dirname(path) : path));
  let child: ChildProcess | undefined;
  let isFirstRun = true;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      // Ctrl+C reaches the child by itself, and a second one would stop it from tidying up.
      if (signal !== 'SIGINT') child?.kill(signal);
      process.exit(128 + constants.signals[signal]);
    });
  }

  const markOnce = async (): Promise<'stop' | void> => {
    child = spawn(process.execPath, args, { stdio: 'inherit' });
    const [status] = await once(child, 'exit');
    if (isFirstRun && status === WRONG_USAGE) return 'stop';
    isFirstRun = false;
    console.error('Waiting for the next save. Press Ctrl+C to stop.\n');
  };
  await onEachSave(watched, markOnce, out);
  process.exitCode = WRONG_USAGE;
}
