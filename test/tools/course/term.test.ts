// What changes over a term: the rubric, its checks, and the hand-in that is being marked.
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { openMarks } from '../../../tools/course/grading/open';
import { settle } from '../../../tools/course/rosters/settle';
import { game, markWith, moodleFile, scoresIn } from './classes';
import { fileOf, makeFolder, marked } from './exports';
import { tutor } from './tutors';

const CHECK = "export default async (game) => game.pass('It pauses.');";
const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).sort();

/** A folder for a whole term. `mark` marks a class of pages into one of its marks folders. */
function term() {
  const root = makeFolder({ 'pause.ts': CHECK });
  const mark = (out: string, rubric: object, entries?: Record<string, string>, yes = false) => {
    writeFileSync(join(root, 'rubric.json'), JSON.stringify(rubric));
    const download = entries && makeFolder(entries);
    return markWith({
      class: download,
      out: join(root, out),
      rubric: join(root, 'rubric.json'),
      yes,
    });
  };
  return { root, mark };
}

test('a change of rubric is shown, and nothing changes until it is confirmed', async () => {
  const out = await marked({ 'ana.html': game() }, '{ "win": 2, "late": { "percent": 10 } }');
  const before = filesIn(out);
  await expect(markWith({ out, rubric: 'brief' })).rejects.toThrow(/Nothing was changed.*--yes/);
  expect(filesIn(out)).toEqual(before);
  const { stderr } = await markWith({ out, rubric: 'brief', yes: true });
  expect(stderr).toContain('win: was 2 points, now 0.6 points');
  expect(stderr).toContain('the late penalty: was 10%, now not set');
  expect((await markWith({ out, rubric: 'brief' })).stderr).toBe('');
});

test('a marks folder keeps to its assignment', async () => {
  const out = makeFolder();
  const ports = makeFolder({ 'ana.html': game() });
  await markWith({ class: ports, out, assignment: 'space-wars' });
  expect((await markWith({ class: ports, out })).submissions[0].items).toHaveProperty('boost');
  await expect(markWith({ out, assignment: 'breaker' })).rejects.toThrow('marks for space-wars');
});

test('a started project remembers its rubric, and a class takes only its assignment from them', async () => {
  const project = (name: string, breaker: object) => ({
    [`${name}/package.json`]: JSON.stringify({ breaker }),
    [`${name}/index.html`]: game(),
  });
  const ports = makeFolder({
    ...project('ana', { assignment: 'space-wars', points: { wrap: 5 } }),
    ...project('bo', { assignment: 'space-wars' }),
    ...project('cy', { assignment: 'breaker', settings: { lives: 99 } }),
  });
  const maxOf = async (...call: Parameters<typeof markWith>) =>
    (await markWith(...call)).submissions.map(({ maxScore }) => maxScore);
  expect(await maxOf({}, join(ports, 'ana'))).toEqual([10]);
  expect(await maxOf({ assignment: 'breaker' }, join(ports, 'ana'))).toEqual([8]);
  expect(await maxOf({ class: ports })).toEqual([6, 6, 6]);
  expect((await markWith({ class: ports })).stderr).toContain('but marked as space-wars: cy.');
  await expect(maxOf({}, join(ports, 'cy'))).rejects.toThrow('cy is wrong: "lives" must be');
});

test('a changed check or setting plays just its items again, from the store’s own copies', async () => {
  const { root, mark } = term();
  const rubric = { checks: [{ file: 'pause.ts', points: 2 }], sizes: 1 };
  const replayed = async (next: object) =>
    (await mark('marks', next, undefined, true)).playedItems.get('ana.html');
  await mark('marks', rubric, { 'ana.html': game('win:fail pause:fail') });
  expect(await replayed({ ...rubric, win: 2 })).toBeUndefined();
  writeFileSync(join(root, 'pause.ts'), CHECK.replace('pauses', 'stops'));
  expect(await replayed(rubric)).toEqual(['pause']);
  expect(await replayed({ ...rubric, settings: { background: '#000080' } })).toEqual([
    'window',
    'pause',
  ]);
  expect(scoresIn(join(root, 'marks'))).toEqual({ 'ana.html': 8 });
});

test('an item that an attempt lacks is not marked, holds the grade, and is played next time', async () => {
  const out = await marked({ 'ana.html': game() });
  const rubric = join(makeFolder({ 'r.json': '{ "lives": 1 }' }), 'r.json');
  const warned = jest.spyOn(console, 'error').mockImplementation();
  const [{ grade }] = (await openMarks(out, ASSIGNMENTS, { rubric })).rows;
  expect(warned).toHaveBeenLastCalledWith(expect.stringContaining('breaker mark --out'));
  warned.mockRestore();
  expect(grade).toMatchObject({ score: 8, pendingScore: 1, awaiting: ['lives'] });
  expect(grade.lines[8].state).toBe('unmarked');
  expect((await markWith({ out })).playedItems.get('ana.html')).toEqual(['lives']);
  expect(scoresIn(out)).toEqual({ 'ana.html': 9 });
});

test('a line that is worth 0 is not played, and holds up nothing', async () => {
  const rubric = { win: 0, loss: 0, byHand: [{ id: 'design', points: 0 }] };
  const { submissions, playedItems, status } = await term().mark('marks', rubric, {
    'ana.html': game('win:unsure loss:fail'),
  });
  expect(playedItems.get('ana.html')).toHaveLength(6);
  expect([status, submissions]).toMatchObject([0, [{ score: 6, awaitingInstructor: [] }]]);
});

test('lateness belongs to an attempt, whatever a tutor decided for an earlier one', async () => {
  const { root, mark } = term();
  const rubric = { late: { points: 1, perDay: true, due: '2026-02-09 23:59' } };
  const file = (day: number) => `Task_ana_attempt_2026-02-${day}-10-00-00_index.html`;
  await mark('marks', rubric, { [file(11)]: game() });
  const kim = tutor('Kim', join(root, 'marks'));
  await kim.score('blackboard:ana', 'late', 1);
  await mark('marks', rubric, { [file(13)]: game('again') });
  kim.look();
  expect(kim.lineOf('blackboard:ana', 'late')).toMatchObject({ value: 4, awaitsPerson: true });
  await kim.keep('blackboard:ana', 'late');
  expect(kim.lineOf('blackboard:ana', 'late')).toMatchObject({ value: 4, awaitsPerson: false });
});

test('an extension for nobody is named, and one under a shared name is left to a tutor', async () => {
  const { root, mark } = term();
  writeFileSync(join(root, 'more.csv'), 'student,days\nli,2\n0099,2\n');
  const { stderr } = await mark(
    'marks',
    { late: { points: 1, perDay: true, due: '2026-02-09 23:59', extensions: 'more.csv' } },
    Object.fromEntries(
      ['a', 'b'].flatMap((user) => [
        [`Task_${user}_attempt_2026-02-11-10-00-00_index.html`, game(user)],
        [`Task_${user}_attempt_2026-02-11-10-00-00.txt`, `Name: Li (${user})`],
      ]),
    ),
  );
  expect(stderr).toContain('These have an extension, but no work here: 0099.');
  const kim = tutor('Kim', join(root, 'marks'));
  await kim.score('blackboard:a', 'late', 2);
  expect(kim.store.rows.map(({ grade }) => [grade.score, grade.holds.length])).toEqual([
    [6, 0],
    [8, 1],
  ]);
});

describe('a line that takes its scores from a milestone', () => {
  const FINAL = { byHand: [{ id: 'milestone', points: 2, from: 'milestone' }] };
  const carried = (folder: string) =>
    tutor('', folder).store.rows.map(({ grade }) => grade.lines[8].value);

  test('is scaled, follows later changes, and is found after the term’s folder has moved', async () => {
    const { root, mark } = term();
    await mark(
      'milestone',
      {},
      {
        'ana_1_11_index.html': game('win:fail loss:fail'),
        'bo_2_12_index.html': game('win:unsure'),
        'gone_9_19_index.html': game(),
      },
    );
    await mark('final', FINAL, {
      'ana_1_21_index.html': game(),
      'bo_2_22_index.html': game(),
      'cy_3_23_index.html': game(),
    });
    expect(scoresIn(join(root, 'final'))).toEqual({ 'ana (1)': 9.5, 'bo (2)': 8, 'cy (3)': 8 });
    const kim = tutor('Kim', join(root, 'final'));
    expect(kim.store.rows.map(({ grade }) => grade.awaiting)).toEqual([[], ['milestone'], []]);
    await tutor('Raj', join(root, 'milestone')).score('canvas:2', 'win', 0);
    kim.look();
    expect(kim.lineOf('canvas:2', 'milestone')).toMatchObject({
      points: 1.75,
      from: { reason: '7 of 8 in milestone.' },
    });
    const moved = join(makeFolder(), 'term');
    renameSync(root, moved);
    expect(carried(join(moved, 'final'))).toEqual([0.75, 0.875, 0]);
    renameSync(join(moved, 'milestone'), join(moved, 'elsewhere'));
    expect(carried(join(moved, 'final'))).toEqual([null, null, null]);
  });

  test('knows Moodle’s students under new ids, and leaves namesakes and doubts to a tutor', async () => {
    const { root, mark } = term();
    const classOf = (...students: [string, number, string?][]) =>
      Object.fromEntries(
        students.map(([name, id, verdicts]) => [
          moodleFile(name, id, 'index.html'),
          game(verdicts) + id,
        ]),
      );
    await mark('milestone', {}, classOf(['Ana', 1, 'all:fail'], ['Bo', 2], ['Li', 3], ['Li', 4]));
    await mark('final', FINAL, classOf(['Ana', 2], ['Bo', 1], ['Li', 13], ['Zed', 14]));
    expect(carried(join(root, 'final'))).toEqual([0, 1, null, null]);
  });

  test('gives a group’s score to each member, and never one member’s to a group', async () => {
    const { root, mark } = term();
    const sheetOf = (first: number, group: string) =>
      fileOf(
        'worksheet.csv',
        'Identifier,Full name,Email address,Status,Group,Grade,Maximum grade\n' +
          ['Ana', 'Bo']
            .map(
              (name, at) =>
                `Participant ${first + at},${name},${name}@uni.edu,Submitted for grading,${group},,10\n`,
            )
            .join(''),
      );
    const team = { [moodleFile('Team', 7, 'index.html')]: game('win:fail loss:fail') };
    const apart = {
      [moodleFile('Ana', 21, 'index.html')]: game(),
      [moodleFile('Bo', 22, 'index.html')]: game('all:fail'),
    };
    const markBoth = async (out: string, from: string, entries: typeof team, roster: string) => {
      await mark(out, from ? { byHand: [{ id: 'earlier', points: 1, from }] } : {}, entries);
      await markWith({ out: join(root, out), roster });
      return from && carried(join(root, out));
    };
    await markBoth('first', '', team, sheetOf(11, 'Team'));
    expect(await markBoth('second', 'first', apart, sheetOf(21, ''))).toEqual([0.75, 0.75]);
    expect(await markBoth('third', 'second', team, sheetOf(31, 'Team'))).toEqual([null]);
  });

  test('cannot take them from the folder that is being marked into', async () => {
    const { mark } = term();
    await mark('milestone', {}, { 'ana.html': game() });
    await expect(mark('milestone', FINAL, { 'ana.html': game('new') }, true)).rejects.toThrow(
      'Mark into another folder',
    );
  });
});

test('a final that is marked into a milestone’s folder asks first, and credits no old work', async () => {
  const { root, mark } = term();
  const out = join(root, 'marks');
  const classOf = (size: number, upload: number) =>
    Object.fromEntries(
      Array.from({ length: size }, (_, id) => [
        `s_${id + 1}_${upload + id}_index.html`,
        game(`${upload}`),
      ]),
    );
  await mark('marks', {}, classOf(6, 100));
  const before = filesIn(out);
  await expect(mark('marks', {}, classOf(5, 200))).rejects.toThrow('--yes');
  await expect(mark('marks', { win: 2 }, classOf(2, 200))).rejects.toThrow('--yes');
  expect(filesIn(out)).toEqual(before);
  expect((await mark('marks', {}, classOf(5, 50))).stderr).not.toContain('new work');
  const { stderr } = await mark('marks', {}, classOf(5, 200), true);
  expect(stderr).toMatch(/new work for 5 of the 6 students[^]*no work of s \(6\)/);
  const { store } = tutor('Kim', out);
  expect(store.rows.map(({ grade }) => grade.holds.length)).toEqual([0, 0, 0, 0, 0, 1]);
  const [{ about, choices }] = store.row('canvas:6')!.grade.holds;
  await settle(store, { key: 'canvas:6', about, answer: choices[0].answer, by: 'Kim' });
  expect(store.row('canvas:6')!.grade.holds).toEqual([]);
});
