import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { gradeOf } from '../../../tools/course/grading/Grade';
import { marksCsv } from '../../../tools/course/reports/csv';
import type { Entry } from '../../../tools/course/grading/Entry';
import { folderNamer } from '../../../tools/course/reports/folder-names';
import { gradescopeResults } from '../../../tools/course/systems/gradescope/results';
import { classReport } from '../../../tools/course/reports/class-report';
import { renderFeedback } from '../../../tools/course/reports/feedback';
import { describeClass, describeResult } from '../../../tools/course/reports/terminal';
import { parseRubric } from '../../../tools/course/rubric/rubric-file';
import type { Rubric } from '../../../tools/course/rubric/Rubric';
import type { Decision } from '../../../tools/course/store/records';
import { fail, unsure } from '../../../tools/marker/Result';
import type { Result } from '../../../tools/marker/Result';
import { resultOf, forEachItem } from '../marker/samples';
import { useFolders } from '../run';
import { game, markWith } from './classes';

const makeFolder = useFolders();
let rubric: Rubric;
beforeAll(async () => {
  rubric = await parseRubric(
    '{ "version": 1, "win": 2.5, "loss": 0.5, } // halves',
    'rubric.json',
    ASSIGNMENTS,
  );
});
const mixed = resultOf('ana', { win: unsure('Not cleared.'), loss: fail('It rebounds.') });
const NASTY = '=<img src=x>\u001b[2J"';

function entryOf(result: Result, ...decisions: Partial<Decision>[]): Entry {
  const student = { id: result.name, name: result.name, late: false };
  const attempt = {
    result,
    student,
    hash: 'now',
    bases: {},
    system: 'plain',
    inClass: true,
  } as const;
  const usual = { keys: [], line: 'win', value: 1, comment: '', by: 'Kim', at: '', hash: 'now' };
  const made = decisions.map((each, id) => ({ ...usual, id: `${id}`, replaces: [], ...each }));
  return { attempt, grade: gradeOf(attempt, made, rubric) };
}

test('marks.csv keeps its columns, and a name is never a formula', () => {
  expect(marksCsv([entryOf(mixed)], rubric)).toBe(
    '\uFEFFname,window,paddle,bricks,brick-hit,paddle-hit,velocity,win,loss,score,pending_score,max_score,awaiting_instructor,reasons\n' +
      'ana,pass,pass,pass,pass,pass,pass,unsure,fail,6,2.5,9,win,win: Not cleared. | loss: It rebounds.\n',
  );
  expect(marksCsv([entryOf(resultOf(NASTY))], rubric)).toContain(`\n"'=<img`);
});

test('the class’s summary tells the marker’s doubts from the lines that are marked by hand', async () => {
  const byHand = await parseRubric(
    '{ "byHand": [{ "id": "design", "points": 2 }] }',
    'rubric.json',
    ASSIGNMENTS,
  );
  const entries = [mixed, resultOf('bo')].map((result) => {
    const { attempt } = entryOf(result);
    return { attempt, grade: gradeOf(attempt, [], byHand) };
  });
  expect(describeClass(entries).slice(-2)).toEqual([
    '2 submissions: 1 passing every item, 0 with a fail, 1 awaiting the instructor',
    'Lines are left for a tutor to mark in 2 of them.',
  ]);
});

test('the terminal flags the unsure, and is sent no control character', () => {
  const entries = [entryOf(mixed), entryOf(resultOf(NASTY, { win: fail(NASTY) }))];
  for (const lines of [describeClass(entries), entries.flatMap(describeResult)]) {
    expect(lines.join('\n')).toMatch(/Not cleared. \(awaiting the instructor\)/);
    expect(lines.join('\n')).not.toContain('\u001b');
  }
});

test('Gradescope is told that an unsure item is not a fail', () => {
  const [win, loss] = (gradescopeResults(entryOf(mixed)) as any).tests.slice(6);
  expect(loss).toMatchObject({
    score: 0,
    max_score: 0.5,
    status: 'failed',
    output: 'It rebounds.',
  });
  expect([win.score, win.status]).toEqual([undefined, undefined]);
  expect(win).toMatchObject({
    max_score: 2.5,
    output: expect.stringMatching(/awaiting the instructor/),
  });
});

test('the report has the unsure first, and keeps names as text', async () => {
  const out = makeFolder();
  const ports = makeFolder({
    '<img src=x>.html': game('win:fail'),
    'ana.html': game('win:unsure'),
  });
  await markWith({ class: ports, out });
  const report = readFileSync(join(out, 'report.html'), 'utf8');
  expect(report).not.toContain('<img src=x');
  expect(report.indexOf('>ana.html<')).toBeLessThan(report.indexOf('img src=x'));
  expect(report).toContain('2 submissions marked; 1 awaiting the instructor');
});

const feedbackOf = (entry: Entry) => renderFeedback({ ...entry, pictures: {}, onCode: [] });
const reportOf = (entries: Entry[]) =>
  classReport(entries, rubric, ({ attempt }) => attempt.result.name);
const outputsOf = (entry: Entry) => [
  marksCsv([entry], rubric),
  JSON.stringify(gradescopeResults(entry)),
  describeResult(entry).join('\n'),
];

test('a decision shows in every output, as text', () => {
  const entry = entryOf(mixed, { value: 0.5, comment: 'Slow <b>' });
  expect(entry.grade).toMatchObject({ score: 7.25, pendingScore: 0, awaiting: [] });
  for (const output of [...outputsOf(entry), reportOf([entry])]) {
    expect(output).toContain('Kim gave 1.25 of 2.5: Slow ');
  }
  expect(feedbackOf(entry)).toMatch(/1.25 of 2.5.*Slow &lt;b>.*Kim/);
  expect(feedbackOf(entry) + reportOf([entry])).not.toContain('Slow <b>');
});

test('one cause for a whole submission is said once', () => {
  const cause = 'It holds no page.';
  const entry = entryOf({
    ...resultOf(
      'bo',
      forEachItem(() => unsure(cause)),
    ),
    cause,
  });
  for (const output of [...outputsOf(entry), feedbackOf(entry)])
    expect(output.split(cause)).toHaveLength(2);
});

test('the report of 4,000 students with long comments stays under 5 MB, and links to each', () => {
  const entries = Array.from({ length: 4000 }, (_, index) =>
    entryOf({ ...mixed, name: `Student #${index}` }, { comment: 'Slow. '.repeat(500) }),
  );
  const report = reportOf(entries);
  expect(Buffer.byteLength(report)).toBeLessThan(5_000_000);
  expect(report).toContain('href="Student%20%233999/feedback.html"');
});

test('no two submissions share a folder, none leaves the output, and Windows can make each', () => {
  expect(
    ['Ana', 'ana', '../up', 'marks.csv', 'CON', 'nul.zip', 'breaker-store'].map(folderNamer()),
  ).toEqual(['Ana', 'ana-2', '_._up', 'marks.csv-2', 'CON_', 'nul_.zip', 'breaker-store-2']);
});

test('a long name keeps both of its ends', () => {
  const [ana, bo] = ['ana', 'bo'].map((user) => `${'作业'.repeat(40)}-${user}`).map(folderNamer());
  expect([ana, bo]).toEqual([expect.stringMatching(/^作业.*-ana$/), expect.stringMatching(/-bo$/)]);
  expect(Buffer.byteLength(ana)).toBeLessThanOrEqual(120);
});
