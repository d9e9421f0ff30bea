// Marks the one submission on Gradescope's machine.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Marker } from '../../../../marker/Marker';
import { openPath } from '../../../../submission/open';
import { writeWhole } from '../../../files';
import { basesOf, criteriaOf, type Assignments } from '../../../rubric/criteria';
import { gradeOf } from '../../../grading/Grade';
import { gradescopeResults } from '../results';
import { RubricSchema } from '../../../store/records';

const Due = v.nullish(v.object({ due_date: v.nullish(v.string()) }));
const MetadataSchema = v.object({
  created_at: v.optional(v.string()),
  assignment: Due,
  users: v.optional(v.array(v.object({ assignment: Due })), []),
});

const readJson = (file: string): unknown =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};

/** `root` is Gradescope's /autograder. */
export async function gradeOnGradescope(root: string, assignments: Assignments): Promise<void> {
  const rubric = v.parse(RubricSchema, readJson(join(root, 'source', 'rubric.json')));
  const metadata = v.parse(MetadataSchema, readJson(join(root, 'submission_metadata.json')));
  // A student with an extension has a deadline of their own, and a group gets its latest.
  const deadlines = [metadata, ...metadata.users].flatMap(
    ({ assignment }) => assignment?.due_date ?? [],
  );
  const [due] = [...deadlines, rubric.late?.due ?? []]
    .flat()
    .sort((a, b) => Date.parse(b) - Date.parse(a));

  const marker = new Marker({ jobs: 1, pictures: false });
  try {
    // With no browser the run fails, and Gradescope says so. That is truer than any score.
    await marker.start();
    const { result } = await marker.mark(
      {
        name: 'submission',
        open: () => openPath(join(root, 'submission')),
      },
      criteriaOf(rubric, assignments),
    );
    const student = { id: '', name: '', late: false };
    const attempt = {
      result,
      student,
      hash: '',
      bases: basesOf(rubric),
      handedInAt: metadata.created_at,
      system: 'gradescope',
      inClass: true,
    } as const;
    const lateBy = Math.max(0, Date.parse(metadata.created_at ?? '') - Date.parse(due ?? '') || 0);
    const grade = gradeOf(attempt, [], rubric, { lateBy });
    const results = JSON.stringify(gradescopeResults({ attempt, grade }), null, 2);
    await writeWhole(join(root, 'results', 'results.json'), `${results}\n`);
  } finally {
    await marker.close();
  }
}
