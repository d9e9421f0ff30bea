import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import {
  causesOfFails,
  commentsInUse,
  tutorsMeans,
} from '../../../tools/course/review/page/tallies';
import { summaryOf } from '../../../tools/course/review/views';
import { useFolders } from '../run';
import { csvRows, game, markWith, moodleFile } from './classes';
import { tutor } from './tutors';

const makeFolder = useFolders();
const ANA = 'plain:ana.html';

async function markedClass(rubric?: string) {
  const options = { class: makeFolder({ 'ana.html': game('win:unsure') }), out: makeFolder() };
  await markWith({ ...options, rubric: rubric && join(makeFolder({ rubric }), 'rubric') });
  return options;
}

test('a decision can be changed, and undone step by step', async () => {
  const kim = tutor('Kim', (await markedClass()).out);
  await kim.score(ANA, 'win', 1);
  await kim.comment(ANA, 'win', 'Just.');
  await kim.score(ANA, 'win', 0.5);
  const seen = [];
  for (let step = 0; step < 3; step++) {
    const { points, decisions } = kim.lineOf(ANA, 'win');
    seen.push([points, ...decisions.map(({ comment }) => comment)]);
    await kim.undo(ANA);
  }
  expect(seen).toEqual([
    [0.5, 'Just.'],
    [1, 'Just.'],
    [1, ''],
  ]);
  expect(kim.lineOf(ANA, 'win')).toMatchObject({ state: 'unsure', decisions: [] });
  await expect(kim.undo(ANA)).rejects.toThrow('no decision');
  await expect(kim.score(ANA, 'win', 2)).rejects.toThrow('out of range');
});

test('two who disagree are a conflict, which a comment leaves open and a score settles', async () => {
  const { out } = await markedClass();
  const [kim, raj] = [tutor('Kim', out), tutor('Raj', out)];
  await kim.score(ANA, 'win', 1);
  raj.look();
  await raj.score(ANA, 'win', 0);
  await raj.comment(ANA, 'win', 'It never ends.');
  kim.look();
  expect(kim.lineOf(ANA, 'win')).toMatchObject({ state: 'conflict', awaitsPerson: true });
  expect(kim.store.row(ANA)!.grade).toMatchObject({ score: 7, pendingScore: 1 });
  await kim.score(ANA, 'win', 0);
  expect(kim.lineOf(ANA, 'win')).toMatchObject({
    state: 'fail',
    decisions: [{ by: 'Raj', comment: 'It never ends.' }, { by: 'Kim' }],
  });
  await kim.undo(ANA);
  expect(kim.lineOf(ANA, 'win').state).toBe('conflict');
});

test('six tutors lose nothing, on one folder or on copies put together in any order', async () => {
  const options = await markedClass();
  const lines = ['window', 'paddle', 'bricks', 'velocity', 'win', 'loss'];
  const copies = lines.map(() => makeFolder());
  for (const copy of copies) cpSync(options.out, copy, { recursive: true });
  const work = (folders: string[]) =>
    Promise.all(
      folders.map((folder, index) => tutor(`T${index}`, folder).score(ANA, lines[index], 0.5)),
    );
  await work(copies);
  const merged = [copies, copies.toReversed()].map((order) => {
    const together = makeFolder();
    for (const copy of order) cpSync(copy, together, { recursive: true });
    return together;
  });
  await work(lines.map(() => options.out));
  for (const out of [options.out, ...merged]) {
    const [ana] = (await markWith({ ...options, out })).submissions;
    expect([ana.score, ana.decisions.length]).toEqual([5, 6]);
  }
});

test('a decision survives a re-mark, and one on an earlier attempt is flagged until it is kept', async () => {
  const options = await markedClass();
  const kim = tutor('Kim', options.out);
  await kim.score(ANA, 'win', 0.5);
  await kim.comment(ANA, 'win', 'No message.');
  expect((await markWith({ ...options, again: true })).submissions[0]).toMatchObject({
    score: 7.5,
    awaitingInstructor: [],
  });
  writeFileSync(join(options.class, 'ana.html'), game());
  await markWith(options);
  expect(csvRows(options.out, 'marks.csv')[0]).toMatchObject({
    score: '7.5',
    awaiting_instructor: 'win',
    decisions: 'win: Kim gave 0.5 of 1, on an earlier attempt: No message.',
  });
  const raj = tutor('Raj', options.out);
  await raj.keep(ANA, 'win');
  expect(raj.lineOf(ANA, 'win')).toMatchObject({
    points: 0.5,
    awaitsPerson: false,
    decisions: [{ comment: 'No message.' }],
  });
});

test('a decision on one member of a group is for all of them', async () => {
  const shared = game('win:unsure');
  const download = makeFolder({
    [moodleFile('Team-Ana', 1, 'index.html')]: shared,
    [moodleFile('Team-Bo', 2, 'index.html')]: shared,
    [moodleFile('Cy', 3, 'index.html')]: shared,
  });
  const out = makeFolder();
  await markWith({ class: download, out });
  const kim = tutor('Kim', out);
  await kim.score('moodle:2', 'win', 1);
  expect(kim.store.rows.map(({ grade }) => grade.score)).toEqual([7, 8, 8]);
});

const wordsOn = (who: ReturnType<typeof tutor>, line: string) =>
  who.lineOf(ANA, line).decisions.flatMap(({ comment }) => comment.split('\n').filter(Boolean));

async function resubmit(options: { class: string; out: string }, version = '2', late = false) {
  writeFileSync(join(options.class, 'ana.html'), game(`win:unsure ${version}`));
  await markWith({ ...options, late });
}

test.each(['Kim', 'Raj'])(
  'a comment stays when %s scores its line again after a resubmission',
  async (name) => {
    const options = await markedClass();
    const kim = tutor('Kim', options.out);
    await kim.score(ANA, 'win', 0);
    await kim.comment(ANA, 'win', 'No message.');
    await resubmit(options);
    const later = tutor(name, options.out);
    await later.comment(ANA, 'loss', 'Fine.');
    await later.score(ANA, 'win', 0.5);
    expect(later.lineOf(ANA, 'win')).toMatchObject({ points: 0.5, isStale: false });
    expect(wordsOn(later, 'win')).toEqual(['No message.']);
  },
);

test('editing a comment does not confirm the score of an earlier attempt', async () => {
  const options = await markedClass();
  await tutor('Kim', options.out).score(ANA, 'win', 0);
  await resubmit(options);
  const kim = tutor('Kim', options.out);
  await kim.comment(ANA, 'win', 'Looking again.');
  expect(kim.lineOf(ANA, 'win')).toMatchObject({ isStale: true, awaitsPerson: true });
});

test('the comments of both sides stay when a conflict is settled', async () => {
  const { out } = await markedClass();
  for (const [who, value] of [
    [tutor('Kim', out), 1],
    [tutor('Raj', out), 0],
  ] as const) {
    await who.score(ANA, 'win', value);
    await who.comment(ANA, 'win', `I gave ${value}.`);
  }
  const lee = tutor('Lee', out);
  await lee.score(ANA, 'win', 0.5);
  expect([lee.lineOf(ANA, 'win').points, wordsOn(lee, 'win')]).toEqual([
    0.5,
    ['I gave 1.', 'I gave 0.'],
  ]);
});

test('no run of scores, clearings and resubmissions loses a comment', async () => {
  const step = fc.tuple(
    fc.constantFrom('Kim', 'Raj'),
    fc.constantFrom(0, 0.5, 1, 'clear', 'keep', 'write', 'resubmit'),
  );
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 10 }),
    async (steps) => {
      const options = await markedClass();
      const written: string[] = [];
      for (const [index, [name, what]] of steps.entries()) {
        const who = tutor(name, options.out);
        if (what === 'resubmit') await resubmit(options, `${index}`);
        else if (what === 'keep')
          await who.keep(ANA, 'win').catch(({ status }) => expect(status).toBe(409));
        else if (what === 'clear') await who.clear(ANA, 'win');
        else if (what !== 'write') await who.score(ANA, 'win', what);
        else
          await who.write(
            ANA,
            { line: 'win' },
            `Point ${written.push(`Point ${written.length + 1}.`)}.`,
          );
      }
      expect([...new Set(wordsOn(tutor('Kim', options.out), 'win'))].sort()).toEqual(written);
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 15 });
});

test('a comment from a second tab joins the first, and one that is sent twice is saved once', async () => {
  const kim = tutor('Kim', (await markedClass()).out);
  for (const comment of ['Slow.', 'No message.', 'No message.'])
    await kim.write(ANA, { line: 'win' }, comment);
  expect(wordsOn(kim, 'win')).toEqual(['Slow.', 'No message.']);
  expect(kim.store.decisionsOn(ANA)).toHaveLength(2);
  await kim.comment(ANA, 'win', 'Slow.');
  expect(wordsOn(kim, 'win')).toEqual(['Slow.']);
});

test('the decisions of one key press are undone together', async () => {
  const kim = tutor('Kim', (await markedClass()).out);
  await kim.score(ANA, 'window', 0);
  for (const line of ['win', 'loss']) await kim.score(ANA, line, 0, 'one press');
  expect((await kim.undo(ANA)).map(({ line }) => line)).toEqual(['win', 'loss']);
  expect(kim.store.row(ANA)!.grade).toMatchObject({ score: 6, awaiting: ['win'] });
});

test('keeping the late line keeps its words, and not the days of the earlier attempt', async () => {
  const options = await markedClass('{ "late": { "percent": 10, "perDay": true } }');
  const kim = tutor('Kim', options.out);
  await kim.score(ANA, 'late', 1);
  await kim.comment(ANA, 'late', 'By mail.');
  await resubmit(options, '2', true);
  kim.look();
  await kim.keep(ANA, 'late');
  expect(kim.lineOf(ANA, 'late')).toMatchObject({
    value: null,
    isStale: false,
    awaitsPerson: true,
  });
  expect(wordsOn(kim, 'late')).toEqual(['By mail.']);
});

test('the class’s fails are grouped by cause, and each tutor has a mean', async () => {
  const out = makeFolder();
  const ports = {
    'a.html': game('win:fail loss:fail'),
    'b.html': game('win:fail'),
    'c.html': game(),
  };
  await markWith({ class: makeFolder(ports), out, rubric: 'brief' });
  const kim = tutor('Kim', out);
  await kim.score('plain:a.html', 'extension', 1);
  await kim.score('plain:b.html', 'extension', 0.5);
  await tutor('Raj', out).score('plain:c.html', 'extension', 0);
  await kim.score('plain:c.html', 'bricks', 0);
  await kim.comment('plain:c.html', 'bricks', 'They are invisible.');
  await kim.write('plain:c.html', { line: '', isPrivate: true }, 'Suspected copy.');
  kim.look();
  const students = kim.store.rows.map((row) => summaryOf(kim.store, row, 0));
  expect(causesOfFails(students)).toMatchObject([
    { reason: 'Seen to be fail.', lines: [6, 7], students: 2 },
    { reason: 'They are invisible.', lines: [2], students: 1 },
  ]);
  expect(Object.fromEntries(tutorsMeans(students, 11))).toEqual({
    Kim: { mean: 1.5, count: 2 },
    Raj: { mean: 0, count: 1 },
  });
  expect(commentsInUse(students, 'win')).toEqual(['They are invisible.']);

  const failing = (reason: string) => ({
    ...students[0],
    key: reason,
    cells: [{ state: 'fail' as const, points: 0, reason }],
  });
  const reasons = [
    'It said “Won” with 1 brick left.',
    'It said “Yes!” with 12 bricks left.',
    'It never ends.',
  ];
  expect(causesOfFails(reasons.map(failing)).map((cause) => cause.students)).toEqual([2, 1]);
});
