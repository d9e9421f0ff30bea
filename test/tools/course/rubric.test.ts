import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { gradeOf } from '../../../tools/course/grading/Grade';
import { chooseRubric, parseRubric } from '../../../tools/course/rubric/rubric-file';
import { fail } from '../../../tools/marker/Result';
import { ITEM_IDS, resultOf } from '../marker/samples';
import { useFolders } from '../run';

const HOUR = 60 * 60 * 1000;
const makeFolder = useFolders();
const parse = (text: string) => parseRubric(text, 'rubric.json', ASSIGNMENTS);
/** The rubric of a folder that holds it and the files that it names. */
const read = (text: string, files = {}) =>
  chooseRubric(
    { rubric: join(makeFolder({ 'rubric.json': text, ...files }), 'rubric.json') },
    ASSIGNMENTS,
  );
const work = (result = resultOf('ana')) => {
  return { result, student: { id: 'u1', name: 'Ana Lee', late: false }, hash: '', bases: {} };
};
const gradeWith = async (text: string, lateBy: number | null, result?) =>
  gradeOf(work(result), [], await parse(text), { lateBy });

test('a rubric is read as a word processor leaves it', async () => {
  const text = '\ufeff{ “win” :\u00a002 “byHand” [{ “id”: “design”,, “points”: 1.5 },], } // “';
  const { items, byHand } = await read(text);
  expect(items.map(({ id, points }) => [id, points])).toEqual(
    ITEM_IDS.map((id) => [id, id === 'win' ? 2 : 1]),
  );
  expect(byHand).toEqual([{ id: 'design', title: 'design', points: 1.5 }]);
});

test('the brief’s scheme is out of 12', async () => {
  expect(gradeOf(work(), [], await chooseRubric({ rubric: 'brief' }, ASSIGNMENTS))).toMatchObject({
    score: 4.8,
    maxScore: 12,
    awaiting: ['repetition', 'design', 'additional', 'extension', 'milestone'],
  });
});

test.each(
  [
    ['{ "wim": 2 }', /"wim" is not one of window, /],
    ['{ "win": "2" }', /a number of points/],
    ['{ "win": -1 }', /0 or more/],
    ['{ "win": 1,5 }', /rubric.json:1:12: /],
    ['[1]', /not a rubric/],
    ['{\n"win": two }', /rubric.json:2:/],
    ['{"win":2,"win":5}', /1:10: "win" is given twice/],
    ['['.repeat(20_000), /nested deeper/],
    ['{ "win": 2', /cut off/],
    ['{ "assignment": "pong" }', /1:17: "assignment" must be one of breaker, /],
    ['{ "settings": { "paddle": 60 } }', /"paddle" is not one of fieldWidth, .*paddleWidth/],
    ['{ "settings": { "lives": 1.5 } }', /"lives" must be a whole number from 1 to/],
    ['{ "settings": { "background": "blue" } }', /a colour such as "#000000"/],
    ['{ "checks": [{ "file": "none.ts" }] }', /there is no file .*none.ts/],
    ['{ "byHand": [{ "id": "m", "points": 1, "from": "..\\marks" }] }', /backslash/],
    [
      '{ "byHand": [{ "id": "a", "points": 1, "levels": [{ "description": "", "points": 2 }] }] }',
      /at most 1,/,
    ],
    ['{ "version": 2 }', /version must be 1/],
    ['{ "byHand": [{ "id": "win", "points": 1 }] }', /another line has the id "win"/],
    ['{ "byHand": [{ "id": "design" }] }', /a list of lines/],
    ['{ "late": { "percent": 10, "points": 1 } }', /either "percent" or "points"/],
    ['{ "late": { "points": 1, "due": "02/09/2026" } }', /a date and time/],
    ['{ "late": { "points": 1, "due": "2026-02-30 10:00" } }', /a date and time/],
  ].map(([text, message]) => ({ text: text as string, message })),
)('a rubric is refused with $message', async ({ text, message }) => {
  await expect(parse(text)).rejects.toThrow(message);
});

test('a late penalty is flat or by the day, and never takes a score below zero', async () => {
  const daily = '{ "late": { "points": 3, "perDay": true, "due": "2026-02-09 23:59Z" } }';
  const after = async (time: string) =>
    gradeWith(daily, Math.max(0, Date.parse(time) - Date.parse((await parse(daily)).late!.due!)));
  expect((await gradeWith('{ "late": { "percent": 25 } }', null)).score).toBe(6);
  expect((await gradeWith('{ "late": { "percent": 25 } }', 0)).score).toBe(8);
  expect(await after('2026-02-09T23:59:59Z')).toMatchObject({ score: 8, isLate: false });
  expect(await after('2026-02-10T00:00:00Z')).toMatchObject({ score: 5, isLate: true });
  expect((await gradeWith(daily, 500 * HOUR)).score).toBe(0);
  expect(await gradeWith(daily, null, resultOf('', { win: fail('') }))).toMatchObject({
    score: 7,
    awaiting: ['late'],
  });
});

test('a grace period forgives only work within it, and a cap limits the penalty', async () => {
  const late = '{ "late": { "percent": 10, "perDay": true, "graceMinutes": 60, "cap": 25 } }';
  const grades = await Promise.all(
    [1, 1.01, 24.5, 200].map((hours) => gradeWith(late, hours * HOUR)),
  );
  expect(grades.map(({ score }) => score)).toEqual([8, 7.2, 6.4, 6]);
  const flat = await gradeWith('{ "late": { "points": 1, "graceMinutes": 5 } }', null);
  expect(flat.awaiting).toEqual(['late']);
});

describe('a table of extensions', () => {
  const RUBRIC =
    '{ "late": { "points": 1, "perDay": true, "due": "2026-02-09 17:00+11:00", "extensions": "more.csv" } }';
  const withTable = (table: string) => read(RUBRIC, { 'more.csv': table });

  test.each([
    ['student,days\nU1,2', 7],
    ['\ufeffStudent;Days;Why\r\n\r\nana lee;2,5;"ill; note"\r\n', 8],
    ['student,due\nana@uni.edu,2026-02-11', 7],
    ['student,due\nu1,2026-02-12 05:00', 8],
    ['student,due\nu1,2026-02-11 17:00Z', 7],
    ['student,days\nu2,9', 5],
  ])('%j leaves work that is 2.5 days late with %d', async (table, score) => {
    const known = { lateBy: 60 * HOUR, otherIds: ['Ana@uni.edu'] };
    expect(gradeOf(work(), [], await withTable(table), known).score).toBe(score);
  });

  test.each([
    ['id,days\nu1,2', /a column headed student/],
    ['student,days\nu1,two', /more.csv: the row "u1, two" needs a number of days/],
    ['student,days\nu1,2,5', /a cell too many/],
    ['student,days\nu1,2\nU1,3', /"U1, 3" names a student for the second time/],
    ['student,due\nu1,11/02/2026', /a date and time/],
    ['student,due\nu1,2026-02-01', /after the class’s deadline/],
  ])('%j is refused', async (table, message) => {
    await expect(withTable(table)).rejects.toThrow(message);
  });
});
