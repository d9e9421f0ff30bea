// After a change of rubric, the store's own copies are played for the items that they lack.
import { groupBy } from '../../common/lists';
import type { MarksFolder } from '../grading/MarksFolder';
import type { MarkedAttempt } from '../store/records';
import { warn } from '../warn';
import type { Job } from './Batch';
import { hasCopy, storedSubmission } from './stored-files';
import { keepVerdicts } from './verdicts';

/** The members of a group each have an attempt, and share its playing. */
function jobFor(marks: MarksFolder, members: MarkedAttempt[], again: boolean): Job {
  const earlier = again ? undefined : members[0];
  return {
    keys: members.map(({ key }) => key),
    submission: storedSubmission(marks, members[0]!),
    // The copy of a single page also has the pages that it loaded.
    entry: members[0]!.entry ?? members[0]!.result.page ?? undefined,
    items: marks.unplayedItems(earlier),
    async save(marked) {
      const verdicts = await keepVerdicts(marks, marked!, earlier);
      for (const attempt of members) {
        const result = { ...verdicts.result, name: attempt.result.name };
        await marks.attempts.add({ ...attempt, ...verdicts, result, overrules: undefined });
      }
    },
  };
}

/** A job for each submission that counts and lacks an item, or for every one if `again`. */
export function catchUpJobs(marks: MarksFolder, again = false): Job[] {
  const behind = marks.rows
    .map(({ attempt }) => attempt)
    .filter((attempt) => again || marks.unplayedItems(attempt).length > 0);
  const lost = behind.filter((attempt) => !hasCopy(marks, attempt));
  for (const { result } of lost) {
    warn(`${result.name} cannot be played again, because the store has no copy. Mark its files.`);
  }
  const playable = behind.filter((attempt) => !lost.includes(attempt));
  const sharing = groupBy(playable, ({ group, hash, markedAt }) => [group, hash, markedAt].join());
  return sharing.map((members) => jobFor(marks, members, again));
}
