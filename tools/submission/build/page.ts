// Builds the scripts of a page that a browser could not run as they are, and puts them in the page.
import { posix } from 'node:path';
import type { Files } from '../Files';
import { addressFor } from '../Finder';
import { Project } from '../Project';
import { readScripts, textOf } from '../scripts';
import { inMemory, layered, under, within } from '../views';
import { readAliases } from './aliases';
import { Bundler } from './Bundler';
import { lineEndsOf, planJobs } from './jobs';

/** A module is always strict, and code that uses `require` may count on not being so. */
const LOADING = { import: 'type="module"', require: 'defer' };
/** The marks of a page that a server or a generator fills in, such as PHP, Flask or Jekyll. */
const TEMPLATE = /<\?php|<%=|\{%|= *\{\{|^---/;

export interface Built {
  files: Files;
  /** The source files that the marker built it from, if it had to. */
  builtFrom: string[];
  /** Every file that went into that build. */
  builtIn: string[];
  /** What the marker's page stands in for, if an error in it may be the marker's own doing. */
  standsInFor?: string;
}

export async function buildPage(files: Files, page: string): Promise<Built> {
  const project = await Project.around(files, page);
  const html = await textOf(files, page);
  const scripts = await readScripts(files, page, html);
  const jobs = await planJobs(project, html, scripts);
  const template = TEMPLATE.test(html) ? 'the page that is made from this template' : undefined;
  if (jobs.length === 0) return { files, builtFrom: [], builtIn: [], standsInFor: template };

  const bundler = new Bundler(project, await readAliases(project));
  const outputs = new Map<string, Buffer>();
  const hasP5 = scripts.some(({ src = '' }) => /(^|\/)p5(@[^/]*|(\.min)?\.js)$/.test(src));
  const tags = new Set<string>();
  let [built, done] = ['', 0];
  for (const [index, job] of jobs.entries()) {
    const output = posix.join(posix.dirname(page), `~built-${index}.js`);
    const tag = scripts.find(({ start }) => start === job.start);
    const name = tag?.isMissing && tag.type !== 'module' ? await project.globalName() : undefined;
    const code = job.style || job.inline ? bundler.bundle(job, name) : bundler.join(job.sources);
    outputs.set(output, Buffer.from(await code));
    const libraries = [...bundler.libraries].filter(
      (path) => !(hasP5 && path.endsWith('/p5.min.js')),
    );
    // The page's next script may use that name at once.
    const loading = job.style && !name ? LOADING[job.style] : tag?.isDeferred ? 'defer' : '';
    const needed = [
      ...libraries.map((path) => `<script src="${addressFor(path)}"></script>`),
      ...[...bundler.styles].map((path) => `<link rel="stylesheet" href="${addressFor(path)}">`),
      `<script ${loading} src="${addressFor(output)}"></script>`,
    ].filter((each) => !tags.has(each));
    needed.forEach((each) => tags.add(each));
    // The page keeps its number of lines, so that an error in it is placed rightly.
    built +=
      html.slice(done, job.start) + needed.join('') + lineEndsOf(html.slice(job.start, job.end));
    done = job.end;
  }
  outputs.set(page, Buffer.from(built + html.slice(done)));

  // A build copies public/, and often the project's assets too, to where the page is. Some
  // students keep their assets in the build's own folder.
  const copied = ['public', '.', 'dist', 'build'].map((folder) =>
    under(posix.dirname(page), within(files, posix.join(project.root, folder))),
  );
  const builtFrom = [...new Set(jobs.flatMap(({ sources }) => sources))];
  // tsc reads such files as one program, with shared namespaces and in an order of its own.
  const sharesNames = builtFrom.length > 1 && jobs.some(({ style }) => !style);
  const needsTsc = sharesNames || (await project.declaresEnums());
  const tool = project.otherBundler ?? (needsTsc ? 'tsc' : undefined);
  const guess = project.guessedEntry && `a build that does not start from ${project.guessedEntry}`;
  return {
    standsInFor: tool ? `a build by ${tool}` : (template ?? guess),
    files: layered([inMemory(outputs), files, ...copied]),
    builtFrom,
    builtIn: [...bundler.inputs],
  };
}
