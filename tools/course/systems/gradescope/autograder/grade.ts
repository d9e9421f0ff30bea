// Marks the one submission on Gradescope's machine.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Marker } from '../../../../marker/Marker';
import type { Result } from '../../../../marker/Result';
import { openPath } from '../../../../submission/open';
import { hasZone, msOf, overdue } from '../../../facts/times';
import { writeWhole } from '../../../files';
import { gradeOf, rounded, type Circumstances, type Grade } from '../../../grading/Grade';
import { basesOf, criteriaOf, type Assignments } from '../../../rubric/criteria';
import type { Rubric } from '../../../rubric/Rubric';
import { RubricSchema } from '../../../store/records';
import { gradescopeResults } from '../results';

const Text = v.pipe(v.nullish(v.union([v.string(), v.number()]), ''), v.transform(String));
const Due = v.nullish(v.object({ due_date: Text }));
const MetadataSchema = v.object({
  created_at: Text,
  assignment: Due,
  users: v.optional(v.array(v.object({ name: Text, email: Text, sid: Text, assignment: Due })), []),
});
type Metadata = v.InferOutput<typeof MetadataSchema>;

const readJson = (file: string): unknown =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};

/** The rubric's deadline counts as it does for `breaker mark`, unless it has no zone and Gradescope has one. */
function latenessOf({ created_at, assignment, users }: Metadata, due = ''): Circumstances {
  const usual = assignment?.due_date ?? '';
  // A student with an extension on Gradescope has a deadline of their own, and a group gets its latest.
  const own = users
    .flatMap((user) => user.assignment?.due_date ?? [])
    .filter((each) => msOf(each) > msOf(usual));
  const times = [hasZone(due) ? due : usual || due, ...own]
    .filter((deadline) => deadline && created_at)
    .map((deadline) =>
      overdue(hasZone(deadline) ? created_at : created_at.slice(0, 19), deadline)!,
    );
  return { lateBy: times.length > 0 ? Math.min(...times) : 0, isExtended: own.length > 0 };
}

/** What Gradescope is told of a result. `given` is its submission_metadata.json. */
export function resultsFor(result: Result, rubric: Rubric, given: unknown): object {
  const metadata = v.parse(MetadataSchema, given);
  const student = { id: '', name: '', late: false };
  const attempt = {
    result,
    student,
    hash: '',
    bases: basesOf(rubric),
    system: 'gradescope',
    inClass: true,
  } as const;
  const otherIds = metadata.users.flatMap(({ name, email, sid }) => [
    name,
    email,
    email.split('@')[0]!,
    sid,
  ]);
  const circumstances = { ...latenessOf(metadata, rubric.late?.due), otherIds };
  // The hand lines stay in the rubric, because a percentage is one of all the points.
  const grade = gradeOf(attempt, [], rubric, circumstances);
  const lines = grade.lines.filter(({ kind }) => kind !== 'hand');
  const awaiting = lines.filter(({ awaitsPerson }) => awaitsPerson).map(({ id }) => id);

  // A penalty never takes a score below zero, so some of it may have to wait for the hand lines.
  const carried = Object.fromEntries(rubric.byHand.map(({ id }) => [id, { share: 1, reason: '' }]));
  const penaltyIn = (some: Grade): number =>
    some.lines.find(({ kind }) => kind === 'late')?.points ?? 0;
  const rest = rounded(
    penaltyIn(grade) - penaltyIn(gradeOf(attempt, [], rubric, { ...circumstances, carried })),
  );
  const owed = `The late penalty takes up to ${rest} more off the points that are given by hand.`;
  const notes = [...result.notes, ...(rest > 0 ? [owed] : [])];
  return gradescopeResults({
    attempt: { ...attempt, result: { ...result, notes } },
    grade: { ...grade, lines, awaiting },
  });
}

/** `root` is Gradescope's /autograder. */
export async function gradeOnGradescope(root: string, assignments: Assignments): Promise<void> {
  const rubric = v.parse(RubricSchema, readJson(join(root, 'source', 'rubric.json')));
  const marker = new Marker({ jobs: 1, pictures: false });
  try {
    // With no browser the run fails, and Gradescope says so. That is truer than any score.
    await marker.start();
    const { result } = await marker.mark(
      { name: 'submission', open: () => openPath(join(root, 'submission')) },
      criteriaOf(rubric, assignments),
    );
    const results = resultsFor(result, rubric, readJson(join(root, 'submission_metadata.json')));
    await writeWhole(
      join(root, 'results', 'results.json'),
      `${JSON.stringify(results, null, 2)}\n`,
    );
  } finally {
    await marker.close();
  }
}
