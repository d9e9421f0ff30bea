// Reads HTML and JavaScript with real parsers, and runs neither.
import { Script } from 'node:vm';
import { parse as parseCode } from '@babel/parser';
import type { Node, Program, StringLiteral } from '@babel/types';
import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { Unplayable } from './Files';
import { MEGABYTE } from './limits';

/** Only a finished build is longer than this, and parsing takes many times a text's size in memory. */
const LONGEST_PARSED = 4 * MEGABYTE;
/** Browsers nest no deeper either, and the parser's time grows with the square of the depth. */
const DEEPEST_ELEMENT = 512;

export const isTypeScript = (path: string): boolean => /(?<!\.d)\.([cm]?ts|tsx)$/i.test(path);

/** An element of a page. Places are offsets into the page's text. */
export interface Tag {
  name: string;
  attributes: Record<string, { value: string; start: number; end: number } | undefined>;
  start: number;
  end: number;
  /** The text that it begins with, such as a script's code, exactly as it is written. */
  code: string;
  codeStart: number;
}

/** The latest pages, since each step of marking asks about the same ones. */
const remembered = new Map<string, Tag[]>();
const MOST_REMEMBERED = 8;

/** A page's elements in order, less those in templates and those that the parser adds itself. */
export function tagsOf(html: string): Tag[] {
  if (remembered.has(html)) return remembered.get(html)!;
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPop: () => void depth--,
    onItemPush() {
      if (++depth <= DEEPEST_ELEMENT) return;
      throw new Unplayable(`A page is over the limit of ${DEEPEST_ELEMENT} elements deep.`);
    },
  };
  const within = (parent: Tree.ParentNode): Tag[] =>
    parent.childNodes
      .filter(defaultTreeAdapter.isElementNode)
      .flatMap((element) => [...tagFor(element, html), ...within(element)]);
  const page = parse(html.slice(0, LONGEST_PARSED), { sourceCodeLocationInfo: true, treeAdapter });
  const tags = within(page).sort((a, b) => a.start - b.start);
  if (remembered.size === MOST_REMEMBERED || html.length > LONGEST_PARSED) remembered.clear();
  remembered.set(html, tags);
  return tags;
}

function tagFor(element: Tree.Element, html: string): Tag[] {
  const { startTag, endTag, attrs = {} } = element.sourceCodeLocation ?? {};
  if (!startTag) return [];
  const codeStart = startTag.endOffset;
  const [first] = element.childNodes;
  const codeEnd = first?.nodeName === '#text' ? first.sourceCodeLocation!.endOffset : codeStart;
  const attributes: Tag['attributes'] = {};
  for (const { name, value } of element.attrs) {
    const place = attrs[name];
    if (place) attributes[name] = { value, start: place.startOffset, end: place.endOffset };
  }
  const [start, end] = [startTag.startOffset, endTag?.endOffset ?? codeEnd];
  const code = html.slice(codeStart, codeEnd);
  return [{ name: element.tagName, attributes, start, end, code, codeStart }];
}

/** Nothing, for code that cannot be parsed. The browser or the build will say why. */
export function programOf(code: string, path: string): Program | undefined {
  if (code.length > LONGEST_PARSED) return undefined;
  const language = isTypeScript(path) ? (['typescript'] as const) : [];
  const markup = /\.[cm]?ts$/i.test(path) ? [] : (['jsx'] as const);
  try {
    return parseCode(code, {
      sourceType: 'module',
      errorRecovery: true,
      attachComment: false,
      plugins: [...language, ...markup, 'decorators-legacy'],
    }).program;
  } catch {
    return undefined;
  }
}

/** Every node of one type, in the order of the code. */
export function nodesOf<Type extends Node['type']>(
  type: Type,
  root: Node | undefined,
): (Node & { type: Type })[] {
  const found: (Node & { type: Type })[] = [];
  const waiting: unknown[] = [root];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value !== 'object' || value === null) continue;
    if ((value as Node).type === type) found.push(value as Node & { type: Type });
    for (const [key, child] of Object.entries(value)) if (key !== 'loc') waiting.push(child);
  }
  return found.sort((a, b) => a.start! - b.start!);
}

export interface Imports {
  /** How it reaches other files, if it does. Code that does not shares its names with other scripts. */
  style?: 'import' | 'require';
  /** What its `import` and `export … from` statements name, less those that say the file's type. */
  sources: StringLiteral[];
}

export function importsOf(code: string, path: string): Imports {
  // Node tells a plain script from a module many times faster than a full parse does.
  if (!/(?<![.\w])require\(["']/.test(code) && compilesAsScript(code)) return { sources: [] };
  const program = programOf(code, path);
  // Broken code is still taken for what it was meant to be, so that the build can name its fault.
  if (!program)
    return { style: /^\s*(import|export)\s/m.test(code) ? 'import' : undefined, sources: [] };
  const statements = program.body.filter(({ type }) => /^(Import|Export|TSImport)/.test(type));
  const sources = statements.flatMap((statement) =>
    'source' in statement && statement.source && !statement.attributes?.length
      ? [statement.source]
      : [],
  );
  if (statements.length > 0) return { style: 'import', sources };
  return { style: requiresAtTop(program) ? 'require' : undefined, sources };
}

function compilesAsScript(code: string): boolean {
  try {
    return !!new Script(code);
  } catch {
    return false;
  }
}

/** A finished bundle calls `require` too, but only within functions, to which it gives one of its own. */
function requiresAtTop({ body }: Program): boolean {
  const isRequire = (node?: Node | null): boolean =>
    node?.type === 'Identifier' && node.name === 'require';
  const calls = (node?: Node | null): boolean => {
    if (node?.type === 'MemberExpression') return calls(node.object);
    if (node?.type !== 'CallExpression') return false;
    const [first] = node.arguments;
    if (isRequire(node.callee)) return first?.type === 'StringLiteral';
    return calls(node.callee) || calls(first);
  };
  const declared = body.flatMap((each) =>
    each.type === 'VariableDeclaration' ? each.declarations : [],
  );
  const hasOwn = [...declared, ...body].some((each) => 'id' in each && isRequire(each.id));
  const values = [
    ...declared.map(({ init }) => init),
    ...body.map((each) => (each.type === 'ExpressionStatement' ? each.expression : undefined)),
  ];
  return !hasOwn && values.some(calls);
}
