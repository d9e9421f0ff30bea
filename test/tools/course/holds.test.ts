// A grade is exported only when all that it rests on is known and agrees.
import { cpSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { zipSync } from 'fflate';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { exportGrades } from '../../../tools/course/export/export-command';
import { overdue } from '../../../tools/course/facts/times';
import { takeRoster } from '../../../tools/course/rosters/roster';
import { settle } from '../../../tools/course/rosters/settle';
import { partsOf, timeInCell } from '../../../tools/course/systems/moodle/wording';
import { game, markWith, moodleFile } from './classes';
import {
  answer,
  columnIn,
  exported,
  fileOf,
  holdsIn,
  makeFolder,
  marked,
  opened,
  uploads,
  zipMadeAt,
} from './exports';
import { tutor } from './tutors';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const PER_DAY = '{ "late": { "points": 1, "perDay": true } }';
const IN = 'Submitted for grading';
const february = (day: number, time = '9:00 AM') => `"Monday, ${day} February 2026, ${time}"`;
const work = (name: string, id: number, verdicts = '') => ({
  [moodleFile(name, id, 'index.html')]: game(verdicts),
});
const ANA_AND_BO = { ...work('Ana', 1), ...work('Bo', 2) };

interface Line {
  status?: string;
  time?: string;
  group?: string;
  grade?: string;
  canChange?: string;
  id?: number;
}
const worksheet = (...lines: Line[]) =>
  [
    'Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)',
    ...lines.map((line, at) => {
      const {
        id = at + 1,
        status = IN,
        group = '',
        grade = '',
        canChange = 'Yes',
        time = february(8),
      } = line;
      return `Participant ${id},${['Ana', 'Bo', 'Cy'][id - 1]},${status},${group},${grade},8.000,${canChange},${time},-`;
    }),
  ].join('\n');
const moodleGrades = async (store: string, sheet: string, heading = 'Grade') =>
  columnIn((await exported(store, 'moodle', sheet)).grades, heading);

async function gradesWithoutYes(store: string, sheet: string) {
  const [roster, out] = [fileOf('sheet.csv', sheet), makeFolder()];
  await exportGrades(store, { to: 'moodle', roster, out }, ASSIGNMENTS);
  return columnIn(readFileSync(join(out, 'grades.csv'), 'utf8'), 'Grade');
}

const CANVAS = 'Student,ID,Section,Breaker (2)\nPoints Possible,,,8\nAna,101,A,\nOne,1,A,\n';
const canvasGrades = async (store: string) =>
  columnIn((await exported(store, 'canvas', CANVAS)).grades, 'Breaker (2)').slice(1);

test('a plain class is exported with no hold, however often it is downloaded and graded', async () => {
  const store = await marked(zipMadeAt('2026-02-12T09:00', ANA_AND_BO), PER_DAY);
  const late = { status: `${IN} - 1 day 2 hours late`, time: february(11) };
  const none = { status: 'No submission - Assignment is overdue by: 3 days 1 hour', time: '-' };
  expect(await moodleGrades(store, worksheet({}, late, none))).toEqual(['8', '6', '']);

  const later = { ...ANA_AND_BO, ...work('Ana', 1, 'win:fail'), ...work('Cy', 3) };
  await markWith({ class: zipMadeAt('2026-02-15T09:00', later), out: store });
  const fourDays = { status: `${IN} - 3 days 9 hours late - Released -  - `, time: february(13) };
  const graded = { ...late, status: `${late.status} - Graded`, grade: '6.00' };
  expect(await moodleGrades(store, worksheet(fourDays, graded, fourDays))).toEqual(['3', '6', '4']);
  expect(holdsIn(store)).toEqual([]);
});

describe('whose work it is', () => {
  test('a Moodle group’s feedback goes under the group’s id, and the default group is found', async () => {
    const store = await marked({
      ...work('Red', 1, 'win:fail'),
      ...work('Blue', 2),
      'Default group_assignsubmission_file/index.html': game('all:fail'),
    });
    const sheet = worksheet({ group: 'Blue' }, { group: 'Red' }, { group: 'Default group' });
    const { grades, feedback, printed } = await exported(store, 'moodle', sheet);
    expect(columnIn(grades, 'Grade')).toEqual(['8', '7', '0']);
    expect(feedback).toEqual([
      moodleFile('Blue', 2, 'feedback.html'),
      moodleFile('Red', 1, 'feedback.html'),
    ]);
    expect(printed).toMatch(/no file in feedback.zip.*\n {2}Cy \(3\)/);
  });

  test('names are not merged by dropping their signs', async () => {
    const store = await marked({ ...work('Lab 1-11', 7), ...work('RD 2', 8, 'win:fail') });
    const sheet = worksheet({ group: 'Lab 1-11' }, { group: 'Lab 11-1' }, { group: 'R&D_2' });
    expect(await moodleGrades(store, sheet)).toEqual(['8', '', '7']);

    const plain = await marked({ 'Lab 1-11/index.html': game() });
    const members = 'id,group\n101,Lab 1-11\n1,Lab 11-1\n';
    const { grades } = await exported(plain, 'canvas', CANVAS, undefined, members);
    expect(columnIn(grades, 'Breaker (2)')).toEqual(['8', '8', '']);
  });

  test('groups that Moodle itself spells alike are held until a person says whose the work is', async () => {
    const store = await marked({ ...work('Lab 1', 7), ...work('Lab 1', 8, 'win:fail') });
    const sheet = worksheet({ group: 'Lab 1' }, { group: 'Lab_1' });
    expect(await moodleGrades(store, sheet)).toEqual(['', '']);
    await answer(store, 'whose:moodle:7', /Lab_1/);
    await answer(store, 'whose:moodle:8', /Lab 1/);
    expect(await moodleGrades(store, sheet)).toEqual(['7', '8']);
  });

  test.each([
    [['group_1_101_9011_index.html'], ['101'], 'group1_101_9011_feedback.html'],
    [
      ['red_1_101_9011_index.html', 'red_2_102_9012_index.html'],
      ['101', '102'],
      'red1_101_9011_feedback.html',
    ],
    [['red_1_101_9011_index.html', 'red_1_101_9012_a.js'], ['101'], 'red1_101_9012_feedback.html'],
    [
      ['red_1_101_9011_index.html', 'blue_102_9020_a.html'],
      ['102', '101'],
      'red1_101_9011_feedback.html',
    ],
    [['red_1_LATE_101_9011_index.html'], ['101'], 'red1_LATE_101_9011_feedback.html'],
    [['7_101_9011_index.html'], ['101'], 'group7_101_9011_feedback.html'],
    [
      ['lee_101_9011_2026_a.html', 'ng_102_9020_a.html'],
      ['101', '102'],
      'lee_101_9011_feedback.html',
    ],
  ])('Canvas: %j are the work of %j', async (names, ids, feedback) => {
    const store = await marked(Object.fromEntries(names.map((name) => [name, game()])));
    expect(opened(store).rows.map(({ attempt }) => attempt.student.id)).toEqual(ids);
    const upload = await exported(store, 'canvas', CANVAS);
    expect([columnIn(upload.grades, 'Breaker (2)'), upload.feedback]).toEqual([
      ['8', '8', ''],
      [feedback],
    ]);
  });

  test('Canvas: a name that nothing decides is refused by cause', async () => {
    await expect(marked({ 'red_1_101_9011_index.html': game() })).rejects.toThrow(
      /user 1 or of user 101/,
    );
  });
});

describe('which attempt counts', () => {
  const stamp = (day: number) => `Task_ana_attempt_2026-02-${day}-10-00-00_index.html`;
  const clone = (seconds: number, verdicts: string) =>
    makeFolder({
      'ana/.git/HEAD': 'ref',
      'ana/.git/logs/HEAD': `0 1 Kim <k@x> ${seconds} +1100\tclone`,
      'ana/index.html': game(verdicts),
    });
  test.each<[string, (isNewer: boolean, verdicts: string) => string]>([
    [
      'Canvas’s ids',
      (isNewer, v) => makeFolder({ [`lee_101_${isNewer ? 10_000 : 9000}_index.html`]: game(v) }),
    ],
    ['Blackboard’s times', (isNewer, v) => makeFolder({ [stamp(isNewer ? 12 : 10)]: game(v) })],
    [
      'the time of Moodle’s zip',
      (isNewer, v) => zipMadeAt(`2026-02-${isNewer ? 12 : 10}T09:00`, work('Ana', 1, v)),
    ],
    ['the time of a clone', (isNewer, v) => clone(isNewer ? 1_770_900_000 : 1_770_700_000, v)],
  ])('a newer download and then an older one are ordered by %s', async (_, download) => {
    const store = await marked(download(true, 'win:fail'));
    await markWith({ class: download(false, ''), out: store });
    expect(opened(store).rows.map(({ grade }) => [grade.score, grade.holds])).toEqual([[7, []]]);
  });

  test('work that is said to be late comes after work that was not', async () => {
    const store = await marked({ 'ana/index.html': game() });
    await markWith({
      class: makeFolder({ 'ana/index.html': game('win:fail') }),
      out: store,
      late: true,
    });
    expect(opened(store).rows.map(({ grade }) => [grade.score, grade.holds])).toEqual([[7, []]]);
  });

  test('if nothing orders them a person does, and tutors who disagree hold it again', async () => {
    const [newer, older] = [makeFolder(work('Ana', 1, 'win:fail')), makeFolder(work('Ana', 1))];
    const store = await marked(newer);
    await markWith({ class: older, out: store });
    expect(await moodleGrades(store, worksheet({}))).toEqual(['']);
    const copy = makeFolder();
    cpSync(store, copy, { recursive: true });
    await answer(store, 'order', new RegExp(newer));
    await markWith({ class: older, out: store });
    expect(await moodleGrades(store, worksheet({}))).toEqual(['7']);

    await answer(copy, 'order', new RegExp(older), 'Lou');
    cpSync(copy, store, { recursive: true });
    const { printed } = await exported(store, 'moodle', worksheet({}));
    expect(printed).toMatch(/Held.*\n {2}Ana \(1\): .*Kim and Lou disagree/);
  });
});

describe('what a worksheet says', () => {
  const GERMAN = `ID,Vollständiger Name,E-Mail-Adresse,Zustand,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
Teilnehmer/in1,Ana,a@x,Zur Bewertung abgegeben - 1 Tag 2 Stunden zu spät,,"8,00",Ja,"Mittwoch, 11. Februar 2026, 02:00",-
Teilnehmer/in2,Bo,b@x,Zur Bewertung abgegeben - 5 Minuten 1 Sekunde zu spät,,"8,00",Ja,"Dienstag, 10. Februar 2026, 00:05",-
Teilnehmer/in3,Cy,c@x,Zur Bewertung abgegeben,,"8,00",Nein,"Montag, 9. Februar 2026, 20:00",-
`;

  test('a wording that is not understood is settled once, and can be reopened', async () => {
    const store = await marked({ ...ANA_AND_BO, ...work('Cy', 3) }, PER_DAY);
    expect(await moodleGrades(store, GERMAN, 'Bewertung')).toEqual(['', '', '']);
    expect(holdsIn(store)).toEqual(['wording:Zur Bewertung abgegeben', 'wording:… zu spät']);
    await answer(store, 'wording:Zur', /^Handed in$/);
    await answer(store, 'wording:…', /Handed in late/);
    const { grades, printed } = await exported(store, 'moodle', GERMAN);
    expect(columnIn(grades, 'Bewertung')).toEqual(['6', '7', '']);
    expect(printed).toMatch(/locked.*\n {2}Cy/);

    const asked = { key: 'moodle:1', about: 'wording:… zu spät', by: 'Kim' };
    await expect(settle(opened(store), { ...asked, answer: 'perhaps' })).rejects.toThrow(
      /not one of/,
    );
    await settle(opened(store), { ...asked, answer: null });
    expect(holdsIn(store)).toEqual([asked.about]);
  });

  test.each([
    [`${IN} – 2 days 3 hours late`, 2 * DAY + 3 * HOUR + 1],
    [`${IN}\u00a0—\u00a01 day late - Graded`, DAY + 1],
    [`${IN} - 1 hour 5 mins late - Released -  -`, HOUR + 300_000],
    ['Remis pour évaluation - en retard de 2 jours 1 heure', 2 * DAY + HOUR + 1],
    ['Enviado para calificar - 3 horas 2 minutos después', 3 * HOUR + 120_000],
    ['Abgegeben - 2 Monde 1 Tag zu spät', undefined],
  ])('%s is late by %d', (status, length) => {
    expect(partsOf(status)[1].length).toBe(length);
    expect(partsOf(status).every(({ meaning }) => meaning)).toBe(status.startsWith(IN));
  });

  test.each([
    'Monday, 9 February 2026, 11:05 PM',
    'Monday, February 9, 2026, 11:05 p.m.',
    'Montag, 9. Februar 2026, 23:05',
    'lunes, 9 de febrero de 2026, 23:05',
    'maanantai, 9. helmikuuta 2026, 23.05',
    '2026年02月9日 星期一 23:05',
    '2026-02-09 23:05:00',
  ])('%s is a time', (cell) => expect(timeInCell(cell)).toBe('2026-02-09T23:05'));

  test('a date whose month is in doubt is not guessed', () => {
    expect(timeInCell('02/09/2026 23:05')).toBe('02/09/2026 23:05');
  });

  test('a draft, or work that was never handed in, is held', async () => {
    const store = await marked(ANA_AND_BO);
    const sheet = worksheet(
      { status: 'Draft (not submitted)' },
      { status: 'No submission', time: '-' },
    );
    expect(await moodleGrades(store, sheet)).toEqual(['', '']);
    await answer(store, 'draft:moodle:1', /Export/);
    expect(await moodleGrades(store, sheet)).toEqual(['8', '']);
  });

  const [FIRST, AGAIN] = [
    { status: `${IN} - 9 hours 1 min late`, time: february(10) },
    { status: `${IN} - 3 days 9 hours late`, time: february(13) },
  ];

  test('a later hand-in than the one that was marked is held, whatever shows it', async () => {
    const unzipped = makeFolder(work('Ana', 1));
    utimesSync(join(unzipped, moodleFile('Ana', 1, 'index.html')), 0, new Date('2026-02-11'));
    const seenBefore = await marked(work('Ana', 1), PER_DAY);
    expect(await moodleGrades(seenBefore, worksheet(FIRST))).toEqual(['7']);
    const zipped = await marked(zipMadeAt('2026-02-11T09:00', work('Ana', 1)), PER_DAY);
    for (const store of [seenBefore, zipped, await marked(unzipped)]) {
      expect(await moodleGrades(store, worksheet(AGAIN))).toEqual(['']);
      expect(holdsIn(store)).toEqual([expect.stringMatching(/^later/)]);
    }
    await markWith({
      class: zipMadeAt('2026-02-14T09:00', work('Ana', 1, 'win:fail')),
      out: zipped,
    });
    expect(await moodleGrades(zipped, worksheet(AGAIN))).toEqual(['3']);
  });

  test('a draft that is then handed in unchanged is released by the next download', async () => {
    const store = await marked(zipMadeAt('2026-02-11T09:00', work('Ana', 1)), PER_DAY);
    await exported(store, 'moodle', worksheet({ status: 'Draft (not submitted)' }));
    expect(await moodleGrades(store, worksheet(AGAIN))).toEqual(['']);
    await markWith({ class: zipMadeAt('2026-02-14T09:00', work('Ana', 1)), out: store });
    expect(await moodleGrades(store, worksheet(AGAIN))).toEqual(['4']);
  });

  test.each(['2026-02-08T07:00', '2026-02-08T16:00'])(
    'hand-ins within hours of a download of %s are one question, as either clock may be ahead',
    async (time) => {
      const store = await marked(zipMadeAt(time, { ...ANA_AND_BO, ...work('Cy', 3) }));
      const sheet = worksheet({}, {}, { time: february(7) });
      expect(await moodleGrades(store, sheet)).toEqual(['', '', '8']);
      await answer(store, 'clock', /Export/);
      expect(await moodleGrades(store, sheet)).toEqual(['8', '8', '8']);
    },
  );

  test.each(['1980-01-02T09:00', '2026-01-01T00:00'])(
    'a zip of %s has no real date',
    async (time) => {
      const store = await marked(zipMadeAt(time, ANA_AND_BO));
      expect(await moodleGrades(store, worksheet({}, {}))).toEqual(['8', '8']);
    },
  );

  test('an older worksheet lifts no penalty, and the newer one releases the grade', async () => {
    const store = await marked(ANA_AND_BO, PER_DAY);
    expect(await moodleGrades(store, worksheet(AGAIN, {}))).toEqual(['4', '8']);
    expect(await moodleGrades(store, worksheet({}, {}))).toEqual(['', '8']);
    expect(await moodleGrades(store, worksheet(AGAIN, {}))).toEqual(['4', '8']);
    // The deadline has been moved, which no worksheet shows.
    const moved = worksheet({ time: AGAIN.time }, {});
    expect(await moodleGrades(store, moved)).toEqual(['', '8']);
    await answer(store, 'sheet', /given later/);
    expect(await moodleGrades(store, moved)).toEqual(['8', '8']);
  });

  test('lateness belongs to an attempt', async () => {
    const store = await marked(zipMadeAt('2026-02-11T09:00', work('Ana', 1)), PER_DAY);
    expect(await moodleGrades(store, worksheet(FIRST))).toEqual(['7']);
    await tutor('Kim', store).score('moodle:1', 'late', 1);
    await markWith({
      class: zipMadeAt('2026-02-14T09:00', work('Ana', 1, 'win:fail')),
      out: store,
    });
    expect(await moodleGrades(store, worksheet(FIRST))).toEqual(['']);
    await exported(store, 'moodle', worksheet(AGAIN));
    await tutor('Kim', store).keep('moodle:1', 'late');
    expect(await moodleGrades(store, worksheet(AGAIN))).toEqual(['3']);
  });

  test('a worksheet that was saved before the download is held', async () => {
    const store = await marked(zipMadeAt('2026-02-14T09:00', work('Ana', 1)), PER_DAY);
    const { printed } = await exported(
      store,
      'moodle',
      worksheet({}),
      undefined,
      undefined,
      new Date('2026-02-10'),
    );
    expect(printed).toMatch(/saved before the class was downloaded.*\n {2}Ana[^]*0 of 1/);
    expect(await moodleGrades(store, worksheet({}))).toEqual(['8']);
  });

  test('a fresh copy of an old worksheet is held where a student’s own files are newer', async () => {
    const zipOf = (time: string) =>
      Buffer.from(zipSync({ 'index.html': Buffer.from(game()) }, { mtime: new Date(time) }));
    const download = zipMadeAt('2026-02-14T09:00', {
      [moodleFile('Ana', 1, 'port.zip')]: zipOf('2026-02-13T08:50'),
      [moodleFile('Bo', 2, 'port.zip')]: zipOf('2026-02-08T19:50'),
      [moodleFile('Cy', 3, 'port.zip')]: zipOf('2026-02-14T09:00'),
    });
    const store = await marked(download, PER_DAY);
    expect(await moodleGrades(store, worksheet({}, {}, {}))).toEqual(['', '8', '8']);
    expect(await moodleGrades(store, worksheet(AGAIN, {}, {}))).toEqual(['4', '8', '8']);
  });

  test('a fresh copy of an old worksheet is held if it lacks several hand-ins', async () => {
    const download = zipMadeAt('2026-02-14T09:00', { ...ANA_AND_BO, ...work('Cy', 3) });
    const store = await marked(download, PER_DAY);
    const none = { status: 'No submission', time: '-' };
    expect(await moodleGrades(store, worksheet({}, none, none))).toEqual(['', '', '']);
    expect(await moodleGrades(store, worksheet(AGAIN, AGAIN, AGAIN))).toEqual(['4', '4', '4']);
  });

  test('the export says what will happen to an old grade, a locked row and a doubled row', async () => {
    const store = await marked(
      { ...work('Ana', 1, 'win:unsure'), ...work('Bo', 2), ...work('Cy', 3) },
      PER_DAY,
    );
    const sheet = worksheet({ grade: '5' }, { grade: '4', canChange: 'No' }, AGAIN, { id: 3 });
    const { grades, printed, feedback } = await exported(store, 'moodle', sheet);
    expect([columnIn(grades, 'Grade'), feedback]).toEqual([['5', '4', '', ''], []]);
    expect(printed).toMatch(/Keep the grade.*\n {2}Ana \(1\): 5\n {2}Bo \(2\): 4\n/);
    expect(printed).toMatch(/Held.*\n {2}Cy \(3\): .*2 rows.*\n.*locked.*\n {2}Bo \(2\)\n/);
    expect(printed).not.toMatch(/blank|replaced/);
    await answer(store, 'doubled', /late/);
    expect(await moodleGrades(store, sheet)).toEqual(['5', '4', '4', '4']);
  });

  test.each([
    'ID,Name,Status,Gruppe,Bewertung,Skala,Zuletzt geändert\nTeilnehmer/in1,Ana,Abgegeben,3,,"gut\nschlecht",-',
    'ID,Name,Status,Gruppe,Bewertung,Skala\nTeilnehmer/in1,Ana,Abgegeben,3,2,"1\n2"',
    'Identifier,Full name,Status,Group,Grade,Scale\nParticipant 1,Ana,Submitted for grading,3,,"Pass\nFail"',
  ])('a scale is refused, whatever a group is called', async (sheet) => {
    await expect(exported(await marked(work('3', 9)), 'moodle', sheet)).rejects.toThrow(
      /not on a scale/,
    );
  });

  test('tutors see who is late before any export', async () => {
    const folder = await marked(ANA_AND_BO, PER_DAY);
    expect(holdsIn(folder)).toEqual(['worksheet']);
    const roster = fileOf('sheet.csv', worksheet({}, AGAIN));
    expect(await takeRoster(opened(folder), { roster })).toEqual([
      expect.stringContaining(
        "Moodle's sheet of 2 students: 2 with work in the store, 1 late, 0 held",
      ),
    ]);
    await takeRoster(opened(folder), { roster });
    const { rows, rosters } = opened(folder);
    expect([rows.map(({ grade }) => grade.score), rosters.records.length]).toEqual([[8, 4], 1]);
  });
});

describe.each([
  ['a zip', false],
  ['an unzipped download', true],
])('%s that dates each upload', (_, isUnzipped) => {
  // The server's clock is two hours behind the worksheet's.
  const download = (cy: string, verdicts = '') =>
    uploads(
      [
        [moodleFile('Ana', 1, 'index.html'), game(), '2026-02-09T18:00:30'],
        [moodleFile('Bo', 2, 'index.html'), game(), '2026-02-09T19:10:50'],
        [moodleFile('Cy', 3, 'index.html'), game(verdicts), cy],
      ],
      isUnzipped,
    );
  const [first, again] = [
    () => download('2026-02-09T21:30:10'),
    () => download('2026-02-09T22:20:10', 'win:fail'),
  ];
  const sheet = (cy: Line, ana = '8:00 PM') =>
    worksheet({ time: february(9, ana) }, { time: february(9, '9:11 PM') }, cy);
  const ON_TIME = { time: february(9, '11:30 PM') };
  const LATE = { status: `${IN} - 20 mins 5 secs late`, time: february(10, '12:20 AM') };

  test('is matched with its worksheet, though all hand in within hours', async () => {
    const store = await marked(first(), PER_DAY);
    expect(await gradesWithoutYes(store, sheet(ON_TIME))).toEqual(['8', '8', '8']);
    const newer = again();
    await markWith({ class: newer, out: store });
    await answer(store, 'order', new RegExp(newer));
    expect(await moodleGrades(store, sheet(LATE))).toEqual(['8', '8', '6']);
  });

  test('holds a resubmission that a fresh copy of an old worksheet does not know', async () => {
    const store = await marked(again(), PER_DAY);
    expect(await moodleGrades(store, sheet(ON_TIME))).toEqual(['8', '8', '']);
    expect(await moodleGrades(store, sheet(LATE))).toEqual(['8', '8', '6']);
  });

  test.each([PER_DAY, undefined])('holds old work at its first worksheet: %s', async (rubric) => {
    const store = await marked(first(), rubric);
    expect(await moodleGrades(store, sheet(LATE))).toEqual(['8', '8', '']);
  });

  test('lets a student press Submit hours after the upload', async () => {
    const store = await marked(first(), PER_DAY);
    expect(await moodleGrades(store, sheet(ON_TIME, '11:07 PM'))).toEqual(['8', '8', '8']);
  });

  test('holds the class if the worksheet matches none of its times', async () => {
    const store = await marked(first(), PER_DAY);
    const other = worksheet(
      ...['7:07', '7:22', '8:37'].map((at) => ({ time: february(9, `${at} PM`) })),
    );
    expect(await moodleGrades(store, other)).toEqual(['', '', '']);
  });
});

describe('a download that has lost its dates', () => {
  test('is held after the first hand-in that it lacks', async () => {
    const store = await marked(ANA_AND_BO, PER_DAY);
    const sheet = worksheet({}, { time: february(13) }, { time: february(11) });
    expect(await moodleGrades(store, sheet)).toEqual(['8', '', '']);
    expect(holdsIn(store)).toEqual([expect.stringMatching(/^missed/)]);
  });

  test('is exported only once a person has said that it came with the worksheet', async () => {
    const store = await marked(ANA_AND_BO);
    const gradesAfter = async (typed: string, isTTY: boolean) => {
      const stdin = Object.assign(new PassThrough(), { isTTY });
      stdin.write(typed);
      const stderr = Object.assign(new PassThrough(), { isTTY });
      jest.spyOn(process, 'stdin', 'get').mockReturnValue(stdin);
      jest.spyOn(process, 'stderr', 'get').mockReturnValue(stderr);
      return gradesWithoutYes(store, worksheet({}, {})).finally(() => jest.restoreAllMocks());
    };
    await expect(gradesAfter('n\n', true)).rejects.toThrow(/Nothing was changed/);
    await expect(gradesAfter('y\n', false)).rejects.toThrow(/--yes/);
    expect(opened(store).exports.records).toEqual([]);
    expect(await gradesAfter('y\n', true)).toEqual(['8', '8']);
  });
});

describe('deadlines', () => {
  const GRADESCOPE = {
    'submission_metadata.yml':
      'submission_1:\n  :submitters:\n  - :name: Ana\n    :sid: 101\n  :created_at: 2026-02-11 01:00:00.000000000 -08:00\n',
    'submission_1/index.html': game(),
  };
  const scores = (store: string) => opened(store).rows.map(({ grade }) => grade.score);

  test.each([
    ['2026-02-10T00:30:00', '2026-02-09T23:59:59.999', 30 * 60_000 + 1],
    ['2026-02-10T00:30:00', '2026-02-09T23:59:59.999+11:00', 30 * 60_000 + 1],
    ['2026-02-09T23:59:30+11:00', '2026-02-09T23:59+11:00', 0],
    ['2026-02-09T06:00:00-08:00', '2026-02-09T23:59:59.999+11:00', HOUR + 1],
    ['2026-02-09T20:00:00-08:00', '2026-02-09T23:59:59.999', undefined],
    ['2026-02-01T20:00:00-08:00', '2026-02-09T23:59:59.999', 0],
  ])('%s with the deadline %s is late by %d', (time, due, lateBy) => {
    expect(overdue(time, due)).toBe(lateBy);
  });

  test('Blackboard’s time is kept as it was written', async () => {
    const rubric = '{ "late": { "points": 1, "perDay": true, "due": "2026-02-09 23:59+11:00" } }';
    const store = await marked(
      { 'Task_ana_attempt_2026-02-10-23-30-00_index.html': game() },
      rubric,
    );
    expect([opened(store).rows[0].attempt.handedInAt, scores(store)]).toEqual([
      '2026-02-10T23:30:00',
      [7],
    ]);
  });

  test('Gradescope with no deadline is held until one is typed, or its grades are given', async () => {
    const [typed, given] = [await marked(GRADESCOPE, PER_DAY), await marked(GRADESCOPE, PER_DAY)];
    expect(holdsIn(typed)).toEqual(['due:']);
    await expect(answer(typed, 'due', '2026-02-09 23:59')).rejects.toThrow(/offset/);
    await answer(typed, 'due', '2026-02-09 23:59 -0800');
    const sheet = `Name,SID,Email,Status,Submission Time,Lateness (H:M:S)
Ana,101,a@x,Graded,2026-02-11 01:00:00 -0800,25:01:00
Bo,102,b@x,Missing,,`;
    await takeRoster(opened(given), { roster: fileOf('scores.csv', sheet) });
    for (const store of [typed, given]) expect([holdsIn(store), scores(store)]).toEqual([[], [6]]);
  });

  test.each([
    [/^Canvas/, '8'],
    [/^The rubric/, '6'],
  ])('a student who is late in Canvas is penalised once: by %s', async (choice, grade) => {
    const entries = { 'ana_LATE_101_9001_index.html': game(), 'one_1_9002_index.html': game() };
    const store = await marked(entries, '{ "late": { "points": 2 } }');
    expect(await canvasGrades(store)).toEqual(['', '8']);
    await answer(store, 'canvas-policy', choice);
    expect(await canvasGrades(store)).toEqual([grade, '8']);
  });

  test('Canvas downloads that disagree on lateness are held', async () => {
    const store = await marked(
      { 'ana_LATE_101_9001_index.html': game() },
      '{ "late": { "points": 2 } }',
    );
    await markWith({ class: makeFolder({ 'ana_101_9001_index.html': game() }), out: store });
    expect(await canvasGrades(store)).toEqual(['', '']);
    await answer(store, 'flag', /on time/);
    expect(await canvasGrades(store)).toEqual(['8', '']);
  });

  test('an extension is found by email, and is not counted on top of Moodle’s own', async () => {
    const table = fileOf('extensions.csv', 'student,days\na@x,3\nb@x,1\n');
    const store = await marked(
      ANA_AND_BO,
      JSON.stringify({ late: { points: 1, perDay: true, extensions: table } }),
    );
    const sheet = `Identifier,Full name,Email address,Status,Grade,Maximum Grade
Participant 1,Ana,a@x,${IN} - 3 days 9 hours late,,8
Participant 2,Bo,b@x,${IN} - 9 hours late - Extension granted until: 10 February 2026 9:00 AM,,8`;
    expect(await moodleGrades(store, sheet)).toEqual(['7', '']);
  });
});
