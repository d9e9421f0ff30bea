// How a project that `breaker new` wrote remembers what it was started as.
import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import * as v from 'valibot';
import type { Files } from '../submission/Files';

const StartedSchema = v.object({
  assignment: v.string(),
  /** Those that differ from the brief's. */
  settings: v.optional(v.record(v.string(), v.union([v.number(), v.string()])), {}),
  /** What each item is worth, if an instructor's rubric said. */
  points: v.optional(v.record(v.string(), v.number())),
  bare: v.optional(v.boolean()),
});

/** The field `breaker` of a project's package.json. A student can edit it, so a rubric overrules it. */
export type Started = v.InferOutput<typeof StartedSchema>;

export interface StartedProject extends Started {
  /** The project's folder within the submission. */
  root: string;
  /** The first release wrote no such field, and had only one brief. */
  isFirstRelease?: boolean;
}

/** Nothing, unless `breaker new` started the submission. */
export async function startedAs(
  files: Pick<Files, 'paths' | 'read'>,
): Promise<StartedProject | undefined> {
  const manifests = files.paths.filter((path) => posix.basename(path) === 'package.json');
  for (const path of manifests.sort((a, b) => a.length - b.length)) {
    const root = posix.dirname(path);
    const { breaker, scripts } = parse(new TextDecoder().decode(await files.read(path))) ?? {};
    const started = v.safeParse(StartedSchema, breaker);
    if (started.success) return { ...started.output, root };
    if (String(scripts?.mark).includes('.breaker/main.cjs')) {
      return { assignment: 'breaker', settings: {}, root, isFirstRelease: true };
    }
  }
  return undefined;
}
