/** What the build puts aside for `breaker new`, in dist/starter.json. Keys are paths in a project. */
export interface Template {
  /** The files of every project. */
  common: Record<string, string>;
  solution: Record<string, string>;
  exercise: Record<string, string>;
  /** The level that sketch/main.ts plays. */
  level: { file: string; text: string };
  /** Our own pictures, in base 64, by their names without `.png`. */
  sprites: Record<string, string>;
  /** The versions of the packages that a project installs. */
  packages: Record<string, string>;
}

/** The folder in which a project carries the tools behind its scripts. */
export const TOOLS_FOLDER = '.breaker';

/** A project's files, by their paths. */
export type ProjectFiles = Map<string, string | Buffer>;
