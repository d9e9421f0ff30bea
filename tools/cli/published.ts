// Our own code as a student can get it, which the review and the search for copies leave out.
import { readOwn } from '../common/own-files';
import type { MarksFolder } from '../course/grading/MarksFolder';
import type { Given } from '../course/review/reading/own-work';
import type { Rubric } from '../course/rubric/Rubric';
import type { Published } from '../course/similarity/Copies';
import { exerciseFiles, givenFiles, modelFiles } from '../starter/given';
import type { Files } from '../submission/Files';
import { ASSIGNMENTS } from './assignments';

const BUILT = [
  'breaker.html',
  'assignment.html',
  'three-turns.html',
  'space-wars.html',
  'library.js',
];

const EVERY_ITEM = Object.fromEntries(ASSIGNMENTS[0].items.map(({ id }) => [id, 1]));

export async function givenTo(files: Files, rubric: Rubric): Promise<Given> {
  const assignment = ASSIGNMENTS.find(({ id }) => id === rubric.assignment)!;
  const handed = await givenFiles(assignment, files);
  return { handed, exercise: exerciseFiles(assignment, rubric.settings) };
}

export function published({ rubric }: MarksFolder): Published {
  return {
    exercises: ASSIGNMENTS.flatMap((assignment) => [
      exerciseFiles(assignment, assignment.id === rubric.assignment ? rubric.settings : {}),
      new Map(Object.entries(assignment.exercise.firstRelease ?? {})),
    ]),
    models: [
      ...ASSIGNMENTS.map((assignment) => modelFiles(assignment)),
      // The guide prints the answers to the optional stages too.
      exerciseFiles(ASSIGNMENTS[0], { lives: 3 }, { written: Infinity, points: EVERY_ITEM }),
      ...BUILT.map((file) => new Map([[`dist/${file}`, `${readOwn(`../${file}`)}`]])),
    ],
  };
}
