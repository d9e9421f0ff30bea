// The classes and interfaces that a file declares, with what each extends.
import type { Node } from '@babel/types';
import { nodesOf, programOf } from '../../../submission/syntax';
import type { CodeSpan, SourceFile } from './source';

export interface DeclaredType {
  name: string;
  kind: 'class' | 'abstract class' | 'interface';
  extends: string[];
  implements: string[];
  methods: string[];
  place: CodeSpan;
}

const TYPE_NODES = ['ClassDeclaration', 'ClassExpression', 'TSInterfaceDeclaration'] as const;
const JAVA_TYPE =
  /^[ \t]*(?:(?:public|private|protected|static|final|(abstract))\s+)*(class|interface)\s+(\w+)([^{;]{0,300})\{/gm;

function scriptTypes({ path, text }: SourceFile): DeclaredType[] | undefined {
  const program = programOf(text, path);
  if (!program) return undefined;
  const textOf = ({ start, end }: Node): string => text.slice(start!, Math.min(end!, start! + 80));
  const variables = nodesOf('VariableDeclarator', program);
  const nodes = TYPE_NODES.flatMap((type) => nodesOf(type, program));
  return nodes
    .sort((a, b) => a.start! - b.start!)
    .map((node) => {
      const name = node.id ?? variables.find(({ init }) => init === node)?.id;
      const isInterface = node.type === 'TSInterfaceDeclaration';
      const parents = isInterface ? (node.extends ?? []) : node.superClass ? [node.superClass] : [];
      const methods = node.body.body.flatMap((member) =>
        member.type.includes('Method') && 'key' in member ? textOf(member.key) : [],
      );
      return {
        name: name ? textOf(name) : '(no name)',
        kind: isInterface
          ? 'interface'
          : 'abstract' in node && node.abstract
            ? 'abstract class'
            : 'class',
        extends: parents.map(textOf),
        implements: isInterface ? [] : (node.implements ?? []).map(textOf),
        methods: [...new Set(methods)].filter((each) => each !== 'constructor'),
        place: { path, from: node.loc!.start.line, to: node.loc!.end.line },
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
  return /\.(java|pde)$/i.test(file.path) ? javaTypes(file) : scriptTypes(file);
}
