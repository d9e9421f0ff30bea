import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { exportGrades } from '../../../tools/course/export/export-command';
import { aboutPair, addSettlement } from '../../../tools/course/grading/holds';
import { game, markWith, moodleFile } from './classes';
import { answer, columnIn, exported, makeFolder, marked, opened } from './exports';
import { tutor } from './tutors';

const CANVAS = `Student,ID,SIS User ID,Section,Quiz (1),Breaker (2),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,20.00,(read only)
"Lee, Ana",101,0012,=A,4.00,,80.00
"Müller, Bo",102,0034,A,,,
"Ng, Cy",103,0056,A,,,
"Ray, Di",104,0078,A,,EX,
"Yu, Ed",105,0090,A,,11.00,
`;
let canvasStore: string;
beforeAll(async () => {
  canvasStore = await marked({
    'leeana_101_9001_index.html': game('win:fail'),
    'mullerbo_LATE_102_9002_index.html': game('win:unsure'),
    'raydi_104_9003_index.html': game(),
    'gone_199_9004_index.html': game(),
  });
});

test('Canvas: grades are scaled, no other assignment goes back, and whoever has no grade is listed', async () => {
  const { grades, printed, feedback } = await exported(canvasStore, 'canvas', CANVAS, 'breaker');
  expect(grades).toBe(`Student,ID,SIS User ID,Section,Breaker (2)
,,,,Manual Posting
    Points Possible,,,,20.00
"Lee, Ana",101,0012,=A,17.5
"Müller, Bo",102,0034,A,
"Ng, Cy",103,0056,A,
"Ray, Di",104,0078,A,EX
"Yu, Ed",105,0090,A,11.00
`);
  expect(printed).not.toMatch(/blank|Held/);
  expect(feedback).toEqual(['leeana_101_9001_feedback.html']);
  expect(printed).toMatch(/Handed in nothing.*\n {2}Ng, Cy \(103\)\n {2}Yu, Ed/);
  expect(printed).toMatch(/Still await a person.*\n {2}Müller, Bo \(102\): win\n/);
  expect(printed).toMatch(/Not on the roster.*\n {2}gone \(199\)\n/);
  expect(printed).toMatch(/Keep the grade.*\n {2}Ray, Di \(104\): EX\n {2}Yu, Ed \(105\): 11.00/);
});

test('a sheet that Excel has saved again gives the same grades', async () => {
  const semicolons =
    'Student;ID;Section;Breaker (2)\r\n    Points Possible;;;20,00\r\nLée, Ana;101;A;\r\n;;;\r\n';
  const expected =
    'Student,ID,Section,Breaker (2)\n    Points Possible,,,"20,00"\n"Lée, Ana",101,A,17.5\n';
  const tabs = Buffer.from(`\ufeff${semicolons.replaceAll(';', '\t')}`, 'utf16le');
  const mixedEnds = semicolons.replace('20,00\r\n', '20,00\n');
  for (const sheet of [semicolons, mixedEnds, `\ufeffsep=;\r\n${semicolons}`, tabs]) {
    expect((await exported(canvasStore, 'canvas', sheet)).grades).toBe(expected);
  }
  for (const encoding of ['latin1', 'utf16le'] as const) {
    await expect(
      exported(canvasStore, 'canvas', Buffer.from(semicolons, encoding)),
    ).rejects.toThrow(/not UTF-8.*CSV UTF-8/);
  }
});

test('an id that a spreadsheet gave decimals is still that id', async () => {
  const { grades } = await exported(canvasStore, 'canvas', CANVAS.replace(',101,', ',101.0,'), '2');
  expect(grades).toContain('101.0,0012,=A,17.5\n');
});

test.each([
  ['100.000', '87.5'],
  ['"1,000.00"', '875'],
  ['"1.000,00"', '875'],
])('a maximum of %s is read rightly', async (max, grade) => {
  const { grades } = await exported(canvasStore, 'canvas', CANVAS.replace('20.00', max), '2');
  expect(columnIn(grades, 'Breaker (2)')[2]).toBe(grade);
});

test.each([
  [CANVAS, undefined, /several columns.*"Quiz \(1\)", "Breaker \(2\)"/],
  [CANVAS, 'Essay', /no column "Essay"/],
  [CANVAS.replace('20.00', '0'), '2', /no maximum above 0/],
  [CANVAS.replace('20.00', '"1,000"'), '2', /could be 1 or 1000.*in a form such as 20/],
  [CANVAS.replace(',101,', ',1.23457E+11,'), '2', /rounded the id of Lee, Ana/],
  [CANVAS.replaceAll(',10', ',70'), '2', /No student of/],
  ['Identifier,Grade\n', undefined, /is not Canvas's grade sheet/],
  ['PK\x03\x04', undefined, /is a workbook/],
  [`${CANVAS}"Cut`, '2', /cannot be read as CSV/],
])('sheet %# is refused with its cause', async (sheet, column, message) => {
  await expect(exported(canvasStore, 'canvas', sheet, column)).rejects.toThrow(message);
});

test('Moodle: in any language, and for a group whose id is also a participant’s', async () => {
  const store = await marked({
    [moodleFile('Ana Lee', 101, 'index.html')]: game('win:fail'),
    [moodleFile('Team A', 104, 'index.html')]: game('all:fail'),
  });
  const sheet = `ID,Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in101,Ana Lee,Abgegeben,,,"100,00",-
Teilnehmer/in102,Bo Ng,Abgegeben,Team A,,"100,00",-
Teilnehmer/in103,Cy Yu,Abgegeben,Team A,,"100,00",-
Teilnehmer/in104,Di Ray,Keine Abgabe,,,"100,00",-
`;
  await exported(store, 'moodle', sheet);
  await answer(store, 'wording:Abgegeben', /^Handed in$/);
  const { grades, feedback, printed } = await exported(store, 'moodle', sheet);
  expect(grades).toBe(sheet.replace('Abgegeben,,', '$&87.5').replaceAll('Team A,', '$&0'));
  expect(feedback).toEqual([
    moodleFile('Ana Lee', 101, 'feedback.html'),
    moodleFile('Team A', 104, 'feedback.html'),
  ]);
  expect(printed).toMatch(/zero that no tutor has looked at \(2\)/);
});

test('Moodle: a group that the sheet does not name gives its mark to nobody', async () => {
  const store = await marked({
    [moodleFile('Équipe A', 3, 'index.html')]: game('win:fail'),
    [moodleFile('Team B', 1, 'index.html')]: game(),
  });
  const sheet = `Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Ana Lee,Équipe A,,8
Participant 2,Bo Ng,Team B,,8
Participant 3,Cy Yu,Team C,,8
`;
  expect(columnIn((await exported(store, 'moodle', sheet)).grades, 'Grade')).toEqual([
    '7',
    '8',
    '',
  ]);
  const { grades, printed } = await exported(store, 'moodle', sheet.replace('É', '?'));
  expect(columnIn(grades, 'Grade')).toEqual(['', '8', '']);
  expect(printed).toMatch(/Not on the roster.*\n {2}Équipe A \(3\)\n/);

  // A member's own work, such as a file that came by mail, counts in place of the group's.
  const mailed = join(makeFolder({ 'own.html': game('all:fail') }), 'own.html');
  await markWith({ out: store, student: '2' }, mailed);
  expect(columnIn((await exported(store, 'moodle', sheet)).grades, 'Grade')).toEqual([
    '7',
    '0',
    '',
  ]);
});

test('Moodle: anonymous work is matched by its id, also with the columns in another order', async () => {
  const store = await marked({
    [moodleFile('Participant', 1, 'index.html')]: game('win:fail'),
    [moodleFile('Participant', 2, 'index.html')]: game(),
  });
  const sheet = `Maximum Grade,Grade,Notes,Full name,Identifier,Status
16,,5,Ana Lee,Participant 1,Submitted for grading
16,,5,Bo Ng,Participant 2,Submitted for grading
16,,5,Cy Yu,Participant 3,Submitted for grading
`;
  const { grades, printed } = await exported(store, 'moodle', sheet);
  expect(columnIn(grades, 'Grade')).toEqual(['14', '16', '']);
  expect(printed).toContain('Cy Yu (3), though the sheet says "Submitted for grading"');
});

test('Moodle: a sheet with no names is matched by its ids', async () => {
  const store = await marked({
    [moodleFile('Ana Lee', 1, 'index.html')]: game('win:fail'),
    [moodleFile('Bo Ng', 2, 'index.html')]: game(),
  });
  const sheet = 'Identifier,Status,Grade,Maximum Grade\nParticipant 1,Submitted for grading,,8\n';
  expect(columnIn((await exported(store, 'moodle', sheet)).grades, 'Grade')).toEqual(['7']);
});

test('Moodle: the sheet’s lateness costs the penalty once, and a tutor can waive it', async () => {
  const names = ['Ana', 'Bo', 'Cy'];
  const store = await marked(
    Object.fromEntries(names.map((name, id) => [moodleFile(name, id, 'index.html'), game()])),
    '{ "late": { "points": 1, "perDay": true } }',
  );
  let sheet = `Identifier,Full name,Status,Grade,Maximum Grade
Participant 0,Ana,Submitted for grading,,8
Participant 1,Bo,Submitted for grading - 5 mins 2 secs late,,8
Participant 2,Cy,Submitted for grading - 2 days 3 hours late - Graded,,8
`;
  const gradesNow = async () => columnIn((await exported(store, 'moodle', sheet)).grades, 'Grade');
  expect([await gradesNow(), await gradesNow()]).toEqual([
    ['8', '7', '5'],
    ['8', '7', '5'],
  ]);
  await tutor('Kim', store).score('moodle:2', 'late', 0);
  expect(await gradesNow()).toEqual(['8', '7', '8']);
  // Bo has since been given an extension.
  sheet = sheet.replace('5 mins 2 secs late', 'Extension granted until: 12 February 2026 9:00 AM');
  expect(await gradesNow()).toEqual(['8', '8', '8']);
});

const PEOPLE = `Student,ID,SIS Login ID,Section,Breaker (2)
Points Possible,,,,8
Ana,101,alee,A,
Bo,102,bng,A,
Cy,103,cyu@example.edu,A,
`;

test('--members gives a group’s mark to the members whom the download does not name', async () => {
  const store = await marked({ 'team7_101_9001_index.html': game('win:fail') });
  const members = `name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
Ana,101,,alee,A,Team 7,103,
Bo,102,,bng,A,Team 7,103,
Cy,103,,cyu,A,,,
`;
  const { grades, printed, feedback } = await exported(store, 'canvas', PEOPLE, undefined, members);
  expect(columnIn(grades, 'Breaker (2)')).toEqual(['8', '7', '7', '']);
  expect(printed).toMatch(/under another name.*\n {2}Bo \(102\): team7 \(101\)/);
  expect(feedback).toEqual(['team7_101_9001_feedback.html']);
});

test('--members says whose a GitHub account is, even one that is another’s username', async () => {
  const store = await marked({
    'task-bng/.git/HEAD': 'ref',
    'task-bng/index.html': game('win:fail'),
    'task-octo-cy/.git/HEAD': 'ref',
    'task-octo-cy/index.html': game(),
  });
  const members = `"identifier","github_username","github_id","name"
"alee@example.edu","bng","102",""
"cyu@example.edu","Octo-Cy","101",""
`;
  const { grades } = await exported(store, 'canvas', PEOPLE, undefined, members);
  expect(columnIn(grades, 'Breaker (2)')).toEqual(['8', '7', '', '8']);
  for (const [table, message] of [
    ['a,b\n1,2\n', /one headed group/],
    ['name,group\nAna,1\n', /No column of/],
  ] as const) {
    await expect(exported(store, 'canvas', PEOPLE, undefined, table)).rejects.toThrow(message);
  }
});

const BLACKBOARD = `Last Name,First Name,Username,Student ID,Total [Total Pts: up to 12 Score] |1,Breaker [Total Pts: 12 Score] |2
Lee,Ana,A_Lee,1,0,Needs Grading
Ng,Bo,42,2,0,Needs Grading
Yu,Cy,cyu,3,0,Needs Grading
`;

test('Blackboard: by username, also when Excel has dropped its zeros, and with no zip', async () => {
  const store = await marked({
    'Task_a_lee_attempt_2026-02-09-10-00-00_index.html': game('win:fail'),
    'Task_0042_attempt_2026-02-09-10-00-00_index.html': game(),
  });
  const { grades, feedback } = await exported(store, 'blackboard', BLACKBOARD);
  expect(grades).toBe(
    BLACKBOARD.replace('Needs Grading', '10.5')
      .replace('Needs Grading', '12')
      .replace('Needs Grading', ''),
  );
  expect(feedback).toBeUndefined();
});

test('--members finds a Blackboard group by its name', async () => {
  const store = await marked({
    'Task_Group 1_attempt_2026-02-09-10-00-00_index.html': game('win:fail'),
    'Task_Group 2_attempt_2026-02-09-10-00-00_index.html': game(),
  });
  const members = 'Group Code;User Name\nGroup_1;a_lee\nGroup_2;42\nGroup_1;cyu\n';
  const { grades } = await exported(store, 'blackboard', BLACKBOARD, undefined, members);
  expect(grades.match(/[^,]*\n/g)!.slice(1)).toEqual(['10.5\n', '12\n', '10.5\n']);
});

test('a class that was collected elsewhere is matched by username, unless one has two rows', async () => {
  const store = await marked({
    'cyu/index.html': game(),
    'a_lee/index.html': game(),
    'a_lee.html': game('win:fail'),
  });
  const { grades, printed } = await exported(store, 'blackboard', BLACKBOARD);
  expect(grades.match(/[^,]*\n/g)!.slice(1)).toEqual(['\n', '\n', '12\n']);
  expect(printed).toMatch(/Ana Lee \(A_Lee\): .*several submissions.*: a_lee, a_lee.html/);
  await answer(store, 'which', /html/);
  expect((await exported(store, 'blackboard', BLACKBOARD)).grades).toContain('A_Lee,1,0,10.5\n');
});

test('an earlier export is kept', async () => {
  const out = makeFolder({ 'grades.csv': CANVAS });
  const printed = await exportGrades(
    canvasStore,
    {
      to: 'canvas',
      roster: join(out, 'grades.csv'),
      column: '2',
      out,
    },
    ASSIGNMENTS,
  );
  expect(readFileSync(/kept the one before it as (.*)/.exec(printed.join('\n'))![1], 'utf8')).toBe(
    CANVAS,
  );
});

test('Blackboard: no other assignment goes back, and an attempt in progress is held', async () => {
  const store = await marked({
    'Task_a_lee_attempt_2026-02-09-10-00-00_index.html': game(),
    'Task_cyu_attempt_2026-02-09-10-00-00_index.html': game(),
  });
  const sheet = BLACKBOARD.replace('up to ', '').replace('Needs Grading', 'In Progress');
  const { grades } = await exported(store, 'blackboard', sheet, '2');
  expect(grades).toBe(`Last Name,First Name,Username,Student ID,Breaker [Total Pts: 12 Score] |2
Lee,Ana,A_Lee,1,
Ng,Bo,42,2,
Yu,Cy,cyu,3,12
`);
});

test('an item that is worth 0 holds up no export', async () => {
  const store = await marked({ 'lee_101_9001_index.html': game('win:unsure') }, '{ "win": 0 }');
  expect((await exported(store, 'canvas', PEOPLE)).grades).toContain('alee,A,8\n');
});

test('private notes and look-alike pairs never reach an export, and a held pair has no grade', async () => {
  const folder = await marked({
    'lee_101_9001_index.html': game(),
    'ng_102_9002_index.html': game(),
  });
  const store = opened(folder);
  const keys = ['canvas:101', 'canvas:102'];
  const made = {
    by: 'Kim',
    at: new Date().toISOString(),
    hash: store.row(keys[0])!.attempt.hash,
    replaces: [],
  };
  await store.decisions.add({
    ...made,
    keys,
    line: '',
    value: null,
    comment: 'Ask about this.',
    isPrivate: true,
  });
  await tutor('Kim', folder).comment(keys[0], 'overall', 'Well done.');
  const pair = { about: aboutPair(keys[0], keys[1]), keys, by: 'Kim' };
  await addSettlement(store, { ...pair, answer: 'hold' });
  const held = await exported(folder, 'canvas', PEOPLE);
  expect([held.grades, held.feedback]).toEqual([PEOPLE, []]);

  await answer(folder, 'pair', /Dismiss/);
  const { grades, zip } = await exported(folder, 'canvas', PEOPLE);
  const page = String(await zip!.read('lee_101_9001_feedback.html'));
  expect(page).toContain('Well done.');
  expect(grades + page).not.toMatch(/Ask about this|looks like|canvas:102|ng \(102\)/);
});
