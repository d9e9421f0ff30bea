import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { CallError } from '../../exit';
import { IGNORED, Unplayable, type Files } from './Files';
import { Folder } from './Folder';
import { isPage } from './page';
import { Zip } from './Zip';

export interface Submission {
  name: string;
  path: string;
  /** Whether it is an entry of a class's folder, and so stands among other students' work. */
  inClass: boolean;
  isLink?: boolean;
}

const isZip = (path: string): boolean => /\.zip$/i.test(path);
const SYSTEM_FILES = /^(Thumbs\.db|desktop\.ini)$/i;

function named(path: string): Submission {
  const facts = statSync(path, { throwIfNoEntry: false });
  if (!facts) throw new CallError(`${path} does not exist.`);
  if (!facts.isDirectory() && !isZip(path) && !isPage(path)) {
    throw new CallError(`${path} is not an HTML file, a folder or a zip.`);
  }
  return { name: basename(resolve(path)), path, inClass: false };
}

function entriesOf(folder: string, out?: string): Submission[] {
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
    return { name, path: join(folder, name), inClass: true, isLink: entry.isSymbolicLink() };
  });
}

/** The submissions that a call names, each with a name of its own. */
export function listSubmissions(paths: string[], classFolder?: string, out?: string): Submission[] {
  const given = [...new Set(paths)].map(named);
  // Several students' `index.html` are told apart by where they are.
  const shares = (name: string): boolean => given.filter((each) => each.name === name).length > 1;
  return [
    ...given.map((each) => (shares(each.name) ? { ...each, name: each.path } : each)),
    ...(classFolder === undefined ? [] : entriesOf(classFolder, out)),
  ];
}

export async function openFiles({ path, inClass, isLink }: Submission): Promise<Files> {
  if (isLink) throw new Unplayable('It is a link, and links out of a class are not followed.');
  try {
    const facts = statSync(path);
    if (facts.isDirectory()) return Folder.of(path);
    if (facts.isFile() && isZip(path)) return await Zip.open(path);
    if (facts.isFile() && isPage(path)) return Folder.around(path, inClass);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new Unplayable(`It cannot be read (${code}).`) : error;
  }
  throw new Unplayable('It is not an HTML file, a folder or a zip.');
}
