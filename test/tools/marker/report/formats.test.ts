import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, unsure } from '../../../../tools/marker/checklist';
import { marksCsv } from '../../../../tools/marker/report/csv';
import { folderNames, OutFolder } from '../../../../tools/marker/report/OutFolder';
import { parseRubric } from '../../../../tools/marker/report/rubric';
import { describeClass, describeResult } from '../../../../tools/marker/report/terminal';
import { useFolders } from '../../run';
import { resultOf } from '../samples';

const makeFolder = useFolders();
const rubric = parseRubric('{ "version": 1, "win": 2.5, "loss": 0.5, } // halves', 'rubric.json');
const mixed = resultOf('ana', { win: unsure('Not cleared.'), loss: fail('It rebounds.') });
const NASTY = '=<img src=x>\u001b[2J"';

test('marks.csv keeps its columns, and a name is never a formula', () => {
  expect(marksCsv([mixed], rubric)).toBe(
    '\uFEFFname,window,paddle,bricks,brick-hit,paddle-hit,velocity,win,loss,score,pending_score,max_score,awaiting_instructor,reasons\n' +
      'ana,pass,pass,pass,pass,pass,pass,unsure,fail,6,2.5,9,win,win: Not cleared. | loss: It rebounds.\n',
  );
  expect(marksCsv([resultOf(NASTY)], rubric)).toContain(`\n"'=<img`);
});

test('the terminal flags the unsure, and is sent no control character', () => {
  const results = [mixed, resultOf(NASTY, { win: fail(NASTY) })];
  for (const lines of [
    describeClass(results, rubric),
    results.flatMap((each) => describeResult(each, rubric)),
  ]) {
    expect(lines.join('\n')).toMatch(/Not cleared. \(awaiting the instructor\)/);
    expect(lines.join('\n')).not.toContain('\u001b');
  }
});

test('each result is on disk as soon as it is added, with the unsure first in the report', () => {
  const folder = makeFolder();
  const read = (...path: string[]) => readFileSync(join(folder, ...path), 'utf8');
  const out = new OutFolder(folder, [NASTY, 'ana', 'never marked'], rubric);
  out.add(0, { result: resultOf(NASTY, { win: fail(NASTY) }), pictures: { window: 'AAAA' } });
  out.add(1, { result: mixed, pictures: {} });

  expect(readdirSync(folder).sort()).toEqual([
    '=_img src=x__[2J_',
    'ana',
    'marks.csv',
    'report.html',
  ]);
  const report = read('report.html');
  expect(report).not.toContain('<img src=x');
  expect(report.indexOf('>ana<')).toBeLessThan(report.indexOf('img src=x'));
  expect(report).toContain('2 submissions marked, of 3; 1 awaiting the instructor');
  const [win, loss] = JSON.parse(read('ana', 'results.json')).tests.slice(6);
  expect(loss).toMatchObject({
    score: 0,
    max_score: 0.5,
    status: 'failed',
    output: 'It rebounds.',
  });
  expect(win).toMatchObject({
    score: 0,
    max_score: 2.5,
    output: expect.stringMatching(/awaiting the instructor/),
  });
  expect(win.status).not.toBe('failed');
});

test('no two submissions share a folder, and none leaves the output', () => {
  expect(folderNames(['Ana', 'ana', '../up', 'marks.csv'])).toEqual([
    'Ana',
    'ana-2',
    '_._up',
    'marks.csv-2',
  ]);
});

test.each([
  ['{ "wim": 2 }', /names "wim". The items are window, /],
  ['{ "win": "2" }', /a number of points/],
  ['{ "win": -1 }', /0 or more/],
  ['[1]', /not a rubric/],
  ['{\n"win" 2 }', /see line 2/],
])('the rubric %j is refused', (text, message) => {
  expect(() => parseRubric(text, 'rubric.json')).toThrow(message);
});
