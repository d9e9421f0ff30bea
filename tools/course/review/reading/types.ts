// The classes and interfaces that a file declares, with what each extends.
import { parse, type ParserOptions } from '@babel/parser';
import type { CodeSpan, SourceFile } from './source';

export interface DeclaredType {
  name: string;
  kind: 'class' | 'abstract class' | 'interface';
  extends: string[];
  implements: string[];
  methods: string[];
  place: CodeSpan;
}

/** The parts of Babel's nodes that matter here. */
interface Node {
  type: string;
  start: number;
  end: number;
  loc: { start: { line: number }; end: { line: number } };
  id?: Node;
  key?: Node;
  abstract?: boolean;
  superClass?: Node;
  extends?: Node[];
  implements?: Node[];
  body: { body: Node[] };
}

const TYPE_NODES = ['ClassDeclaration', 'ClassExpression', 'TSInterfaceDeclaration'];
const JAVA_TYPE =
  /^[ \t]*(?:(?:public|private|protected|static|final|(abstract))\s+)*(class|interface)\s+(\w+)([^{;]{0,300})\{/gm;

/** Each node of the tree that declares a type, with the node that holds it. */
function* typeNodes(value: unknown, parent?: Node): Generator<[Node, Node | undefined]> {
  if (typeof value !== 'object' || value === null) return;
  const node = value as Node;
  if (TYPE_NODES.includes(node.type)) yield [node, parent];
  for (const [name, child] of Object.entries(value)) {
    if (name !== 'loc') yield* typeNodes(child, node);
  }
}

function scriptTypes({ path, text }: SourceFile): DeclaredType[] {
  const plugins: ParserOptions['plugins'] = /x$/i.test(path)
    ? ['typescript', 'jsx']
    : ['typescript'];
  const { program } = parse(text, {
    sourceType: 'unambiguous',
    errorRecovery: true,
    attachComment: false,
    plugins,
  });
  const textOf = ({ start, end }: Node): string => text.slice(start, Math.min(end, start + 80));
  return [...typeNodes(program)].map(([node, parent]) => {
    const name = node.id ?? parent?.id;
    const methods = node.body.body.filter(({ type }) => type.includes('Method'));
    const isInterface = node.type === 'TSInterfaceDeclaration';
    return {
      name: name ? textOf(name) : '(no name)',
      kind: isInterface ? 'interface' : node.abstract ? 'abstract class' : 'class',
      extends: (node.superClass ? [node.superClass] : (node.extends ?? [])).map(textOf),
      implements: (node.implements ?? []).map(textOf),
      methods: [...new Set(methods.map(({ key }) => textOf(key!)))].filter(
        (each) => each !== 'constructor',
      ),
      place: { path, from: node.loc.start.line, to: node.loc.end.line },
    };
  });
}

/** Java is marked by hand, and its declarations are regular enough to find without a parser. */
function javaTypes({ path, text }: SourceFile): DeclaredType[] {
  return [...text.matchAll(JAVA_TYPE)].map(({ 1: abstract, 2: kind, 3: name, 4: rest, index }) => {
    const after = (word: string): string[] =>
      new RegExp(`\\b${word}\\s+(.*?)(?=\\bimplements\\b|$)`, 's')
        .exec(rest!.replace(/<.*?>/gs, ''))?.[1]
        ?.match(/[\w.]+/g) ?? [];
    const line = text.slice(0, index).split('\n').length;
    return {
      name: name!,
      kind: kind === 'interface' ? kind : abstract ? 'abstract class' : 'class',
      extends: after('extends'),
      implements: after('implements'),
      methods: [],
      place: { path, from: line, to: line },
    };
  });
}

/** Nothing for a file that cannot be parsed. */
export function declaredTypes(file: SourceFile): DeclaredType[] | undefined {
  try {
    return /\.(java|pde)$/i.test(file.path) ? javaTypes(file) : scriptTypes(file);
  } catch {
    return undefined;
  }
}
