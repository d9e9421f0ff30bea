import { UsageError } from '../../common/exit';
import { hasZone, timeIn } from '../facts/times';
import { addSettlement } from '../grading/holds';
import type { MarksFolder } from '../grading/MarksFolder';

export interface Answer {
  /** A student who has the hold. */
  key: string;
  about: string;
  /** Null opens the question again. */
  answer: string | null;
  by: string;
}

/** Records a person's answer to a hold. It serves everyone whom the same question holds. */
export async function settle(
  store: MarksFolder,
  { key, about, answer, by }: Answer,
): Promise<void> {
  const row = store.row(key);
  const hold =
    row && [...row.grade.holds, ...row.standing.settled].find((each) => each.about === about);
  if (!hold) throw new UsageError('That question is no longer open for this student.');
  const isChoice = answer === null || hold.choices.some((each) => each.answer === answer);
  if (!isChoice && !(hold.input && hasZone(timeIn(answer)))) {
    throw new UsageError(hold.input ? `${hold.input}.` : 'That is not one of the answers.');
  }
  // Whose work it is matters to other students' grades too.
  const isForOthers = hold.isForClass || /^(whose|which|doubled):/.test(about);
  await addSettlement(store, { about, answer, by, keys: isForOthers ? [] : row.attempt.group });
}
