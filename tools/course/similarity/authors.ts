// Whose code is compared: the class, earlier work that an instructor names, and the model answers.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../common/exit';
import { groupBy, inTurn } from '../../common/lists';
import { IGNORED, type Files } from '../../submission/Files';
import { openPath, openSubmission } from '../../submission/open';
import type { MarksFolder } from '../grading/MarksFolder';
import { readMarks } from '../grading/open';
import { openCopy } from '../marking/stored-files';
import type { Assignments } from '../rubric/criteria';
import { STORE_FOLDER } from '../store/Store';
import { writtenFiles } from './Code';
import type { Work } from './Comparison';

export const MODEL_ANSWER = 'model answer';

export type Texts = Map<string, string>;

export interface Author {
  name: string;
  kind: Work['kind'];
  /** What a tutor's answer is filed under. */
  id: string;
  /** The students who handed it in together. */
  keys: string[];
  /** It changes when the code may have. */
  version: string;
  read(): Promise<Texts>;
}

async function textsOf(open: Promise<Files>): Promise<Texts> {
  const files = await open;
  return writtenFiles(files).finally(() => files.close());
}

/** A group is one author, under the name of its first member. */
export function studentsOf(store: MarksFolder): Author[] {
  const attempts = store.rows.map(({ attempt }) => attempt);
  return groupBy(attempts, ({ hash, group }) => `${hash} ${group.toSorted()}`).map(([first]) => ({
    name: first.result.name,
    kind: 'student',
    id: first.key,
    keys: first.group.filter((key) => store.row(key)),
    version: first.id,
    read: () => textsOf(openCopy(store, first)),
  }));
}

/** A folder with a manifest, a script or a single page at its top is one project. Any other holds several. */
function projectsIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !IGNORED.test(name));
  const pages = names.filter((name) => /\.html?$/i.test(name));
  const isOne =
    pages.length === 1 ||
    names.some((name) => /^(package\.json|index\.html?)$|\.[cm]?[jt]sx?$/i.test(name));
  return isOne ? [path] : names.map((name) => join(path, name));
}

/** What `--against` names: marks folders, projects, archives, single files, or folders of those. */
export async function earlierWork(
  paths: string[] = [],
  assignments: Assignments,
): Promise<Author[]> {
  return (await inTurn(paths, (path) => authorsAt(path, assignments))).flat();
}

async function authorsAt(path: string, assignments: Assignments): Promise<Author[]> {
  if (!existsSync(path)) throw new UsageError(`There is no ${path}.`);
  if (existsSync(join(path, STORE_FOLDER))) {
    return studentsOf(await readMarks(path, assignments, {})).map((author) => {
      const name = join(path, author.name);
      // Two years' students may well have the same plain name, but never the same account.
      const keys = author.keys.filter((key) => !key.startsWith('plain:'));
      return { ...author, name, id: name, keys, kind: 'earlier' };
    });
  }
  return projectsIn(path).map((name) => ({
    ...{ name, id: name, version: name, keys: [], kind: 'earlier' },
    read: async () =>
      /\.[cm]?[jt]sx?$/i.test(name) && statSync(name).isFile()
        ? new Map([[name, await readFile(name, 'utf8')]])
        : textsOf(openSubmission({ name, open: () => openPath(name, true) })),
  }));
}

export function modelAuthor(texts: Texts): Author {
  const version = [...texts.keys()].join();
  const name = MODEL_ANSWER;
  return { name, id: name, kind: 'model', keys: [], version, read: async () => texts };
}
