import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MARKER_FOLDER } from '../common/own-files';

/** What the build puts aside for `breaker new`, in dist/starter.json. */
export interface Template {
  /** The model answers with their tests and guides, by their paths in this repository. */
  sources: Record<string, string>;
  /** The pictures and levels that the exercises ask for, in base 64. */
  stock: Record<string, string>;
  /** The bundled scripts, by their paths in a project. */
  tools: Record<string, string>;
  /** The versions of the packages that a project names. */
  packages: Record<string, string>;
  /** What a lock file says of those packages, and of all that they need. */
  locked: Record<string, object>;
}

/** The folder in which a project carries the tools behind its scripts. */
export const TOOLS_FOLDER = '.breaker';

/** A project's files, by their paths. */
export type ProjectFiles = Map<string, string | Buffer>;

let template: Template | undefined;

export function readTemplate(): Template {
  template ??= JSON.parse(readFileSync(join(MARKER_FOLDER, '../starter.json'), 'utf8')) as Template;
  return template;
}
