// Opens what a student handed in, and the archives within it.
import { statSync } from 'node:fs';
import { DEEPEST_ARCHIVE, LARGEST_ZIP } from './limits';
import { Budget } from './Budget';
import { Unplayable, type Files, type Submission } from './Files';
import { Folder } from './Folder';
import { holdsGame, isPage } from './page';
import { openTar } from './tar';
import { layered, under, without } from './views';
import { Zip } from './Zip';

/** More archives than this are not a student's way of handing in one game. */
const MOST_ARCHIVES = 20;

export const isArchive = (path: string): boolean => /\.(zip|tar|tar\.gz|tgz)$/i.test(path);

/** What is left for the archives within an archive. */
const budgets = new WeakMap<Files, Budget>();

function openArchive(name: string, source: string | Buffer, budget: Budget): Promise<Files> {
  if (/\.zip$/i.test(name)) return Zip.open(source, budget);
  return openTar(source, /gz$/i.test(name), budget);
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
  throw new Unplayable('It is not an HTML file, a folder or a zip or tar archive.');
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
