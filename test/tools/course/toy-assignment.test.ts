// An assignment that the tools have never heard of goes from marking, through the store, to an export.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportGrades } from '../../../tools/course/export/export-command';
import type { BatchMarker } from '../../../tools/course/marking/Batch';
import { markCommand } from '../../../tools/course/marking/mark-command';
import type { Assignment } from '../../../tools/marker/Assignment';
import { itemsOf, settingsOf, type Venue } from '../../../tools/marker/Checklist';
import { carryOut } from '../../../tools/marker/driver/carry-out';
import { Driver } from '../../../tools/marker/driver/Driver';
import { gather } from '../../../tools/marker/gather';
import { Evidence } from '../../../tools/marker/judge/Evidence';
import type { Item } from '../../../tools/marker/Item';
import { judge } from '../../../tools/marker/judge/judge';
import { openSubmission } from '../../../tools/submission/open';
import { resultOf } from '../marker/samples';
import { columnIn, makeFolder } from './exports';

const counts: Item = {
  id: 'counts',
  title: 'Space counts up',
  settings: ['step'],
  unseen: 'It was not seen to count.',
  async play(game) {
    await game.press(' ');
    const [count] = game.words;
    return count === `${game.settings.step}`
      ? game.pass('It did.')
      : game.fail(`It said ${count}.`);
  },
};

const resets: Item = {
  id: 'resets',
  title: 'R starts again',
  unseen: 'It was not seen to start again.',
  async play(game) {
    await game.press(' ');
    await game.press('r');
    return game.words[0] === '0' ? game.pass('It did.') : game.fail('It did not.');
  },
};

const counter = (...items: Item[]): Assignment => ({
  id: 'counter',
  version: 1,
  title: 'Counter',
  script: 'counter.js',
  settings: { step: { usual: 1, least: 1, most: 9, about: 'What Space adds' } },
  items,
  trials: {
    run: async (venue) =>
      new Evidence(await venue.run({ trial: 'look', attempt: 0, seed: 0, work: 1e4 })),
    carryOut: async () => {},
    start: async () => true,
    find: () => undefined,
  },
  rubric: { pointsPerItem: 1, byHand: [] },
});

const SHAPE = { x: 9, y: 9, w: 9, h: 9, kind: 'fill', paint: '#fff', alpha: 1, scale: 1 };

/** A submission says what each key does to its count: it adds a number, or multiplies by 0. */
function pageOf(keys: Record<string, number>): any {
  let [count, frames] = [0, 0];
  const nothing = () => {};
  const press = (key: string) => (count = keys[key] === 0 ? 0 : count + (keys[key] ?? 0));
  return {
    hands: { press, release: nothing },
    incidents: { dialogs: [], errorCount: 0, lastError: '' },
    work: 0,
    next: async () => ({
      ...{ seconds: ++frames / 60, painted: true, width: 400, pixelsPerUnit: 1 },
      ...{ shapes: [SHAPE], outside: [], captions: [], pageLines: [`${count}`] },
    }),
    readPage: () => [`${count}`],
    ...{ picture: nothing, keepPixels: nothing, settle: nothing },
  };
}

/** The marker's own driver and judge, on a page that needs no browser. */
const marker: BatchMarker = {
  start: async () => {},
  async mark(submission, criteria) {
    const { trials, items } = criteria.checklist;
    const files = await openSubmission(submission);
    const keys = JSON.parse(String(await files.read(files.paths[0])));
    files.close();
    const run: Venue['run'] = async (plan) => {
      const seen: any[] = [{ type: 'overview', canvas: true, shapes: 1, menu: false, words: [] }];
      const whole = { ...plan, settings: settingsOf(criteria), pictures: false };
      const driver = new Driver(pageOf(keys), whole, trials, (each) => seen.push(each));
      await driver.frame();
      await carryOut(driver, trials, items);
      return [...seen, { type: 'done', work: 0 }];
    };
    const venue = { url: '', files, used: [], replaceFiles: async () => {}, run };
    const findings = judge(itemsOf(criteria), await gather(venue, criteria));
    const wanted = Object.fromEntries(criteria.items.map((id) => [id, findings[id]]));
    return { result: { ...resultOf(submission.name), items: wanted, details: {} }, pictures: {} };
  },
};

test('a new assignment is marked and exported, and one more item is one more entry in its list', async () => {
  const download = makeFolder({
    'ana_1_11_index.html': '{ " ": 2, "r": 0, "d": -2 }',
    'bo_2_12_index.html': '{ " ": 1, "r": 0 }',
    'cy_3_13_index.html': '{ " ": 2 }',
  });
  const folder = makeFolder({
    'rubric.json': '{ "settings": { "step": 2 }, "counts": 2, "checks": [{ "file": "down.ts" }] }',
    'down.ts': `export default async (game) => {
      await game.press('d');
      return game.words[0] === '-2' ? game.pass('It did.') : game.fail('It did not.');
    };`,
    'roster.csv':
      'Student,ID,Section,Counter (7)\nPoints Possible,,,12\nAna,1,A,\nBo,2,A,\nCy,3,A,\n',
  });
  const [out, rubric, roster] = ['marks', 'rubric.json', 'roster.csv'].map((name) =>
    join(folder, name),
  );
  const quiet = (['log', 'error'] as const).map((name) =>
    jest.spyOn(console, name).mockImplementation(),
  );
  const gradesWith = async (assignment: Assignment) => {
    await markCommand([], { class: download, out, rubric, yes: true }, [assignment], marker);
    await exportGrades(out, { to: 'canvas', roster, out: folder }, [assignment]);
    return columnIn(readFileSync(join(folder, 'grades.csv'), 'utf8'), 'Counter (7)').slice(1);
  };
  expect(await gradesWith(counter(counts))).toEqual(['12', '0', '8']);
  expect(await gradesWith(counter(counts, resets))).toEqual(['12', '3', '6']);
  for (const spy of quiet) spy.mockRestore();
});
