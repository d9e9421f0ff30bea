import { printable } from '../common/terminal';

/** On standard error, so that `--json` still prints only JSON. */
export function warn(line: string): void {
  console.error(printable(line));
}
