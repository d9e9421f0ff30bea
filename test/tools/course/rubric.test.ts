import { join } from 'node:path';
import { gradeOf } from '../../../tools/course/grading/Grade';
import { BRIEF_RUBRIC } from '../../../tools/course/rubric';
import { parseRubric, readRubric } from '../../../tools/course/rubric-file';
import { fail, forEachItem } from '../../../tools/course/fixed-checklist';
import { resultOf } from '../marker/samples';
import { useFolders } from '../run';

const makeFolder = useFolders();
const gradeWith = (text: string, late: boolean, handedInAt?: string, result = resultOf('ana')) =>
  gradeOf(
    { result, student: { id: '', name: '', late }, hash: '', handedInAt },
    [],
    parseRubric(text, ''),
  );

test('a rubric is read as a word processor leaves it', () => {
  const text = '\ufeff{ “win” : 2, “byHand”: [{ “id”: “design”, “points”: 1.5 },], }';
  expect(readRubric(join(makeFolder({ 'r.json': text }), 'r.json'))).toEqual({
    items: forEachItem((id) => (id === 'win' ? 2 : 1)),
    byHand: [{ id: 'design', title: 'design', points: 1.5 }],
  });
});

test('the brief’s scheme is out of 12', () => {
  expect(readRubric('brief')).toBe(BRIEF_RUBRIC);
  const student = { id: '', name: '', late: false };
  expect(gradeOf({ result: resultOf(''), student, hash: '' }, [], BRIEF_RUBRIC)).toMatchObject({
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
    ['{ "version": 2 }', /version must be 1/],
    ['{ "byHand": [{ "id": "win", "points": 1 }] }', /another line has the id "win"/],
    ['{ "byHand": [{ "id": "design" }] }', /a list of lines/],
    ['{ "late": { "percent": 10, "points": 1 } }', /either "percent" or "points"/],
    ['{ "late": { "points": 1, "due": "02/09/2026" } }', /a date and time/],
    ['{ "late": { "points": 1, "due": "2026-02-30 10:00" } }', /a date and time/],
  ].map(([text, message]) => ({ text: text as string, message })),
)('a rubric is refused with $message', ({ text, message }) => {
  expect(() => parseRubric(text, 'rubric.json')).toThrow(message);
});

test('a late penalty is flat or by the day, and never takes a score below zero', () => {
  const daily = '{ "late": { "points": 3, "perDay": true, "due": "2026-02-09 23:59Z" } }';
  expect(gradeWith('{ "late": { "percent": 25 } }', true).score).toBe(6);
  expect(gradeWith('{ "late": { "percent": 25 } }', false).score).toBe(8);
  expect(gradeWith(daily, false, '2026-02-09T23:59:59Z')).toMatchObject({
    score: 8,
    isLate: false,
  });
  expect(gradeWith(daily, false, '2026-02-10T00:00:00Z')).toMatchObject({ score: 5, isLate: true });
  expect(gradeWith(daily, false, '2026-03-01T00:00:00Z').score).toBe(0);
  expect(gradeWith(daily, true, undefined, resultOf('', { win: fail('') }))).toMatchObject({
    score: 7,
    awaiting: ['late'],
  });
});
