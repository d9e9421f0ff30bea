// Submissions that are named on the command line, and whose they are.
import { statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { UsageError } from '../../common/exit';
import type { Files } from '../../submission/Files';
import { isArchive, openPath } from '../../submission/open';
import { isPage } from '../../submission/page';
import { groupBy, inTurn } from '../../common/lists';
import { plainKey, type MarkedAttempt } from '../store/records';
import type { MarksFolder } from '../grading/MarksFolder';
import { warn } from '../warn';
import { COURSE_SYSTEMS, readAs } from './class';
import { FolderDownload } from '../download/FolderDownload';
import { ownerOf, type HandIn, type Owner } from '../download/HandIn';

/** Names that say what a thing is, and not whose. */
export const COMMON_NAME =
  /^(dist|build|out|public|docs?|src|coverage|sketch|index|game|breaker|breakout|submission)(\.[a-z.]+)?$/i;

/** The path from a folder to something in it, or nothing if it lies elsewhere. */
export function pathWithin(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

function ownerFrom({ key, student, result, feedbackName }: MarkedAttempt): Owner {
  return { key, id: student.id, name: student.name, label: result.name, feedbackName };
}

/** A path as a plain submission. A report that was written into its folder is no part of it. */
export function plainPath(path: string, name: string, out?: string): HandIn {
  const facts = statSync(path, { throwIfNoEntry: false });
  if (!facts) throw new UsageError(`${path} does not exist.`);
  const origin = resolve(path);
  const report = out === undefined ? undefined : pathWithin(origin, out);
  if (report === '') throw new UsageError(`--out ${out} is the submission. Name another folder.`);
  const open = async (): Promise<Files> => {
    const files = await openPath(path);
    if (report === undefined) return files;
    const paths = files.paths.filter((each) => !each.startsWith(`${report}/`));
    return { paths, read: (...asked) => files.read(...asked), close: () => files.close() };
  };
  const archive = facts.isFile() && isArchive(path) ? path : undefined;
  const owners = [ownerOf('plain', name, name)];
  return { name, system: 'plain', owners, origin, inClass: false, archive, open };
}

export function checkKind(path: string): void {
  if (statSync(path).isDirectory() || isArchive(path) || isPage(path)) return;
  throw new UsageError(`${path} is not an HTML file, a folder or a zip.`);
}

/** The paths that are named as the store's course system names them, as students' submissions. */
export async function inSystemForm(
  paths: string[],
  store: MarksFolder,
): Promise<{ handIns: HandIn[]; others: string[] }> {
  const attempts = store.keys.flatMap((key) => store.attemptsOf(key));
  const system = COURSE_SYSTEMS.find(({ id }) => attempts.some((each) => each.system === id));
  if (!system) return { handIns: [], others: paths };
  const known = attempts.filter((each) => each.system === system.id && each.inClass);
  const viewOf = (entries: string[]): FolderDownload =>
    new FolderDownload(
      dirname(entries[0]!),
      entries.map((entry) => basename(entry)),
    );
  // Moodle's name is on the folder that holds the file.
  const entryOf = (path: string): string | undefined =>
    [resolve(path), dirname(resolve(path))].find(
      (entry) => system.claim(viewOf([entry])).length > 0,
    );
  const entries = paths.flatMap((path) => entryOf(path) ?? []);
  const classes = await inTurn(groupBy(entries, dirname), (some) =>
    readAs(system, viewOf(some), known),
  );
  // Blackboard has a student's name only in the receipt.
  const withName = (owner: Owner): Owner => {
    const attempt = owner.name === owner.id && store.row(owner.key)?.attempt;
    return attempt ? { ...owner, name: attempt.student.name, label: attempt.result.name } : owner;
  };
  return {
    handIns: classes
      .flatMap(({ handIns }) => handIns)
      .map((each) => ({ ...each, inClass: false, owners: each.owners.map(withName) })),
    others: paths.filter((path) => !entryOf(path)),
  };
}

/** For `--student`: the submission becomes that student's, and their group's. */
export function forStudent(handIn: HandIn, wanted: string, store: MarksFolder): HandIn {
  const attempts = store.rows.map(({ attempt }) => attempt);
  const byId = attempts.filter(({ student }) => student.id === wanted);
  const [known, other] =
    byId.length > 0
      ? byId
      : attempts.filter(({ student, result }) => [student.name, result.name].includes(wanted));
  if (other)
    throw new UsageError(`Several students are called ${wanted}. Give the id in its place.`);
  if (!known && attempts.length > 0) warn(`The store has no student ${wanted}, so this adds one.`);
  const system = known?.system ?? attempts.find((each) => each.system !== 'plain')?.system;
  const members = known?.group.flatMap((key) => store.row(key)?.attempt ?? []).map(ownerFrom);
  const owners = members ?? [
    ownerOf(system === 'git' || !system ? 'plain' : system, wanted, wanted),
  ];
  return { ...handIn, name: owners[0]!.label, system: system ?? 'plain', owners };
}

/**
 * Finds the row of a submission that has only a name. It is an earlier row if it lies where that
 * one lay, or has the name of a class's entry. Otherwise it may be anybody's, and replaces nobody.
 */
export function placeByName(handIn: HandIn, store: MarksFolder, taken: Set<string>): HandIn {
  const { name, origin, inClass } = handIn;
  const namesake = store.attemptsOf(plainKey(name));
  const isPersonal = !COMMON_NAME.test(name) && (inClass || namesake.some((each) => each.inClass));
  const earlier = store.lastFrom(origin) ?? (isPersonal ? namesake.at(-1) : undefined);
  if (earlier && !taken.has(earlier.key)) {
    return { ...handIn, system: earlier.system, owners: [ownerFrom(earlier)] };
  }
  const isFree = (label: string): boolean =>
    !taken.has(plainKey(label)) && !store.row(plainKey(label));
  const labels = [name, `${basename(dirname(origin))}/${basename(origin)}`, origin];
  const label = labels.find(isFree) ?? origin;
  return { ...handIn, owners: [ownerOf('plain', label, label)] };
}
