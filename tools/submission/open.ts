// Opens what a student handed in, and the archives within it.
import { createReadStream, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { DEEPEST_ARCHIVE, LARGEST_ZIP } from './limits';
import { kindOf, SIGNATURE_BYTES, unpack } from './archives/unpack';
import { Budget } from './Budget';
import { Unplayable, type Files, type Submission } from './Files';
import { Folder } from './Folder';
import { holdsGame, isPage } from './page';
import { layered, under, without } from './views';
import { Zip } from './Zip';

/** More archives than this are not a student's way of handing in one game. */
const MOST_ARCHIVES = 20;

/** By its name, since a Word document or a jar is a zip too. Which kind it is goes by its content. */
export const isArchive = (path: string): boolean =>
  /\.(zip|7z|rar|tar(\.(gz|xz|bz2|zst))?|tgz|txz|tbz2?)$/i.test(path);

/** What is left for the archives within an archive. */
const budgets = new WeakMap<Files, Budget>();

async function openArchive(name: string, source: string | Buffer, budget: Budget): Promise<Files> {
  const isFile = typeof source === 'string';
  const head = isFile ? await buffer(createReadStream(source, { end: SIGNATURE_BYTES })) : source;
  const kind = kindOf(head);
  // A zip's directory is at its end, so a zip may begin with anything. An old tar has no sign at all.
  if (kind ? kind === 'zip' : /\.zip$/i.test(name)) return Zip.open(source, budget);
  if (!kind && /\.(7z|rar)$/i.test(name)) {
    throw new Unplayable('The archive cannot be read (it is of no known kind). Make it again.');
  }
  budget.admit(isFile ? statSync(source).size : source.length);
  return unpack(isFile ? await readFile(source) : source, budget);
}

/** A folder, an archive or a page. With `alone`, a page may not read the files beside it. */
export async function openPath(path: string, alone = false): Promise<Files> {
  try {
    const facts = statSync(path);
    if (facts.isDirectory()) return Folder.of(path);
    if (facts.isFile() && isPage(path)) return Folder.around(path, alone);
    if (facts.isFile() && isArchive(path)) {
      const budget = new Budget();
      const files = await openArchive(path, path, budget);
      budgets.set(files, budget);
      return files;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new Unplayable(`It cannot be read (${code}).`) : error;
  }
  throw new Unplayable('It is not an HTML file, a folder or an archive.');
}

/**
 * A submission's files. While they hold no game, the archives among them are opened, each as a
 * folder of its own name. An archive beside a game is a backup or a library, and stays shut.
 */
export async function openSubmission(submission: Submission): Promise<Files> {
  const outer = await submission.open();
  const budget = budgets.get(outer) ?? new Budget();
  const opened = [outer];
  const close = (): void => opened.forEach((each) => each.close());
  let files = outer;
  let newest = outer.paths;
  try {
    for (let depth = budgets.has(outer) ? 2 : 1; ; depth++) {
      const archives = newest.filter(isArchive);
      if (archives.length === 0 || (await holdsGame(files))) break;
      if (depth > DEEPEST_ARCHIVE || opened.length + archives.length > MOST_ARCHIVES + 1) {
        throw new Unplayable(
          `It is over the limit of ${MOST_ARCHIVES} archives, ${DEEPEST_ARCHIVE} deep. Hand in one zip.`,
        );
      }
      const inner: Files[] = [];
      for (const path of archives) {
        const bytes = await files.read(path, LARGEST_ZIP);
        if (!bytes) continue;
        opened.push(await openArchive(path, bytes, budget));
        inner.push(under(path, opened.at(-1)!));
      }
      newest = inner.flatMap(({ paths }) => paths);
      files = layered([...inner, without(files, (path) => archives.includes(path))]);
    }
  } catch (error) {
    close();
    throw error;
  }
  return { paths: files.paths, read: (path, largest) => files.read(path, largest), close };
}
