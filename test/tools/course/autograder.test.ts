import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { chooseRubric } from '../../../tools/course/rubric/rubric-file';
import { resultsFor } from '../../../tools/course/systems/gradescope/autograder/grade';
import { unsure } from '../../../tools/marker/Result';
import { forEachItem, resultOf } from '../marker/samples';
import { game, markWith } from './classes';
import { fileOf, makeFolder } from './exports';

const DUE = '2026-02-09T23:59:00.000000-08:00';
const THREE_DAYS = '2026-02-12T10:00:00-08:00';
const ANA = { name: 'Ana Lee', email: 'ana@example.edu', sid: '12' };

/** The brief's scheme: 12 points, of which 7.2 are by hand. */
const rubricWith = (late: object) =>
  fileOf(
    'rubric.json',
    JSON.stringify({
      ...forEachItem(() => 0.6),
      byHand: [{ id: 'design', points: 7.2 }],
      late: { percent: 10, perDay: true, due: '2026-02-09 23:59-08:00', ...late },
    }),
  );

async function graded(rubric: string, created_at: string, user = {}, findings = {}): Promise<any> {
  const metadata = { created_at, assignment: { due_date: DUE }, users: [{ ...ANA, ...user }] };
  return resultsFor(resultOf('a', findings), await chooseRubric({ rubric }, ASSIGNMENTS), metadata);
}
const penaltyIn = ({ tests }: any) =>
  tests.find((test: any) => test.extra_data.id === 'late')?.score ?? 0;

test.each<[string, () => object, string, number]>([
  ['a share of all the points', () => ({}), THREE_DAYS, -3.6],
  ['a cap', () => ({ cap: 20 }), THREE_DAYS, -2.4],
  ['a grace period', () => ({ graceMinutes: 30 }), '2026-02-10T00:20:00-08:00', 0],
  [
    'an extension',
    () => ({ extensions: fileOf('more.csv', 'student,days\n12,2\n') }),
    THREE_DAYS,
    -1.2,
  ],
  ['more than was earned', () => ({}), '2026-02-14T10:00:00-08:00', -4.8],
])('the penalty with %s is what mark gives', async (_, late, time, penalty) => {
  const rubric = rubricWith(late());
  const results = await graded(rubric, time);
  const download = makeFolder({
    'submission_metadata.yml': `submission_1:\n  :submitters:\n  - :sid: 12\n  :created_at: ${time}\n`,
    'submission_1/index.html': game(),
  });
  const [{ score }] = (await markWith({ class: download, rubric })).submissions;
  expect(penaltyIn(results)).toBe(penalty);
  expect(score).toBeCloseTo(4.8 + penalty);
  expect(JSON.stringify(results)).not.toMatch(/design|awaiting/i);
  expect(results.output.includes('up to 1.2 more off')).toBe(penalty === -4.8);
});

test('a deadline with no zone gives way to Gradescope’s, and so does an extension given there', async () => {
  expect(penaltyIn(await graded(rubricWith({ due: '2026-02-01 12:00' }), THREE_DAYS))).toBe(-3.6);
  const own = { assignment: { due_date: '2026-02-11T23:59:00.000000-08:00' } };
  expect(penaltyIn(await graded(rubricWith({}), THREE_DAYS, own))).toBe(-1.2);
});

test('an unsure item has no score and no status, and is plainly open', async () => {
  const { score, output, tests } = await graded(
    rubricWith({}),
    DUE,
    {},
    { win: unsure('Not cleared.') },
  );
  const win = tests.find((test: any) => test.extra_data.id === 'win');
  expect([score, win.score, win.status]).toEqual([4.2, undefined, undefined]);
  expect([win.name, output]).toEqual([
    expect.stringContaining('awaiting the instructor'),
    expect.stringContaining('Awaiting the instructor: win.'),
  ]);
});
