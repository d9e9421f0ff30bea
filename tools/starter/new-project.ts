// `breaker new`: puts a project together, writes it, and tells the student what is in it.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { describeProblem } from '../../sketch/arcade/formats/json/problem';
import { counted } from '../common/wording';
import { UsageError, FALLS_SHORT } from '../common/exit';
import { MARKER_FOLDER } from '../common/own-files';
import { printable } from '../common/terminal';
import { chooseContents } from './contents';
import { fitSketch } from './fit-sketch';
import { findHomes, type ClassHome } from './java/class-homes';
import { JavaProject } from './java/JavaProject';
import { readme } from './readme';
import { settings } from './settings';
import { TOOLS_FOLDER, type ProjectFiles, type Template } from './template';
import { writeFiles } from './write-files';

export interface NewOptions {
  from?: string;
  solution?: boolean;
}

/** What the marker reads as it runs. With it, a project can be marked where Breaker is not. */
function markerFiles(): ProjectFiles {
  const names = readdirSync(MARKER_FOLDER, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(MARKER_FOLDER, name)).isFile())
      .map((name) => [`${TOOLS_FOLDER}/marker/${name}`, readFileSync(join(MARKER_FOLDER, name))]),
  );
}

function describeJava(java: JavaProject, notes: string[], homes: ClassHome[]): string[] {
  const { levels, assets, leftBehind } = java;
  const width = Math.max(...homes.map(({ name }) => name.length));
  return [
    '',
    `Brought across: ${counted(levels.size, 'level')} into levels/, and ${counted(assets.size, 'file')} into assets/.`,
    ...notes.map((note) => `  ${note}`),
    ...(leftBehind.length > 0 ? [`  Left behind: ${leftBehind.join(', ')}`] : []),
    '',
    'No code was translated. This is where each Java class belongs:',
    ...homes.map(
      ({ name, home, isNew }) =>
        `  ${name.padEnd(width)}  ${home}${isNew ? ' (yours to add)' : ''}`,
    ),
  ];
}

function nextSteps(folder: string): string[] {
  return [
    '',
    'Next:',
    `  cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`,
    '  npm install',
    '  npm start    (opens the game)',
    '  npm test     (says what to do next)',
  ];
}

export async function newProject(
  folder: string,
  { from, solution = false }: NewOptions,
): Promise<void> {
  if (folder === '') throw new UsageError('Name a folder for the project.');
  if (from !== undefined && !existsSync(from)) throw new UsageError(`${from} does not exist.`);
  const java = from === undefined ? undefined : await JavaProject.open(from);
  const template = JSON.parse(readFileSync(join(__dirname, 'starter.json'), 'utf8')) as Template;
  const contents = chooseContents(template, java);
  const homes = findHomes(java?.code.classes ?? []);
  const code = solution ? template.solution : template.exercise;

  const texts = {
    ...template.common,
    ...code,
    'sketch/main.ts': fitSketch(code['sketch/main.ts']!, template.level.file, contents),
    ...settings(basename(resolve(folder)), template.packages),
    'README.md': readme(solution, homes),
  };
  writeFiles(folder, new Map([...Object.entries(texts), ...contents.files, ...markerFiles()]));

  const lines = [
    `Wrote the ${solution ? 'finished game' : 'exercise'} in ${folder}.`,
    ...(java ? describeJava(java, contents.notes, homes) : []),
    ...nextSteps(folder),
  ];
  console.log(lines.map(printable).join('\n'));
  for (const { problem } of java?.faults ?? []) {
    console.error(printable(`${describeProblem(problem, 'error')}. This level was left behind.`));
    process.exitCode = FALLS_SHORT;
  }
}
