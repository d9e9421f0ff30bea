// Opening a marks folder, and changing its rubric.
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UsageError } from '../../common/exit';
import { confirm } from '../confirm';
import { removeDrafts } from '../files';
import { changesBetween, isRegraded } from '../rubric/changes';
import { plainRubric, type Assignments } from '../rubric/criteria';
import type { Rubric } from '../rubric/Rubric';
import { chooseRubric } from '../rubric/rubric-file';
import { describeFault, faultsOf, giveUp, isOfRubric } from '../store/faults';
import { finishUpgrade, readEarlierVersions } from '../store/upgrade';
import { warn } from '../warn';
import { MarksFolder } from './MarksFolder';

const MOST_FAULTS_NAMED = 10;

export interface OpenOptions {
  /** The file that `--rubric` names. It takes the place of the folder's rubric. */
  rubric?: string;
  assignment?: string;
  /** Whatever would be asked is agreed to. */
  yes?: boolean;
  /** Records that are lost for good. */
  without?: string[];
}

/** A folder that may be new. It is refused if a record is damaged or missing. */
export async function readMarks(
  folder: string,
  assignments: Assignments,
  { rubric, without = [] }: OpenOptions,
): Promise<MarksFolder> {
  const marks = new MarksFolder(folder, assignments);
  await readEarlierVersions(marks);
  giveUp(marks, without);
  // A rubric that is given puts right a rubric that is lost.
  const faults = faultsOf(marks).filter((fault) => rubric === undefined || !isOfRubric(fault));
  if (faults.length === 0) return marks;
  const [first, ...others] = faults
    .slice(0, MOST_FAULTS_NAMED)
    .map((each) => describeFault(marks, each));
  others.forEach(warn);
  if (faults.length > MOST_FAULTS_NAMED) warn(`${faults.length} records are missing or damaged.`);
  throw new UsageError(first);
}

/** The rubric that the options name for this folder, or else the one that it has. */
export async function rubricFor(marks: MarksFolder, options: OpenOptions): Promise<Rubric> {
  const held = marks.attempts.records[0]?.assignment;
  const { rubric: file, assignment = held } = options;
  if (held !== undefined && assignment !== held) {
    throw new UsageError(
      `${marks.folder} holds marks for ${held}. Name another folder for ${assignment}.`,
    );
  }
  const isKept =
    marks.hasRubric && (assignment ?? marks.rubric.assignment) === marks.rubric.assignment;
  if (file === undefined && isKept) return marks.rubric;
  const rubric = await chooseRubric({ rubric: file, assignment }, marks.assignments);
  const own = rubric.byHand.find(({ from }) => marks.isOnDisk && from === resolve(marks.folder));
  if (!own) return rubric;
  throw new UsageError(
    `The line ${own.id} takes its scores from ${marks.folder}. Mark into another folder, so that they are kept.`,
  );
}

/** Shows what a rubric would change, and says whether a person must agree to that. */
export function showChanges(marks: MarksFolder, rubric: Rubric): boolean {
  const changes = changesBetween(marks.rubric, rubric);
  if (marks.keys.length === 0 || changes.length === 0) return false;
  warn(`This changes the rubric of ${marks.folder}:`);
  for (const change of changes) warn(`  ${change}`);
  // Nothing of an instructor's is lost with the rubric that a folder has when it was given none.
  const isUnset = changesBetween(marks.rubric, plainRubric(marks.assignment)).length === 0;
  return !isUnset && isRegraded(marks.rubric, rubric);
}

/** The last step of opening, and the first that changes the folder. */
export async function adopt(marks: MarksFolder, rubric: Rubric): Promise<void> {
  const lost = (): string[] =>
    faultsOf(marks).flatMap((each) => (isOfRubric(each) ? each.record : []));
  if (lost().length > 0 || !isDeepStrictEqual(rubric, marks.rubricsInForce.at(-1)?.rubric)) {
    await marks.addRubric(rubric);
    marks.journal?.giveUp(lost());
  }
  if (marks.isOnDisk) {
    await finishUpgrade(marks);
    await removeDrafts(marks.folder, 2);
  }
  marks.milestoneFaults.forEach(warn);
}

/** The marks that `breaker mark` has put in a folder, under the rubric that is given if one is. */
export async function openMarks(
  folder: string,
  assignments: Assignments,
  options: OpenOptions = {},
): Promise<MarksFolder> {
  const marks = await readMarks(folder, assignments, options);
  if (marks.keys.length === 0) {
    throw new UsageError(`${folder} holds no marks. Name the folder of breaker mark's --out.`);
  }
  const rubric = await rubricFor(marks, options);
  if (showChanges(marks, rubric)) await confirm(options.yes);
  await adopt(marks, rubric);
  if (marks.keys.some((key) => marks.unplayedItems(marks.row(key)!.attempt).length > 0)) {
    warn(`Some items are not played yet. To play them, run: breaker mark --out "${folder}"`);
  }
  return marks;
}
