// For any order of downloads, worksheets, decisions and merges, each exported grade is that of the
// student's true latest attempt, or is held.
import { cpSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { takeRoster } from '../../../tools/course/rosters/roster';
import { settle } from '../../../tools/course/rosters/settle';
import { game, markWith, moodleFile } from './classes';
import { columnIn, exported, fileOf, makeFolder, opened, uploads, zipMadeAt } from './exports';
import { tutor } from './tutors';

/** Students hand in on the 8th, 11th or 14th, an hour apart. The instructor looks a day after each. */
const ROUNDS = [0, 1, 2];
const dayOf = (round: number) => String(8 + 3 * round).padStart(2, '0');
const lookedAt = (round: number) => `2026-02-${String(9 + 3 * round).padStart(2, '0')}T12:00`;
const DAYS_LATE = [0, 2, 5];
/** Each round's work has its own verdicts, and a tutor gives it its own share of `design`. */
const VERDICTS = ['win:fail loss:fail', '', 'win:fail'];
const ITEM_POINTS = [6, 8, 7];
const SHARES = [0.25, 0.5, 1];
const trueGrade = (round: number) => ITEM_POINTS[round] + 4 * SHARES[round] - DAYS_LATE[round] / 10;
const RUBRIC = `{ "byHand": [{ "id": "design", "points": 4 }],
  "late": { "points": 0.1, "perDay": true, "due": "2026-02-09 23:59" } }`;

/** Each student's last round so far, if they have handed in. */
type Latest = (number | undefined)[];
const SYSTEMS = {
  moodle: {
    file: (id: number) => moodleFile(`S${id}`, id, 'index.html'),
    heading: 'Grade',
    head: 'Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)',
    row: (id: number, round?: number) =>
      round === undefined
        ? `Participant ${id},S${id},No submission,,12,-`
        : `Participant ${id},S${id},Submitted for grading${round ? ` - ${DAYS_LATE[round] - 1} days 9 hours late` : ''},,12,${dayOf(round)} February 2026 ${5 + id}:00 AM`,
  },
  canvas: {
    file: (id: number, round: number) =>
      `s_${round ? 'LATE_' : ''}${id}_${9000 + 100 * round + id}_index.html`,
    heading: 'Task (1)',
    head: 'Student,ID,Section,Task (1)\nPoints Possible,,,12',
    row: (id: number) => `S${id},${id},A,`,
  },
  blackboard: {
    file: (id: number, round: number) =>
      `Task_${id}_attempt_2026-02-${dayOf(round)}-09-00-00_index.html`,
    heading: 'Task [Total Pts: 12 Score] |1',
    head: 'Last Name,First Name,Username,Student ID,Task [Total Pts: 12 Score] |1',
    row: (id: number) => `S,S,${id},,`,
  },
};

const step = fc.record({
  act: fc.constantFrom('download', 'download', 'sheet', 'decide', 'merge'),
  copy: fc.constantFrom(0, 1),
  round: fc.constantFrom(...ROUNDS),
  isUnzipped: fc.boolean(),
});
const term = fc.record({
  to: fc.constantFrom('moodle', 'moodle', 'moodle', 'canvas', 'blackboard'),
  // A Moodle that dates each upload, by a clock that is so many hours ahead of the worksheet's.
  serverHours: fc.constantFrom(undefined, 0, -5, 10),
  // The first student hands in every time, and the second at least once, so every download has two.
  handIns: fc
    .array(fc.subarray(ROUNDS), { minLength: 3, maxLength: 3 })
    .map(([second, ...others]) => [ROUNDS, [0, ...second], ...others]),
  first: fc.constantFrom(...ROUNDS),
  steps: fc.array(step, { minLength: 2, maxLength: 6 }),
  last: fc.constantFrom(...ROUNDS),
});

/** A careful tutor, who judges the work in front of them and knows which of two attempts is later. */
async function decideAll(folder: string, to: string) {
  const kim = tutor('Kim', folder);
  const roundOf = (key: string, hash: string) => {
    const { items } = kim.store.attemptsOf(key).find((each) => each.hash === hash)!.result;
    return ITEM_POINTS.indexOf(
      Object.values(items).filter(({ verdict }) => verdict === 'pass').length,
    );
  };
  for (const key of kim.store.keys) {
    for (const { about, choices } of kim.store.row(key)!.grade.holds) {
      const answers = choices.map(({ answer }) => answer);
      const answer = about.startsWith('order')
        ? answers.sort((a, b) => roundOf(key, b) - roundOf(key, a))[0]
        : about === 'canvas-policy' && 'breaker';
      if (answer) await settle(kim.store, { key, about, answer, by: 'Kim' });
    }
    const round = roundOf(key, kim.store.row(key)!.attempt.hash);
    await kim.score(key, 'design', SHARES[round]);
    // Canvas shows the days to the tutor, and not in its files.
    if (to === 'canvas' && round > 0) await kim.score(key, 'late', DAYS_LATE[round]);
  }
}

test('each exported grade is that of the true latest attempt, or is held', async () => {
  const outcomes = { exported: 0, held: 0 };
  const rubric = fileOf('rubric.json', RUBRIC);
  const property = fc.asyncProperty(
    term,
    async ({ to, serverHours, handIns, first, steps, last }) => {
      // Then the worksheets are fresh copies, whose own dates say nothing.
      const hasUploadTimes = to === 'moodle' && serverHours !== undefined;
      const savedAt = (round: number) => (hasUploadTimes ? new Date() : new Date(lookedAt(round)));
      const uploadTime = (id: number, round: number) =>
        `2026-02-${dayOf(round)}T${String(5 + id + serverHours!).padStart(2, '0')}:00:20`;
      const { file, head, row, heading } = SYSTEMS[to];
      const latestBy = (round: number): Latest =>
        handIns.map((own) => own.findLast((each) => each <= round));
      const sheetOf = (round: number) =>
        [head, ...latestBy(round).map((own, at) => row(at + 1, own))].join('\n');
      const dated = (path: string, round: number) => (utimesSync(path, 0, savedAt(round)), path);
      const downloadOf = (round: number, isUnzipped: boolean) => {
        const entries = latestBy(round).flatMap((own, at) =>
          own === undefined
            ? []
            : [[file(at + 1, own), game(VERDICTS[own]), uploadTime(at + 1, own)]],
        );
        if (hasUploadTimes) return uploads(entries, isUnzipped);
        if (!isUnzipped) return zipMadeAt(lookedAt(round), Object.fromEntries(entries));
        const folder = makeFolder(Object.fromEntries(entries));
        for (const [path] of entries) dated(join(folder, path), round);
        return folder;
      };

      const copies = [makeFolder(), makeFolder()];
      const merge = (from: number) =>
        cpSync(join(copies[from], 'breaker-store'), join(copies[1 - from], 'breaker-store'), {
          recursive: true,
          force: false,
        });
      await markWith({ class: downloadOf(first, false), out: copies[0], rubric });
      merge(0);
      for (const { act, copy, round, isUnzipped } of steps) {
        const out = copies[copy];
        if (act === 'download') await markWith({ class: downloadOf(round, isUnzipped), out });
        if (act === 'sheet')
          await takeRoster(opened(out), {
            roster: dated(fileOf('sheet.csv', sheetOf(round)), round),
          });
        if (act === 'decide') await decideAll(out, to);
        if (act === 'merge') merge(copy);
      }
      merge(1);
      // The final pass is left out of some terms, so that decisions on earlier attempts reach the export.
      if (steps.length % 3 > 0) await decideAll(copies[0], to);
      const { grades } = await exported(
        copies[0],
        to,
        sheetOf(last),
        undefined,
        undefined,
        savedAt(last),
      );

      // Only Moodle's sheet shows hand-ins. The truth is the latest round that any file has shown.
      const shown = steps.filter(
        ({ act }) => act === 'download' || (act === 'sheet' && to === 'moodle'),
      );
      const truth = latestBy(
        Math.max(first, to === 'moodle' ? last : 0, ...shown.map(({ round }) => round)),
      );
      for (const [at, cell] of columnIn(grades, heading).slice(-handIns.length).entries()) {
        if (cell !== '') expect(Number(cell)).toBeCloseTo(trueGrade(truth[at]!));
        if (truth[at] !== undefined) outcomes[cell === '' ? 'held' : 'exported']++;
      }
    },
  );
  await fc.assert(property, {
    seed: 19,
    numRuns: 30,
  });
  // Holding everybody would pass too, and so would a class in which nothing is ever in doubt.
  expect(Math.min(outcomes.exported, outcomes.held)).toBeGreaterThan(12);
}, 600_000);
