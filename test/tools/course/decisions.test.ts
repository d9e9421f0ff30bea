import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useFolders } from '../run';
import { csvRows, game, markWith, moodleFile } from './classes';
import { tutor } from './tutors';

const makeFolder = useFolders();
const ANA = 'plain:ana.html';

async function markedClass() {
  const options = { class: makeFolder({ 'ana.html': game('win:unsure') }), out: makeFolder() };
  await markWith(options);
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
