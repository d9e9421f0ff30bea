import { posix } from 'node:path';
import type { Node } from '@babel/types';
import { parse } from 'jsonc-parser';
import type { Files } from './Files';
import { textOf } from './scripts';
import { isBuilt } from './sources';
import { topModule } from './top-module';
import { importsOf, isTypeScript, nodesOf, programOf } from './syntax';

const SOURCE_FOLDERS = ['sketch', 'src', '.', 'src/ts', 'src/js', 'src/sketch', 'ts', 'js'];
const ENTRY_NAMES = ['main', 'index', 'sketch', 'app', 'game'];
const EXTENSIONS = ['.ts', '.mts', '.js', '.mjs', '.tsx', '.jsx'];
const CONFIG = /^(gulpfile|(es)?build|webpack)\b.*\.[cm]?[jt]s$/i;
const GLOBAL_FLAG = /--(?:global-name|standalone)[= ]([\w$]+)/;
/** Tools whose builds may behave otherwise than esbuild's. Vite's do only if it has a config. */
const OTHER_BUNDLERS = /webpack|parcel|rollup|browserify|react-scripts|gulp|vite(?=\.config)/;

interface Manifest {
  source?: unknown;
  scripts?: unknown;
  dependencies?: Record<string, unknown>;
  devDependencies?: Record<string, unknown>;
}

const valuesUnder = (name: RegExp, root?: Node): Node[] =>
  nodesOf('ObjectProperty', root)
    .filter(({ key }) => key.type === 'Identifier' && name.test(key.name))
    .map(({ value }) => value);

const stringsIn = (nodes: Node[]): string[] =>
  nodes.flatMap((node) => nodesOf('StringLiteral', node)).map(({ value }) => value);

/** The npm project around a page. Its package.json is only read, and nothing in it is run. */
export class Project {
  /** The entry, if nothing names it and only the imports point to it. */
  guessedEntry?: string;

  private constructor(
    readonly files: Files,
    readonly page: string,
    /** The folder of the nearest package.json or tsconfig.json. */
    readonly root: string,
    private readonly manifest: Manifest,
  ) {}

  static async around(files: Files, page: string): Promise<Project> {
    const folder = posix.dirname(page);
    for (let root = folder; ; root = posix.dirname(root)) {
      const manifest = await textOf(files, posix.join(root, 'package.json'));
      if (manifest || (await textOf(files, posix.join(root, 'tsconfig.json')))) {
        return new Project(files, page, root, parse(manifest) ?? {});
      }
      if (root === '.') break;
    }
    const isInner = /^(sketch|src|public|dist|build)$/.test(posix.basename(folder));
    return new Project(files, page, isInner ? posix.dirname(folder) : folder, {});
  }

  /** The major version of p5 that npm would install. With none named, it is the assignment's. */
  get p5Version(): 1 | 2 {
    return /^(\D*2|latest|\*)/.test(this.rangeOf('p5') ?? '') ? 2 : 1;
  }

  /** The tool that the project is built with, if the marker's build may differ from that one's. */
  get otherBundler(): string | undefined {
    return OTHER_BUNDLERS.exec(this.toolNames)?.[0];
  }

  /** Babel's plugins may teach a project syntax that is no JavaScript. */
  async usesBabel(): Promise<boolean> {
    const hidden = await textOf(this.files, posix.join(this.root, '.babelrc'));
    return !!hidden || this.toolNames.includes('babel');
  }

  /** Only `tsc` fills in the values of a `const enum` from a file of declarations. */
  async declaresEnums(): Promise<boolean> {
    for (const path of this.files.paths.filter((each) => each.endsWith('.d.ts')))
      if ((await textOf(this.files, path)).includes('const enum')) return true;
    return false;
  }

  /** All that may name a tool: the scripts and packages in package.json, and the files beside it. */
  private get toolNames(): string {
    const { scripts, dependencies, devDependencies } = this.manifest;
    const names = this.beside.map((path) => posix.basename(path));
    return JSON.stringify([scripts, dependencies, devDependencies, names]);
  }

  private get beside(): string[] {
    return this.files.paths.filter((path) => posix.dirname(path) === this.root);
  }

  /** Whether an import of a text file gives its text. Most bundlers give its address. */
  async importsText(): Promise<boolean> {
    return /raw-loader|asset\/source/.test(await textOf(this.files, this.webpackConfig));
  }

  /** The versions of a package that package.json asks for, if it names that package. */
  rangeOf(name: string): string | undefined {
    const { dependencies, devDependencies } = this.manifest;
    const range = dependencies?.[name] ?? devDependencies?.[name];
    return range === undefined ? undefined : String(range);
  }

  /** The source file that has the name of a missing script, and that a build would make it from. */
  sourceOf(output: string): Promise<string | undefined> {
    const stem = output.replace(/[?#].*/, '').replace(/(\.min)?\.m?js$/i, '');
    // `dist/game/Player.js` comes from a `game/Player.ts`, or else from a `Player.ts`.
    const names = [stem, stem.replace(/^[./]*[^/]+\//, ''), posix.basename(stem)];
    return this.firstSource(this.placesFor(names));
  }

  /** The source file from which a build would start. A page that `lacksFile` shows that there is a build. */
  async entry(lacksFile: boolean): Promise<string | undefined> {
    const named = [...this.namedInManifest(), ...(await this.namedInWebpack())];
    const usual = await this.firstSource([...named, ...this.placesFor(ENTRY_NAMES)], named);
    if (usual || !(lacksFile || this.otherBundler)) return usual;
    this.guessedEntry = await topModule(this.files, this.root);
    return this.guessedEntry;
  }

  /** The name under which a build gives the page all that its entry exports, if it is set to. */
  async globalName(): Promise<string | undefined> {
    const configs = this.beside.filter((path) => CONFIG.test(posix.basename(path)));
    const names = [GLOBAL_FLAG.exec(JSON.stringify(this.manifest.scripts) ?? '')?.[1]];
    for (const path of configs) {
      const values = await this.setting(path, /^(globalName|library|standalone)$/);
      // webpack's `library` may be an object, whose `type` is a string too.
      names.push(
        ...stringsIn(
          values.flatMap((value) =>
            value.type === 'ObjectExpression' ? valuesUnder(/^name$/, value) : value,
          ),
        ),
      );
    }
    return names.find((name) => name && /^[A-Za-z_$][\w$]*$/.test(name));
  }

  private placesFor(names: string[]): string[] {
    const folders = [
      posix.dirname(this.page),
      ...SOURCE_FOLDERS.map((folder) => posix.join(this.root, folder)),
    ];
    return names.flatMap((name) =>
      folders.flatMap((folder) => EXTENSIONS.map((ending) => posix.join(folder, name + ending))),
    );
  }

  /** A plain script needs no build, so a page is helped to it only if a bundler's settings have `named` it. */
  private async firstSource(paths: string[], named: string[] = []): Promise<string | undefined> {
    for (const path of new Set(paths)) {
      const code = isBuilt(posix.relative(this.root, path)) ? '' : await textOf(this.files, path);
      if (code && (named.includes(path) || isTypeScript(path) || importsOf(code, path).style))
        return path;
    }
    return undefined;
  }

  private async namedInWebpack(): Promise<string[]> {
    const paths = stringsIn(await this.setting(this.webpackConfig, /^entry$/));
    return paths.flatMap((path) =>
      ['', ...EXTENSIONS].map((ending) => posix.join(this.root, path + ending)),
    );
  }

  /** What a config writes out under a key. The config is read, and not run. */
  private async setting(config: string, name: RegExp): Promise<Node[]> {
    return valuesUnder(name, programOf(await textOf(this.files, config), config));
  }

  private get webpackConfig(): string {
    return posix.join(this.root, 'webpack.config.js');
  }

  /** What follows a bundler's name in a script, as in `esbuild src/breaker.ts --bundle`. */
  private namedInManifest(): string[] {
    const { source, scripts } = this.manifest;
    const text = `${JSON.stringify(scripts)} parcel ${source} `;
    const calls =
      /\b(?:esbuild|parcel|rollup|browserify|webpack|bun build)\b[^"&|]{0,200}? ([\w./-]+\.m?[jt]s)\b(?<!(?:config|webpack)\.[\w.]+)/g;
    return [...text.matchAll(calls)].map(([, path]) => posix.join(this.root, path!));
  }
}
