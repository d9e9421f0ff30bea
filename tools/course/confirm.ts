import { createInterface } from 'node:readline/promises';
import { UsageError } from '../common/exit';

/** Asks before marks are changed in bulk. With nobody to ask, only `--yes` lets the command go on. */
export async function confirm(isAgreed = false): Promise<void> {
  if (isAgreed) return;
  if (process.stdin.isTTY && process.stderr.isTTY) {
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
    const answer = await Promise.race([terminal.question('Go on? [y/N] ').catch(() => ''), closed]);
    terminal.close();
    if (/^y(es)?$/i.test(answer.trim())) return;
  }
  throw new UsageError('Nothing was changed. To go on, give the same command with --yes.');
}
