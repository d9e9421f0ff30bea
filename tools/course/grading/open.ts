import { UsageError } from '../../common/exit';
import type { Assignments } from '../rubric/criteria';
import { chooseRubric } from '../rubric/rubric-file';
import { importOldFolder } from '../store/old-folder';
import { MarksFolder } from './MarksFolder';

export interface OpenOptions {
  /** The file that `--rubric` names. It replaces the rubric that the folder has. */
  rubric?: string;
  assignment?: string;
  /** A change of rubric needs no question. */
  yes?: boolean;
  mayBeNew?: boolean;
}

/** The marks in a folder. Results from before there was a store are taken into it first. */
export async function openMarks(
  folder: string,
  assignments: Assignments,
  options: OpenOptions = {},
): Promise<MarksFolder> {
  const store = new MarksFolder(folder, assignments);
  if (!store.exists) await importOldFolder(store);
  const isNew = store.keys.length === 0;
  if (isNew && !options.mayBeNew) {
    throw new UsageError(`${folder} holds no marks. Name the folder of breaker mark's --out.`);
  }
  const known = options.assignment ?? (isNew ? undefined : store.rubric.assignment);
  const isGiven = options.rubric !== undefined || isNew;
  const rubric = isGiven && (await chooseRubric({ ...options, assignment: known }, assignments));
  // Written after the import, so that an interrupted import carries on.
  if (!store.exists) await store.create();
  if (rubric) await store.useRubric(rubric);
  return store;
}
