import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Result } from '../../../tools/marker/Result';
import { ROOT } from '../../tools/run';

/** Starts the built `breaker mark --json`. Unlike `breaker`, it leaves a test's own servers running. */
export function startMarker(...args: string[]) {
  const child = spawn(process.execPath, [join(ROOT, 'dist/cli.js'), 'mark', '--json', ...args]);
  child.stderr.resume();
  const finished = Promise.all([text(child.stdout), once(child, 'exit')]).then(
    ([json, [status]]) => ({
      status: status as number,
      ...(JSON.parse(json) as { version: number; complete: boolean; submissions: Result[] }),
    }),
  );
  return { child, finished };
}

export const mark = (...args: string[]) => startMarker(...args).finished;

export const verdictsOf = ({ items }: Result) => Object.values(items).map(({ verdict }) => verdict);
export const all = (verdict: string) => Array(8).fill(verdict);
