// Follows `baseUrl` and `paths` in a project's tsconfig.json, which is only read as data.
import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Project } from '../Project';
import { textOf } from '../scripts';

/** No project has more files of settings than this. */
const MOST_CONFIGS = 10;

/** `baseUrl` and `pathsFolder` are paths within the submission. */
export interface Aliases {
  baseUrl?: string;
  paths?: Record<string, unknown>;
  /** Where `paths` were given. They count from there when there is no `baseUrl`. */
  pathsFolder?: string;
}

const strings = (value: unknown): string[] =>
  [value].flat().filter((each) => typeof each === 'string');

/** A file's own settings come first, then those that it extends or, as Vite's does, refers to. */
export async function readAliases({ files, root }: Project): Promise<Aliases> {
  const aliases: Aliases = {};
  const configs = new Set(['tsconfig.json', 'jsconfig.json'].map((name) => posix.join(root, name)));
  for (const path of configs) {
    const folder = posix.dirname(path);
    const { compilerOptions, extends: bases, references } = parse(await textOf(files, path)) ?? {};
    const { baseUrl, paths } = compilerOptions ?? {};
    if (typeof baseUrl === 'string') aliases.baseUrl ??= posix.join(folder, baseUrl);
    if (paths && !aliases.paths) Object.assign(aliases, { paths, pathsFolder: folder });
    const referred = [references].flat().map((reference) => reference?.path);
    for (const name of [...strings(bases).reverse(), ...strings(referred)]) {
      const file = name.endsWith('.json') ? name : `${name}.json`;
      if (configs.size < MOST_CONFIGS) configs.add(posix.join(folder, file));
    }
  }
  return aliases;
}

/** Where an import may be. As in TypeScript, an exact name wins, and else the longest start. */
export function placesByAlias(
  name: string,
  { baseUrl, paths = {}, pathsFolder }: Aliases,
): string[] {
  const matches = Object.keys(paths).flatMap((pattern) => {
    const [start = '', end] = pattern.split('*');
    if (end === undefined) return pattern === name ? [{ pattern, rank: Infinity, middle: '' }] : [];
    const rest = name.slice(start.length);
    if (!name.startsWith(start) || !rest.endsWith(end)) return [];
    return [{ pattern, rank: start.length, middle: rest.slice(0, rest.length - end.length) }];
  });
  const [best] = matches.sort((a, b) => b.rank - a.rank);
  const targets = strings(best && paths[best.pattern]).map((target) =>
    posix.join(baseUrl ?? pathsFolder!, target.split('*').join(best!.middle)),
  );
  return baseUrl ? [...targets, posix.join(baseUrl, name)] : targets;
}
