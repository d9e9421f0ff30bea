// Moves a brief's files from their places in this repository to their places in a project.
import { posix } from 'node:path';
import type { Assignment } from '../marker/Assignment';
import type { Exercise } from '../marker/Exercise';
import { readTemplate } from './template';

/** What the stage tests of every brief share. */
export const SUPPORT_FOLDER = 'test/stages/support';

const homeOf = (path: string, { folder }: Exercise): string =>
  folder ? path.replace(`/${folder}/`, '/') : path;

function withImportsMoved(path: string, text: string, exercise: Exercise): string {
  return text.replace(/(?<=')\.\.?\/[\w./-]+(?=')/g, (imported) => {
    const target = homeOf(posix.join(posix.dirname(path), imported), exercise);
    return posix.relative(posix.dirname(homeOf(path, exercise)), target).replace(/^(?!\.)/, './');
  });
}

/** The files that lie right in `folder`, as a project has them. */
export function filesIn(folder: string, exercise: Exercise): [string, string][] {
  return Object.entries(readTemplate().sources)
    .filter(([path]) => posix.dirname(path) === posix.join(folder))
    .map(([path, text]) => [homeOf(path, exercise), withImportsMoved(path, text, exercise)]);
}

/** Only these exports of a file, since its others answer another brief's gaps. */
function onlyExports(text: string, names: string[]): string {
  const isNeeded = (part: string): boolean =>
    names.includes(/^export \w+ (\w+)/m.exec(part)?.[1] ?? '');
  const parts = text.trimEnd().split(/\n\n(?=\S)/);
  return `${parts.filter(isNeeded).join('\n\n')}\n`;
}

/** The model answer, as a project's sketch/. */
export function modelFiles({ exercise }: Assignment): Map<string, string> {
  const files = new Map(filesIn(posix.join('sketch', exercise.folder), exercise));
  for (const [path, names] of Object.entries(exercise.borrowed ?? {})) {
    files.set(path, onlyExports(readTemplate().sources[path]!, names));
  }
  return files;
}
