// Reduces code to the forms of its statements. A form has no names, layout, comments or types in
// it, and does not depend on the statements beside it, so none of those can disguise a copy.
import type { Node } from '@babel/types';

export interface Statement {
  /** The first token stands for the statement that this one is inside. */
  tokens: string[];
  /** Its own lines, which leave out those of the statements inside it. */
  firstLine: number;
  lastLine: number;
}

/** The fields of a node that say nothing of what it does. */
const UNREAD = new Set(
  'loc extra typeAnnotation returnType typeParameters typeArguments superTypeParameters implements decorators directives label quasis'.split(
    ' ',
  ),
);
const IS_INSIDE = /Statement$|Declaration$|^(SwitchCase|CatchClause|ClassBody|ObjectMethod)$/;
const IS_FUNCTION = /Function(Expression|Declaration)$|Method$/;
const IS_TYPE_WRAPPER = /^TS(As|Satisfies|NonNull|TypeAssertion|Instantiation)/;
const IS_ONLY_TYPES_OR_IMPORTS = /^(TS(?!Enum)|Import|ExportAll|Empty)/;
/** Enough of the outer statement to tell one place from another. */
const CONTEXT_TOKENS = 12;

/** The nodes that a node only holds together, or nothing if it has a form of its own. */
function partsOf(node: Node): (Node | null | undefined)[] | undefined {
  if ('body' in node && Array.isArray(node.body)) return node.body;
  if ('declaration' in node) return [node.declaration];
  if (IS_ONLY_TYPES_OR_IMPORTS.test(node.type)) return [];
  if (node.type === 'ExpressionStatement') return [node.expression];
  if (node.type === 'SequenceExpression') return node.expressions;
  if (node.type === 'VariableDeclaration') return node.declarations.filter(({ init }) => init);
  return node.type === 'ClassProperty' && !node.value ? [] : undefined;
}

/** One statement's form. Names become numbers, which keep only which of them are the same. */
class Form {
  readonly tokens: string[] = [];
  readonly inside: Node[] = [];
  private readonly names = { variable: [] as string[], property: [] as string[] };

  constructor(private readonly root: Node) {
    this.add(root, 'variable');
  }

  private add(node: Node, role: 'variable' | 'property'): void {
    const { tokens } = this;
    if (node !== this.root && IS_INSIDE.test(node.type)) return void this.inside.push(node);
    if ('expression' in node && IS_TYPE_WRAPPER.test(node.type))
      return this.add(node.expression as Node, role);
    if (node.type === 'TSParameterProperty') return this.add(node.parameter, role);
    if (node.type === 'PrivateName') return this.add(node.id, role);
    if (node.type === 'Identifier') {
      const names = this.names[role];
      if (!names.includes(node.name)) names.push(node.name);
      return void tokens.push(role[0]! + names.indexOf(node.name));
    }
    if (node.type === 'NumericLiteral')
      return void tokens.push(node.value <= 2 ? `${node.value}` : '#');
    // A level that is typed out as numbers or words is data, and much of it matches by chance.
    if (isData(node)) return void tokens.push(node.type === 'ArrayExpression' ? '[]' : '"');

    const operator = 'operator' in node ? node.operator.replace(/^([=!]=)=/, '$1') : undefined;
    tokens.push(operator ?? (IS_FUNCTION.test(node.type) ? 'function' : node.type.slice(0, 6)));
    const isNamed = !('computed' in node && node.computed);
    for (const [field, value] of Object.entries(node)) {
      if (typeof value !== 'object' || UNREAD.has(field)) continue;
      const isProperty = isNamed && (field === 'property' || field === 'key');
      for (const child of Array.isArray(value) ? value : [value]) {
        if (child?.type) this.add(child, isProperty ? 'property' : 'variable');
      }
    }
  }
}

function isData(node: Node | null): boolean {
  if (node?.type === 'TemplateLiteral') return node.expressions.length === 0;
  if (node?.type !== 'ArrayExpression') return node?.type === 'StringLiteral';
  return node.elements.every((each) => each?.type === 'NumericLiteral' || isData(each));
}

export function statementsOf(program: Node): Statement[] {
  const statements: Statement[] = [];
  const waiting: [Node | null | undefined, string][] = [[program, '']];
  for (const [node, context] of waiting) {
    const parts = node ? partsOf(node) : [];
    for (const part of parts ?? []) waiting.push([part, context]);
    if (!node || parts) continue;

    const { tokens, inside } = new Form(node);
    const [firstLine, lastLine] = [
      node.loc!.start.line,
      inside[0]?.loc!.start.line ?? node.loc!.end.line,
    ];
    statements.push({ tokens: [context, ...tokens], firstLine, lastLine });
    const within = tokens.slice(0, CONTEXT_TOKENS).join('');
    for (const each of inside) waiting.push([each, within]);
  }
  return statements;
}
