// Builds the scripts of a page that a browser could not run as they are, and puts them in the page.
import { posix } from 'node:path';
import type { Files } from '../Files';
import { addressFor } from '../Finder';
import { isBuilt, Project } from '../Project';
import { isModule, isTypeScript, readScripts, textOf, type Script } from '../scripts';
import { isLibrary } from '../sources';
import { inMemory, layered, under, within } from '../views';
import { Bundler } from './Bundler';

/** A script to build, and the stretch of the page that it replaces. */
interface Job {
  start: number;
  end: number;
  sources: string[];
  /** The code of a script that stands in the page itself. */
  inline?: string;
  /** Its names are global, as those of a sketch in p5's global mode are. */
  isGlobal: boolean;
}

export async function buildPage(
  files: Files,
  page: string,
): Promise<{ files: Files; builtFrom: string[] }> {
  const project = await Project.around(files, page);
  const html = await textOf(files, page);
  const scripts = await readScripts(files, page, html);
  const jobs = await planJobs(project, html, scripts);
  if (jobs.length === 0) return { files, builtFrom: [] };

  const bundler = new Bundler(project);
  const outputs = new Map<string, Buffer>();
  const hasP5 = scripts.some(({ src = '' }) => /(^|\/)p5(@[^/]*|(\.min)?\.js)$/.test(src));
  const tags = new Set<string>();
  let [built, done] = ['', 0];
  for (const [index, job] of jobs.entries()) {
    const output = posix.join(posix.dirname(page), `~built-${index}.js`);
    const code = job.isGlobal
      ? bundler.join(job.sources)
      : bundler.bundle(job.sources[0]!, job.inline);
    outputs.set(output, Buffer.from(await code));
    const libraries = [...bundler.libraries].filter(
      (path) => !(hasP5 && path.endsWith('/p5.min.js')),
    );
    const needed = [
      ...libraries.map((path) => `<script src="${addressFor(path)}"></script>`),
      ...[...bundler.styles].map((path) => `<link rel="stylesheet" href="${addressFor(path)}">`),
      `<script ${job.isGlobal ? '' : 'type="module" '}src="${addressFor(output)}"></script>`,
    ].filter((tag) => !tags.has(tag));
    needed.forEach((tag) => tags.add(tag));
    // The page keeps its number of lines, so that an error in it is placed rightly.
    const lineEnds = html.slice(job.start, job.end).replace(/[^\n]/g, '');
    built += html.slice(done, job.start) + needed.join('') + lineEnds;
    done = job.end;
  }
  outputs.set(page, Buffer.from(built + html.slice(done)));

  // A build copies public/, and often the project's assets too, to where the page is.
  const copied = [posix.join(project.root, 'public'), project.root].map((folder) =>
    under(posix.dirname(page), within(files, folder)),
  );
  const builtFrom = [...new Set(jobs.flatMap(({ sources }) => sources))];
  return { files: layered([inMemory(outputs), files, ...copied]), builtFrom };
}

async function planJobs(project: Project, html: string, scripts: Script[]): Promise<Job[]> {
  const own = scripts.filter(({ src, isMissing, path }) => !src || isMissing || path);
  const written = own.filter(({ src }) => !src || isBuilt(src) || !isLibrary(src));
  const hasPublic = project.files.paths.some(
    (path) =>
      path.startsWith(posix.join(project.root, 'public/')) && !project.page.includes('public/'),
  );
  const jobs: Job[] = [];
  for (const script of written) {
    const { start, end, path, type } = script;
    if (script.isMissing) {
      const entry = await project.entryFor(script.src);
      const isTaken = jobs.some(({ sources }) => sources.at(-1) === entry);
      const isOnly = written.filter(({ isMissing }) => isMissing).length === 1;
      if (entry && !isTaken)
        jobs.push({ start, end, ...(await sourcesOf(project, entry, isOnly)) });
    } else if (script.needsBuilding || (type === 'module' && hasPublic)) {
      const isGlobal = !!path && type !== 'module' && !isModule(script.code);
      const inline = path
        ? undefined
        : html.slice(0, script.codeStart).replace(/[^\n]/g, '') + script.code;
      jobs.push({ start, end, sources: [path ?? project.page], inline, isGlobal });
    }
  }
  // A page with no script of its own waits for a build to put one in.
  const isWaiting = written.every(({ src, draws, code }) => !src && !draws && code.length < 1000);
  const entry = isWaiting && jobs.length === 0 && (await project.entryFor());
  if (!entry) return jobs;
  return [{ start: html.length, end: html.length, ...(await sourcesOf(project, entry, true)) }];
}

/** With no imports, `tsc --outFile` makes one script of all the TypeScript around the entry. */
async function sourcesOf(
  { files }: Project,
  entry: string,
  isOnly: boolean,
): Promise<Pick<Job, 'sources' | 'isGlobal'>> {
  if (isModule(await textOf(files, entry))) return { sources: [entry], isGlobal: false };
  const around = isOnly ? within(files, posix.dirname(entry)).paths.filter(isTypeScript) : [];
  const sources: string[] = [];
  for (const name of around.sort()) {
    const path = posix.join(posix.dirname(entry), name);
    const isTest = /\.(test|spec)\.|(^|\/)tests?\//.test(name);
    if (path !== entry && !isTest && !isModule(await textOf(files, path))) sources.push(path);
  }
  return { sources: [...sources, entry], isGlobal: true };
}
