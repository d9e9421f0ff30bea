// What a student was handed, so that a tutor and the search for copies can leave it out.
import { posix } from 'node:path';
import type { Assignment } from '../marker/Assignment';
import type { Settings } from '../marker/observations';
import { startedAs } from '../marker/started';
import type { Files } from '../submission/Files';
import { draftProject, type Order } from './draft-project';

export { modelFiles } from './model';

/** The text files of the exercise under these settings, by their paths in a project. */
export function exerciseFiles(
  assignment: Assignment,
  settings: Settings = {},
  order: Partial<Order> = {},
): Map<string, string> {
  const { files } = draftProject(assignment, { ...order, settings });
  return new Map(
    [...files].filter((file): file is [string, string] => typeof file[1] === 'string'),
  );
}

/** A student can edit the settings that their project remembers, so any of them may be nonsense. */
function soundSettings({ settings: known }: Assignment, settings: Settings): Settings {
  const isSound = ([name, value]: [string, number | string]): boolean => {
    const setting = Object.hasOwn(known, name) && known[name]!;
    if (!setting) return false;
    if (!('least' in setting)) return /^#[\da-f]{6}$/i.test(String(value));
    return typeof value === 'number' && value >= setting.least && value <= setting.most;
  };
  return Object.fromEntries(Object.entries(settings).filter(isSound));
}

/** The exercise that a submission began as, by the paths in that submission. Empty if it began as none. */
export async function givenFiles(
  assignment: Assignment,
  files: Pick<Files, 'paths' | 'read'>,
): Promise<Map<string, string>> {
  const started = await startedAs(files);
  if (started?.assignment !== assignment.id) return new Map();
  const { root, isFirstRelease, settings, points, bare } = started;
  const given = isFirstRelease
    ? Object.entries(assignment.exercise.firstRelease ?? {})
    : [...exerciseFiles(assignment, soundSettings(assignment, settings), { points, bare })];
  return new Map(given.map(([path, text]) => [posix.join(root, path), text]));
}
