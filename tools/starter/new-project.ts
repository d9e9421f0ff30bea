// `breaker new`: puts a project together, writes it, and tells the student what is in it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { UsageError, FALLS_SHORT } from '../common/exit';
import { printable } from '../common/terminal';
import { counted } from '../common/wording';
import type { Assignment } from '../marker/Assignment';
import { MARKER_FOLDER } from '../common/own-files';
import type { Started } from '../marker/started';
import { draftProject } from './draft-project';
import { findHomes } from './java/class-homes';
import { JavaProject } from './java/JavaProject';
import { likeliestBrief, type Likeness } from './java/likeliest-brief';
import type { ProjectDraft } from './ProjectDraft';
import { readTemplate, TOOLS_FOLDER, type ProjectFiles } from './template';
import { writeFiles } from './write-files';

export interface NewOptions extends Partial<Started> {
  from?: string;
  solution?: boolean;
}

/** What a submission gets when it imports this package. It holds every answer. */
const LIBRARY = 'breaker-p5.js';

/** The scripts, and what the marker reads as it runs. With them, a project needs no Breaker. */
function toolFiles(own: Assignment, assignments: Assignment[]): ProjectFiles {
  const unwanted = [LIBRARY, ...assignments.flatMap((each) => (each === own ? [] : each.script))];
  const files: ProjectFiles = new Map(Object.entries(readTemplate().tools));
  for (const entry of readdirSync(MARKER_FOLDER, { withFileTypes: true })) {
    if (!entry.isFile() || unwanted.includes(entry.name)) continue;
    files.set(
      `${TOOLS_FOLDER}/marker/${entry.name}`,
      readFileSync(join(MARKER_FOLDER, entry.name)),
    );
  }
  return files;
}

function describeBrief({ assignment: likeliest, words }: Likeness, chosen: Assignment): string {
  if (words.length === 0) {
    return `Nothing in the Java code shows which brief it follows. If it is not ${chosen.title}, use --assignment.`;
  }
  const finding = `The Java code has ${words.slice(0, 3).join(', ')}, so it seems to follow the brief ${likeliest.title}.`;
  if (likeliest === chosen) return `${finding} If it does not, use --assignment.`;
  return `${finding} You asked for ${chosen.title}, and that is what was written.`;
}

function describeJava(java: JavaProject, draft: ProjectDraft, { exercise }: Assignment): string[] {
  const levels = java.data.filter(({ name }) => draft.files.has(`levels/${name}`));
  const unused = java.data.filter((file) => !levels.includes(file) && !draft.faults.has(file.path));
  const leftBehind = [...unused.map(({ path }) => path), ...java.leftBehind];
  const tests = java.code.tests.flatMap(({ methods }) => methods).length;
  const brought = [
    ...(levels.length > 0 ? [`${counted(levels.length, 'level')} into levels/`] : []),
    `${counted(java.assets.size, 'file')} into assets/`,
  ];
  const homes = draft.isBare ? [] : findHomes(java.code.classes, exercise);
  const width = Math.max(...homes.map(({ name }) => name.length));
  return [
    '',
    `Brought across: ${brought.join(', and ')}.`,
    ...draft.notes.map((note) => `  ${note}`),
    ...(tests > 0 ? [`  test/ has a test.todo for each @Test method, ${tests} in all.`] : []),
    ...(leftBehind.length > 0 ? [`  Left behind: ${leftBehind.join(', ')}`] : []),
    '',
    `No code was translated.${homes.length > 0 ? ' This is where each Java class belongs:' : ''}`,
    ...homes.map(
      ({ name, home, isNew }) =>
        `  ${name.padEnd(width)}  ${home}${isNew ? ' (yours to add)' : ''}`,
    ),
  ];
}

function nextSteps(folder: string, { exercise }: Assignment, isBare?: boolean): string[] {
  return [
    '',
    'Next:',
    `  cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`,
    '  npm install',
    '  npm start    (opens the game)',
    `  npm test     (${isBare ? 'runs your own tests' : 'says what to do next'})`,
    '',
    `The guide is ${resolve(MARKER_FOLDER, '../..', exercise.guide)}`,
  ];
}

/** The first of `assignments` is the default. */
export async function newProject(
  folder: string,
  assignments: Assignment[],
  { from, solution, assignment: id, settings = {}, points, bare }: NewOptions,
): Promise<void> {
  if (folder === '') throw new UsageError('Name a folder for the project.');
  if (from !== undefined && !existsSync(from)) throw new UsageError(`${from} does not exist.`);
  const java = from === undefined ? undefined : await JavaProject.open(from);
  const likeness = java && likeliestBrief(java.code, assignments);
  const assignment =
    assignments.find((each) => each.id === id) ?? likeness?.assignment ?? assignments[0]!;

  const name = basename(resolve(folder));
  const written = solution ? Infinity : 0;
  const draft = draftProject(assignment, { settings, points, bare, name, java, written });
  writeFiles(folder, new Map([...draft.files, ...toolFiles(assignment, assignments)]));

  const kind = solution ? 'finished game' : bare ? 'empty project' : 'exercise';
  const lines = [
    `Wrote the ${kind} for ${assignment.title} in ${folder}.`,
    ...(points && !solution
      ? ['It holds no answer and no check, so you can zip it or push it as it is.']
      : []),
    ...(likeness ? [describeBrief(likeness, assignment)] : []),
    ...(java ? describeJava(java, draft, assignment) : []),
    ...nextSteps(folder, assignment, bare),
  ];
  console.log(lines.map(printable).join('\n'));
  for (const fault of draft.faults.values()) {
    console.error(printable(fault));
    process.exitCode = FALLS_SHORT;
  }
}
