import { createInterface } from 'node:readline/promises';
import { UsageError } from '../common/exit';

export const hasPerson = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Asks whoever is at the terminal. Anything but a yes is a no. */
export async function agrees(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const asked = terminal.question(`${question} [y/N] `).catch(() => '');
  const answer = await Promise.race([asked, closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** Asks before marks are changed in bulk. With nobody to ask, only `--yes` lets the command go on. */
export async function confirm(isAgreed = false): Promise<void> {
  if (isAgreed || (hasPerson() && (await agrees('Go on?')))) return;
  throw new UsageError('Nothing was changed. To go on, give the same command with --yes.');
}
