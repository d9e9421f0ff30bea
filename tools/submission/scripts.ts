// Reads a page's scripts without running them.
import { posix } from 'node:path';
import { Unplayable, type Files } from './Files';
import { Finder } from './Finder';

/** A comment, or a script with its attributes and its code. Either may be left open. */
const TAGS = /<!--[^]*?(?:-->|$)|(<script\b[^>]{0,2000}>)([^]*?)(?:<\/script\s*>|$)/gi;
/** A comment, or an import or a `require` that stands at the start of a line. */
const IMPORTS =
  /^[ \t]*\/\*[^]*?(?:\*\/|(?![^]))|^[ \t]*(?:import|export\b[^'";=(]{1,500}?\bfrom)\s*(?:[^'";()]{1,500}?\bfrom\s*)?["']([^"'\n]+)["'](\s*with\b)?|^(?:const|let|var)\b[^\n(]{1,200}=\s*(?:\w+\()?require\(["']([^"'\n]+)["']/gm;
const MOST_FOLLOWED = 200;

export const isRemote = (address: string): boolean => /^(\w+:|\/\/)/.test(address);
export const isTypeScript = (path: string): boolean => /(?<!\.d)\.([cm]?ts|tsx)$/i.test(path);
/** Whether code imports or exports. Code that does neither shares its names with other scripts. */
export const isModule = (code: string): boolean =>
  /^[ \t]*(import|export)\b[\s{*"']|=\s*require\(/m.test(code);

export interface ScriptTag {
  /** Where the whole element and its code begin in the page, and where the element ends. */
  start: number;
  codeStart: number;
  end: number;
  type: string;
  src?: string;
  code: string;
}

export interface Script extends ScriptTag {
  /** The file that `src` names. If there is one, `code` is its text. */
  path?: string;
  /** A browser could not run it as it is. */
  needsBuilding: boolean;
  /** It names a file of the submission's that is not there. */
  isMissing: boolean;
  /** It, or something that it imports, has to do with a canvas. */
  draws: boolean;
}

export function scriptTags(html: string): ScriptTag[] {
  return [...html.matchAll(TAGS)].flatMap(({ 0: whole, 1: tag, 2: code = '', index: start }) => {
    if (!tag) return [];
    const attribute = (name: string): string | undefined =>
      new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i')
        .exec(tag)
        ?.slice(1)
        .join('');
    const [type, src] = [attribute('type')?.toLowerCase() ?? '', attribute('src')];
    return { start, codeStart: start + tag.length, end: start + whole.length, type, src, code };
  });
}

/** The text of a file, or '' for one that is not there or cannot be read. */
export async function textOf(files: Files, path: string): Promise<string> {
  try {
    return new TextDecoder().decode(await files.read(path));
  } catch (error) {
    // The page may never load it. If it does, the site reports why it cannot be read.
    if (error instanceof Unplayable) return '';
    throw error;
  }
}

export async function readScripts(files: Files, page: string, html: string): Promise<Script[]> {
  const tags = scriptTags(html);
  const hasImportMap = tags.some(({ type }) => type === 'importmap');
  const finder = new Finder(files, page);
  const scripts: Script[] = [];
  for (const tag of tags.filter(({ type }) => /^(module|.*script|)$/.test(type))) {
    const isLocal = !!tag.src && !isRemote(tag.src);
    const found = isLocal ? await finder.findLinked(tag.src!) : undefined;
    const code = found?.body.toString() ?? tag.code;
    const reach = await follow(files, found?.path ?? page, code, hasImportMap);
    const isMisfiled = tag.type !== 'module' && reach.imports > 0;
    scripts.push({
      ...tag,
      code,
      path: found?.path,
      isMissing: isLocal && !found,
      needsBuilding: reach.needsBuilding || isMisfiled,
      draws: reach.draws || /(^|\/)p5\b/.test(tag.src ?? ''),
    });
  }
  return scripts;
}

/** Follows a script's imports as a browser would, and notes where it would be stopped. */
async function follow(
  files: Files,
  firstPath: string,
  firstCode: string,
  hasImportMap: boolean,
): Promise<{ imports: number; needsBuilding: boolean; draws: boolean }> {
  const reach = { imports: 0, needsBuilding: false, draws: false };
  const reached = new Map([[firstPath, firstCode]]);
  for (const [path, code] of reached) {
    reach.draws ||= /\b(createCanvas|getContext)\s*\(|\bnew p5\b/.test(code);
    reach.needsBuilding ||= isTypeScript(path) || /\.jsx$/i.test(path);
    reach.needsBuilding ||= /\bimport\.meta\.(env\.|glob\()/.test(code);
    for (const [, imported, hasType, required] of code.matchAll(IMPORTS)) {
      if (imported || required) reach.imports++;
      if (!imported || isRemote(imported) || hasType) continue;
      if (!/^\.{0,2}\//.test(imported)) reach.needsBuilding ||= !hasImportMap;
      else if (!/\.m?js(\?.*)?$/i.test(imported)) reach.needsBuilding = true;
      else if (reached.size < MOST_FOLLOWED) {
        const next = posix.join(posix.dirname(path), imported);
        if (!reached.has(next)) reached.set(next, await textOf(files, next));
      }
    }
  }
  return reach;
}
