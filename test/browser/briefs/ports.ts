// The proof set of the two smaller briefs: ports in unlike styles, with a fault to plant for each item.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../../../tools/marker/Result';
import { mark } from '../mark/marker';

export type Brief = 'three-turns' | 'space-wars';
export type Edit = [old: RegExp, text: string];

export const stylesOf = (brief: Brief) =>
  readdirSync(join(__dirname, brief)).map((file) => file.replace('.html', ''));

/** The faults of a port that is named as in `applet+flame+wrap`. */
const faultsOf = (name: string) => name.split('+').slice(1);

/** Writes some ports into a folder, and marks them as one class. */
export async function markPorts(folder: string, brief: Brief, names: string[], ...flags: string[]) {
  for (const name of names) {
    const page = readFileSync(join(__dirname, brief, `${name.split('+')[0]}.html`), 'utf8');
    const planted = page.replace('faults = []', `faults = ${JSON.stringify(faultsOf(name))}`);
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, 'index.html'), planted);
  }
  return (await mark('--assignment', brief, '--class', folder, ...flags)).submissions;
}

/** Marks a port with some of its text replaced. Gives the items that do not pass. */
export async function markEdited(folder: string, brief: Brief, style: string, edits: Edit[]) {
  let page = readFileSync(join(__dirname, brief, `${style}.html`), 'utf8');
  for (const [old, text] of edits) {
    if (!page.match(old)) throw new Error(`${style} has no ${old}`);
    page = page.replace(old, text);
  }
  writeFileSync(join(folder, 'index.html'), page);
  const [{ items }] = (await mark('--assignment', brief, folder)).submissions;
  const notPassed = Object.entries(items).filter(([, { verdict }]) => verdict !== 'pass');
  return Object.fromEntries(notPassed.map(([id, { verdict }]) => [id, verdict]));
}

/** A planted item must fail. Any other must pass, or fail because a planted fault is in its way. */
export function graded({ name, items }: Result) {
  const faults = faultsOf(name);
  return Object.entries(items).map(([id, { verdict, reason }]) => {
    const isBlocked =
      reason.startsWith('This cannot be reached') &&
      faults.some((fault) => fault in items && reason.includes(items[fault].reason.split('. ')[0]));
    const isRight = faults.includes(id) ? verdict === 'fail' : verdict === 'pass' || isBlocked;
    return {
      name,
      id,
      reason,
      grade: verdict === 'unsure' ? verdict : isRight ? 'right' : 'wrong',
    };
  });
}
