// Does a job again each time a file is saved.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WRONG_USAGE } from '../common/exit';
import { IGNORED } from '../submission/Files';

const SHORTEST_PAUSE_MS = 200;
/** A large folder is looked at less often, so that looking takes a twentieth of the time at most. */
const PAUSE_PER_LOOK = 20;

/** Each file under `path`, with its size and the time at which it was saved. */
function stampsOf(path: string, skipped: string | undefined): string[] {
  if (path === skipped) return [];
  try {
    const facts = statSync(path);
    if (!facts.isDirectory()) return [`${path} ${facts.size} ${facts.mtimeMs}`];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !IGNORED.test(entry.name) && !entry.isSymbolicLink())
      .flatMap((entry) => stampsOf(join(path, entry.name), skipped));
  } catch {
    // Many editors save by removing a file and writing it anew.
    return [];
  }
}

/**
 * Runs `job` now and after each save, for as long as it does not return `'stop'`. It polls, since
 * `fs.watch` hears nothing from a Windows drive under WSL, or from a network drive.
 */
export async function onEachSave(
  paths: string[],
  job: () => Promise<'stop' | void>,
  skipped?: string,
): Promise<void> {
  const look = (): string =>
    paths.flatMap((path) => stampsOf(resolve(path), skipped && resolve(skipped))).join('\n');
  let handled: string | undefined;
  let previous = look();
  for (;;) {
    const start = performance.now();
    const latest = look();
    const pause = Math.max(SHORTEST_PAUSE_MS, (performance.now() - start) * PAUSE_PER_LOOK);
    // One save is often several writes, so two looks in a row must agree.
    if (latest !== handled && (latest === previous || handled === undefined)) {
      handled = latest;
      if ((await job()) === 'stop') return;
    }
    previous = latest;
    await sleep(pause);
  }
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
