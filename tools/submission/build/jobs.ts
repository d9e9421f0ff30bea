// Decides which of a page's scripts have to be built, and from what.
import { posix } from 'node:path';
import type { Files } from '../Files';
import type { Project } from '../Project';
import { isRemote, textOf, type Script } from '../scripts';
import { isTest } from '../sources';
import { importsOf, isTypeScript, type Imports } from '../syntax';
import { within } from '../views';

/** Scripts that a page takes from others, and that no build of the student's makes. */
export const BORROWED = /(^|\/)(p5[^/]*$|(node_modules|libraries|vendor)\/)/;
const REFERENCE = /^\/\/\/\s*<reference\s+path\s*=\s*["']([^"'\n]+)/gm;
/** A script in the page that is shorter than this may set something up, but is not the game. */
const SHORTEST_GAME = 1000;

/** A script to build, and the stretch of the page that it replaces. */
export interface Job {
  start: number;
  end: number;
  /** In the order in which they run. A bundle has only its entry. */
  sources: string[];
  /** The code of a script that stands in the page itself. */
  inline?: string;
  /** With no way of importing, its names are global, as those of a sketch in p5's global mode are. */
  style: Imports['style'];
}

export const lineEndsOf = (text: string): string => text.replace(/[^\n]/g, '');

export async function planJobs(project: Project, html: string, all: Script[]): Promise<Job[]> {
  const scripts = all.filter(({ src = '' }) => !isRemote(src) && !BORROWED.test(src));
  const missing = scripts.filter(({ isMissing }) => isMissing);
  // Vite's modules may be plain ones, and still count on it to serve public/.
  const isPublic = (path: string): boolean => path.startsWith(posix.join(project.root, 'public/'));
  const needsPublic = !isPublic(project.page) && project.files.paths.some(isPublic);

  const jobs: Job[] = [];
  for (const {
    start,
    end,
    codeStart,
    src,
    path,
    type,
    code,
    isMissing,
    needsBuilding,
  } of scripts) {
    const source = isMissing && (await project.sourceOf(src!));
    if (source) {
      jobs.push({ start, end, ...(await sourcesOf(project, source, missing.length === 1)) });
    } else if (!isMissing && (needsBuilding || (type === 'module' && needsPublic))) {
      const style = type === 'module' ? 'import' : importsOf(code, path ?? '').style;
      const inline = path ? undefined : lineEndsOf(html.slice(0, codeStart)) + code;
      jobs.push({ start, end, sources: [path ?? project.page], inline, style });
    }
  }
  if (jobs.length > 0) return jobs;

  // The page lacks its bundle, or waits for a build to put a script in.
  const mayBeGame = ({ path, code, draws }: Script): boolean =>
    draws || (missing.length === 0 && (!!path || code.length > SHORTEST_GAME));
  const entry = !scripts.some(mayBeGame) && (await project.entry(missing.length > 0));
  if (!entry) return [];
  const { start, end } = missing.at(-1) ?? { start: html.length, end: html.length };
  return [{ start, end, ...(await sourcesOf(project, entry, true)) }];
}

/** With no imports, `tsc --outFile` makes a page's only script of all the TypeScript around the entry. */
async function sourcesOf(
  { files }: Project,
  entry: string,
  isOnly: boolean,
): Promise<Pick<Job, 'sources' | 'style'>> {
  const styleOf = async (path: string): Promise<Imports['style']> =>
    importsOf(await textOf(files, path), path).style;
  const style = await styleOf(entry);
  if (style) return { sources: [entry], style };
  const folder = posix.dirname(entry);
  const around = isOnly ? within(files, folder).paths.filter(isTypeScript) : [];
  const sources: string[] = [];
  for (const name of around.filter((each) => !isTest(each)).sort()) {
    const path = posix.join(folder, name);
    if (path !== entry && !(await styleOf(path))) sources.push(path);
  }
  return { sources: await referredFirst(files, [...sources, entry]), style };
}

/** Puts each file after those that its `/// <reference path>` lines name, as `tsc` does. */
async function referredFirst(files: Files, paths: string[]): Promise<string[]> {
  const waiting = new Set(paths);
  const ordered: string[] = [];
  const add = async (path: string): Promise<void> => {
    if (!waiting.delete(path)) return;
    for (const [, name] of (await textOf(files, path)).matchAll(REFERENCE))
      await add(posix.join(posix.dirname(path), name!));
    ordered.push(path);
  };
  for (const path of paths) await add(path);
  return ordered;
}
