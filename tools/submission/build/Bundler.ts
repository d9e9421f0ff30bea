import { posix } from 'node:path';
import type {
  BuildFailure,
  Loader,
  Message,
  OnLoadResult,
  OnResolveResult,
  PartialMessage,
  Plugin,
} from 'esbuild';
import { readOwn } from '../../common/own-files';
import { LARGEST_FILE, MEGABYTE } from '../limits';
import { Unplayable } from '../Files';
import { addressFor } from '../Finder';
import type { Project } from '../Project';
import { textOf } from '../scripts';
import { isTypeScript } from '../syntax';
import type { Aliases } from './aliases';
import { expand } from './expand';
import type { Job } from './jobs';
import { resolve, type Target } from './resolve';

/** The submission's own code cannot be read as JavaScript or TypeScript, whatever builds it. */
export class Misspelt extends Unplayable {}

export const HAND_IN_A_BUILD = 'Build it, and hand in the result too (dist/, say).';

/** Source maps put this before the path of each file. */
const NAMESPACE = 'submission';
const LOADERS: Record<string, Loader> = {
  '.ts': 'ts',
  '.mts': 'ts',
  '.cts': 'ts',
  '.tsx': 'tsx',
  '.js': 'jsx',
  '.mjs': 'js',
  '.cjs': 'js',
  '.jsx': 'jsx',
};
const PLAIN_TEXT = /\.(txt|csv)$/;
/** Files that only a plugin could turn into code or styles. */
const NEEDS_PLUGIN = /\.(vue|svelte|s[ac]ss|less|styl|coffee|ya?ml|toml)$/i;
const SETTINGS = {
  target: 'es2022',
  logLevel: 'silent',
  // esbuild renames some classes, and a game may go by `constructor.name`.
  keepNames: true,
  // The looser choices, under which code that was written for either setting runs.
  tsconfigRaw: {
    compilerOptions: { useDefineForClassFields: false, experimentalDecorators: true },
  },
} as const;
const VITE_ENV = { BASE_URL: '/', MODE: 'production', PROD: true, DEV: false, SSR: false };
/** The names that other bundlers provide. */
const PROVIDED = {
  'import.meta.env': JSON.stringify(VITE_ENV),
  'import.meta.hot': 'undefined',
  'process.env': JSON.stringify({ PUBLIC_URL: '' }),
  global: 'window',
};

/**
 * Builds a project's scripts with esbuild, under our own settings. esbuild is given no folder on
 * disk: each file comes from the submission through `load`, so it cannot read any other.
 */
export class Bundler {
  /** The libraries and the style sheets that the code imports. The page must load them first. */
  readonly libraries = new Set<string>();
  readonly styles = new Set<string>();
  /** The submission's files that went into the build. */
  readonly inputs = new Set<string>();
  private bytes = 0;

  constructor(
    private readonly project: Project,
    private readonly aliases: Aliases,
  ) {}

  /** One script of a job's entry and all that it imports. The page gets its exports as `globalName`. */
  async bundle({ sources: [entry], inline, style }: Job, globalName?: string): Promise<string> {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      ...SETTINGS,
      entryPoints: ['entry'],
      bundle: true,
      format: style === 'import' && !globalName ? 'esm' : 'iife',
      globalName,
      write: false,
      sourcemap: 'inline',
      sourcesContent: false,
      define: PROVIDED,
      plugins: [this.plugin({ kind: 'file', path: entry!, code: inline })],
    }).catch((failure) => explain(failure, this.project));
    return outputFiles[0]!.text;
  }

  /** One plain script of several files, whose names stay global. */
  async join(paths: string[]): Promise<string> {
    const { transform } = await import('esbuild');
    const sections = [];
    let script = '';
    for (const path of paths) {
      const loader = LOADERS[posix.extname(path)];
      const sourcefile = `${NAMESPACE}:${path}`;
      const options = { ...SETTINGS, loader, sourcefile, sourcemap: true, sourcesContent: false };
      const { code, map } = await transform(await this.codeOf(path), options).catch((failure) =>
        explain(failure, this.project),
      );
      const line = script.split('\n').length - 1;
      sections.push({ offset: { line, column: 0 }, map: JSON.parse(map) });
      script += code;
    }
    const map = Buffer.from(JSON.stringify({ version: 3, sections })).toString('base64');
    return `${script}//# sourceMappingURL=data:application/json;base64,${map}`;
  }

  private plugin(entry: Target): Plugin {
    return {
      name: NAMESPACE,
      setup: (bundler) => {
        bundler.onResolve({ filter: /^/ }, ({ kind, path, importer }) =>
          kind === 'entry-point'
            ? resolved(entry)
            : resolve(this.project, this.aliases, path, importer).then(resolved, refused),
        );
        bundler.onLoad({ filter: /^/ }, ({ pluginData }) => this.load(pluginData).catch(refused));
      },
    };
  }

  /** There is no target for a file that esbuild has found on the disk by itself. */
  private async load(target?: Target): Promise<OnLoadResult> {
    if (!target)
      throw new Unplayable('It imports files by a pattern that the marker cannot follow.');
    const { kind, path, code, library } = target;
    if (kind === 'ours')
      return { contents: readOwn(path), loader: path.endsWith('.json') ? 'json' : 'js' };
    if (library) {
      this.libraries.add(library.base).add(path);
      return { contents: `module.exports = window.${library.global};` };
    }
    const extension = kind === 'url' ? '' : posix.extname(path).toLowerCase();
    if (kind === 'raw' || (PLAIN_TEXT.test(extension) && (await this.project.importsText())))
      return { contents: await this.codeOf(path), loader: 'text' };

    const loader = code === undefined ? LOADERS[extension] : 'js';
    if (loader) {
      const contents = expand(code ?? (await this.codeOf(path)), path, this.project);
      return { contents, loader };
    }
    if (extension === '.json') {
      const contents = await this.codeOf(path);
      // Other bundlers give a list's members to `import * as`, which esbuild does only for a script.
      const isList = /^\s*\[/.test(contents);
      return isList ? { contents: `module.exports = ${contents}` } : { contents, loader: 'json' };
    }
    if (NEEDS_PLUGIN.test(extension)) {
      throw new Unplayable(
        `It imports ${path}, which needs a plugin that the marker does not have.`,
      );
    }
    if (extension !== '.css') return { contents: addressFor(path), loader: 'text' };
    this.styles.add(path);
    // A CSS module's classes keep the names that they were written with.
    return { contents: 'export default new Proxy({}, { get: (_, name) => name });' };
  }

  private async codeOf(path: string): Promise<string> {
    const code = await textOf(this.project.files, path);
    this.inputs.add(path);
    this.bytes += code.length;
    if (this.bytes <= LARGEST_FILE) return code;
    throw new Unplayable(
      `Its code is over the limit of ${LARGEST_FILE / MEGABYTE} MB for a build.`,
    );
  }
}

function resolved(target: Target): OnResolveResult {
  const { kind, path } = target;
  if (kind === 'remote') return { path, external: true };
  return {
    path,
    namespace: NAMESPACE,
    suffix: kind === 'file' ? '' : `?${kind}`,
    pluginData: target,
  };
}

/** esbuild places an error that is handed back at the student's import, and a thrown one in this file. */
function refused(error: Error): { errors: PartialMessage[] } {
  return { errors: [{ text: error.message, detail: error }] };
}

/** Turns esbuild's errors into one of the marker's. A refusal of ours comes first. */
async function explain(failure: BuildFailure, project: Project): Promise<never> {
  if (!failure.errors) throw failure;
  const refusals = failure.errors.filter(({ detail }) => detail instanceof Unplayable);
  const [first] = refusals.length > 0 ? refusals : failure.errors;
  const { text, location } = first as Message;
  const file = location?.file.replace(`${NAMESPACE}:`, '');
  const problem = `${text.replace(/\.$/, '')}${location ? ` (${file}:${location.line})` : ''}.`;
  const isSyntax = /^(Expected|Unexpected|Unterminated|Syntax error)/.test(text);
  if (isSyntax && location?.lineText.includes('\uFFFD'))
    throw new Unplayable(`${file} is not saved as UTF-8, which the marker’s build needs.`);
  const isOwn = file && !/node_modules\/|\.json$/.test(file);
  if (isSyntax && isOwn && (isTypeScript(file) || !(await project.usesBabel()))) {
    throw new Misspelt(`The code has a syntax error: ${problem}`);
  }
  const cause = refusals.length > 0 ? problem : `The marker could not build it: ${problem}`;
  throw new Unplayable(`${cause} ${HAND_IN_A_BUILD}`);
}
