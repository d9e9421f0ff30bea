// Rewrites what bundlers each do in their own way, such as imports by a pattern, as plain imports.
// Every line keeps its number, so that an error is still placed rightly.
import { posix } from 'node:path';
import type { CallExpression, Node } from '@babel/types';
import { addressFor } from '../Finder';
import type { Project } from '../Project';
import { nodesOf, programOf } from '../syntax';

const MAY_HAVE_PATTERN = /\bimport\.meta\.glob|\b(require|import)\s*\(/;
const quote = JSON.stringify;

export function expand(source: string, path: string, project: Project): string {
  const code = source
    // esbuild would look on the disk for the map that such a comment names.
    .replaceAll('sourceMappingURL', 'sourceMappingOff')
    .replace(/\bimport\.meta\.url\b/g, () => `(location.origin + ${quote(addressFor(path))})`)
    // webpack lets the whole of p5 be imported in this way, and be called.
    .replace(/\bimport\s*\*\s*as (?=\w+ from\s*["']p5["'])/, 'import ');
  if (!MAY_HAVE_PATTERN.test(code)) return code;

  const imports: string[] = [];
  let [expanded, done] = ['', 0];
  for (const call of nodesOf('CallExpression', programOf(code, path))) {
    if (call.start! < done) continue;
    const text = (node: Node): string => code.slice(node.start!, node.end!);
    const matching = (pattern: string): string[] => filesMatching(pattern, path, project);
    const table =
      text(call.callee) === 'import.meta.glob'
        ? viteGlob(call.arguments, text, matching, imports)
        : patternedImport(call, text, matching);
    if (!table) continue;
    const lostLines = text(call).split('\n').length - table.split('\n').length;
    expanded += code.slice(done, call.start!) + `(${table}${'\n'.repeat(Math.max(0, lostLines))})`;
    done = call.end!;
  }
  return [expanded + code.slice(done), ...imports].join('\n;');
}

type Text = (node: Node) => string;
type Matching = (pattern: string) => string[];

/** ``require(`../assets/${name}.png`)`` picks one of all the files that it could mean. */
function patternedImport(call: CallExpression, text: Text, matching: Matching): string | undefined {
  const [how, [name]] = [text(call.callee), call.arguments];
  if (!name || (how !== 'require' && how !== 'import')) return undefined;
  const pattern = patternOf(name);
  if (!/^\.\.?\/.*\*/.test(pattern)) return undefined;
  const choices = matching(pattern).map((file) => `${quote(file)}: () => ${how}(${quote(file)})`);
  const none = `() => { throw new Error('There is no file ' + file); }`;
  return `Object(file => ({ ${choices.join(', ')} }[file] ?? (${none}))())(${text(name)})`;
}

/** The text of an expression, with `*` for each part that is known only when it runs. */
function patternOf(node: Node): string {
  if (node.type === 'StringLiteral') return node.value;
  if (node.type === 'BinaryExpression') return patternOf(node.left) + patternOf(node.right);
  if (node.type !== 'TemplateLiteral') return '**';
  return node.quasis.map(({ value }) => value.cooked).join('**');
}

/** Vite's `import.meta.glob(patterns, options)`. What it loads at once is added to `imports`. */
function viteGlob(
  [wanted, options]: Node[],
  text: Text,
  matching: Matching,
  imports: string[],
): string {
  const nodes = wanted?.type === 'ArrayExpression' ? wanted.elements : [wanted];
  const patterns = nodes.flatMap((node) => (node ? patternOf(node) : []));
  const unwanted = patterns.flatMap((each) => (each[0] === '!' ? matching(each.slice(1)) : []));
  const option = (name: string): string | undefined =>
    options && new RegExp(`\\b${name}["']?\\s*:\\s*["'?]*(\\w+)`).exec(text(options))?.[1];
  const query = option('query') ?? option('as');
  const part = option('as') ? 'default' : option('import');
  const pick = part ? `.${part}` : '';

  const files = patterns.flatMap((each) => (each[0] === '!' ? [] : matching(each)));
  const entries = files
    .filter((file) => !unwanted.includes(file))
    .map((file) => {
      const name = quote(query ? `${file}?${query}` : file);
      if (option('eager') !== 'true')
        return `${quote(file)}: () => import(${name}).then((all) => all${pick})`;
      const variable = `globbed$${imports.length}`;
      imports.push(`import * as ${variable} from ${name};`);
      return `${quote(file)}: ${variable}${pick}`;
    });
  return `{ ${entries.join(', ')} }`;
}

/** The submission's files that match, each written as the pattern is: from `importer`, or from the top. */
function filesMatching(pattern: string, importer: string, { files, root }: Project): string[] {
  const fixed = /^[^*{]*\//.exec(pattern)?.[0] ?? '';
  const base = pattern.startsWith('/') ? root : posix.dirname(importer);
  const folder = posix.join(base, fixed).replace(/^\.\/?$/, '');
  const rest = pattern
    .slice(fixed.length)
    .replace(/[.+^$()|[\]\\?]/g, '\\$&')
    .replace(/\*\*+\/?|\*/g, (stars) => (stars === '*' ? '[^/]*' : '.*'))
    .replace(/\{([^{}]*)\}/g, (_, options: string) => `(${options.replaceAll(',', '|')})`);
  const test = new RegExp(`^${rest}$`);
  return files.paths
    .filter((path) => path !== importer && path.startsWith(folder))
    .map((path) => path.slice(folder.length))
    .filter((name) => test.test(name))
    .map((name) => fixed + name)
    .sort();
}
