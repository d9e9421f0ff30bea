import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CallError } from '../../exit';
import { IGNORED, Unplayable, type Submission } from './Files';
import { isArchive, openPath } from './open';
import { isPage } from './page';

type OnDisk = Submission & { path: string };

const SYSTEM_FILES = /^(Thumbs\.db|desktop\.ini)$/i;

function named(path: string): OnDisk {
  const facts = statSync(path, { throwIfNoEntry: false });
  if (!facts) throw new CallError(`${path} does not exist.`);
  if (!facts.isDirectory() && !isArchive(path) && !isPage(path)) {
    throw new CallError(`${path} is not an HTML file, a folder or a zip.`);
  }
  return { name: basename(resolve(path)), path, open: () => openPath(path) };
}

function entriesOf(folder: string, out?: string): OnDisk[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CallError(`${folder} is not a folder.`);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !IGNORED.test(name) && !SYSTEM_FILES.test(name))
    .filter(({ name }) => !out || resolve(folder, name) !== resolve(out))
    .sort((a, b) => compare(a.name, b.name));
  if (entries.length === 0) throw new CallError(`${folder} holds no submission.`);
  return entries.map((entry) => {
    const { name } = entry;
    const path = join(folder, name);
    const refusal = new Unplayable('It is a link, and links out of a class are not followed.');
    const open: Submission['open'] = () =>
      entry.isSymbolicLink() ? Promise.reject(refusal) : openPath(path, true);
    return { name, path, open };
  });
}

/** The submissions that a call names, each with a name of its own. */
export function listSubmissions(paths: string[], classFolder?: string, out?: string): OnDisk[] {
  const given = [...new Set(paths)].map(named);
  // Several students' `index.html` are told apart by where they are.
  const shares = (name: string): boolean => given.filter((each) => each.name === name).length > 1;
  return [
    ...given.map((each) => (shares(each.name) ? { ...each, name: each.path } : each)),
    ...(classFolder === undefined ? [] : entriesOf(classFolder, out)),
  ];
}
