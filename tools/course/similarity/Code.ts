import { posix } from 'node:path';
import type { Node, Program } from '@babel/types';
import { Unplayable, type Files } from '../../submission/Files';
import { isPage } from '../../submission/page';
import { scriptTags } from '../../submission/scripts';
import { ownSources } from '../../submission/sources';
import { isTypeScript, programOf } from '../../submission/syntax';
import { statementsOf } from './statements';

/** A fingerprint covers this many tokens, and one is taken from each run of so many. */
const TOKENS = 14;
const WINDOW = 3;
/** Nobody types this much in one file for an assignment, or in all of them. */
const LONGEST_FILE = 150_000;
const ALL_FILES = 1_500_000;
/** A page may hold a library beside the student's own script. */
const LARGEST_PAGE = 4_000_000;
const LONG_WITH_LICENCE = 20_000;
const NOT_WRITTEN =
  /\.(java|pde)$|(^|\/)(\S*\.config|bundle|gulpfile)\.\w+$|(^|\/)bower_components\//i;
const OUR_PACKAGE = /^breaker-p5(\/dist\/library(\.js)?)?$/;

/** The lines from which a fingerprint was taken. */
export interface Place {
  print: number;
  path: string;
  firstLine: number;
  lastLine: number;
}

/** A library wraps itself for every module system, or is long and opens with its licence. */
function isVendored(code: string): boolean {
  const hasLicence = /\/\*!|@license|licen[cs]ed? under|MIT licen[cs]e/i.test(code.slice(0, 1000));
  return /\bdefine\.amd\b/.test(code) || (hasLicence && code.length > LONG_WITH_LICENCE);
}

/** Whether it takes a class from this package. Taking only a type, or the level reader, is no copy. */
function importsOurClasses({ body }: Program): boolean {
  const isClass = (name: Node): boolean => {
    if ('importKind' in name && name.importKind === 'type') return false;
    const taken = 'imported' in name ? name.imported : 'local' in name && name.local;
    const isWhole = name.type === 'ImportNamespaceSpecifier';
    return isWhole || (!!taken && 'name' in taken && /^(?!LevelError)[A-Z][a-z]/.test(taken.name));
  };
  return body.some((each) => {
    if (!('source' in each) || !OUR_PACKAGE.test(each.source?.value ?? '')) return false;
    if ('importKind' in each && each.importKind === 'type') return false;
    return !('specifiers' in each) || !!each.specifiers?.some(isClass);
  });
}

/** The files of a submission that its author wrote, by their paths. */
export async function writtenFiles(files: Files): Promise<Map<string, string>> {
  const compiled = new Set(
    files.paths.filter(isTypeScript).map((path) => path.replace(/tsx?$/, 'js')),
  );
  const all = ownSources(files, []).filter((path) => !compiled.has(path));
  const written = all.filter((path) => !NOT_WRITTEN.test(path));
  const texts = new Map<string, string>();
  let room = ALL_FILES;
  // A bundle that comes with no source is all that there is to compare.
  for (const path of written.some((each) => !isPage(each)) ? written : all) {
    const bytes = room > 0 && (await files.read(path, LARGEST_PAGE).catch(unlessUnplayable));
    if (!bytes) continue;
    texts.set(path, new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'));
    room -= Math.min(bytes.length, LONGEST_FILE);
  }
  return texts;
}

function unlessUnplayable(error: unknown): undefined {
  if (!(error instanceof Unplayable)) throw error;
}

/** The fingerprints of some files. */
export class Code {
  readonly places: Place[] = [];
  /** Those of scripts that are too long to be a student's. They can only be a build of ours. */
  readonly inLongScripts: Place[] = [];
  readonly unreadable: string[] = [];
  /** Whether a page holds a library's code itself, as a built page does. */
  hasLibraryInPage = false;
  /** The file that imports the model answer's classes, if one does. */
  importer?: string;

  private constructor(private readonly winnow: (tokens: string[]) => { hash: number }[]) {}

  static async of(texts: Iterable<[path: string, text: string]>): Promise<Code> {
    const { WinnowFilter } = await import('@dodona/dolos-core');
    const filter = new WinnowFilter(TOKENS, WINDOW);
    const code = new Code((tokens) => filter.fingerprints(tokens));
    for (const [path, text] of texts) {
      try {
        if (isPage(path)) code.addPage(path, text);
        else if (/^\.[cm]?[jt]sx?$/i.test(posix.extname(path))) code.addScript(path, text, 0);
      } catch (error) {
        // Code that is nested thousands deep overflows the stack.
        if (!(error instanceof RangeError)) unlessUnplayable(error);
        code.unreadable.push(path);
      }
    }
    return code;
  }

  private addPage(path: string, html: string): void {
    for (const { type, code, codeStart } of scriptTags(html)) {
      if (!/^(module|.*script|)$/.test(type) || !code.trim()) continue;
      this.addScript(path, code, html.slice(0, codeStart).split('\n').length - 1);
    }
  }

  private addScript(path: string, code: string, linesAbove: number): void {
    if (isVendored(code)) return void (this.hasLibraryInPage ||= isPage(path));
    const program = programOf(code, path);
    if (!program) return void this.unreadable.push(path);
    if (importsOurClasses(program)) this.importer ??= path;
    const places = code.length > LONGEST_FILE ? this.inLongScripts : this.places;
    for (const statement of statementsOf(program)) {
      const [firstLine, lastLine] = [
        linesAbove + statement.firstLine,
        linesAbove + statement.lastLine,
      ];
      const { tokens } = statement;
      while (tokens.length < TOKENS) tokens.push('');
      for (const { hash } of this.winnow(tokens))
        places.push({ print: hash, path, firstLine, lastLine });
    }
  }
}
