import { createScanner, type JSONScanner, type Node } from 'jsonc-parser';
import { UsageError } from '../../common/exit';

const DEEPEST_NESTING = 32;
const LITERAL = /^(".*"|-?\d.*|true|false|null)$/;
/** Straight-quoted text and comments are matched only so that they are left alone. */
const WORD_PROCESSED = new RegExp(
  [
    /"(?<half>[^“”„‟«»"\\\r\n]*)[“”»](?=[\s,]*["“”„«][\w -]{1,40}["“”»]\s*:)/,
    /"(?:[^"\\\r\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    /[“”„‟«»](?<curly>(?:[^“”„‟«»"\\\r\n]|\\.)*)[“”„‟«»"]/,
    /(?<blank>[^\S \t\r\n]|\u200b|(?<![\w.+-])0+(?=\d))/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Swaps curly quotes, odd spaces and leading zeros one for one, so that places hold. */
function straightened(text: string): string {
  return text.replace(WORD_PROCESSED, (piece: string, half?, curly?, blank?: string) => {
    if (blank) return ' '.repeat(blank.length);
    return (half ?? curly) === undefined ? piece : `"${half ?? curly}"`;
  });
}

/**
 * JSON as people type it: with comments, with a word processor's quotes, and with a comma or a
 * colon too many or too few. Every fault has its line and column.
 */
export class JsonFile {
  readonly root: Node;
  private readonly text: string;
  private readonly scanner: JSONScanner;
  /** The token that comes next, which is '' at the end of the file. */
  private token = '';
  private offset = 0;

  constructor(
    text: string,
    readonly file: string,
  ) {
    this.text = straightened(text);
    this.scanner = createScanner(this.text, true);
    if (text.startsWith('{\\rtf')) throw this.faultHere('this is rich text. Save it as plain text');
    this.advance();
    if (this.token === '') throw this.faultHere('the file is empty');
    this.root = this.value(0);
    if (this.token !== '') throw this.faultHere('the last bracket is closed, but the file goes on');
  }

  fault({ offset }: Pick<Node, 'offset'>, message: string): UsageError {
    const lines = this.text.slice(0, offset).split(/\r\n?|\n/);
    return new UsageError(`${this.file}:${lines.length}:${lines.at(-1)!.length + 1}: ${message}`);
  }

  /** An object's fields by name. `shape` is the message for something that is no object. */
  fieldsOf(node: Node, known: string[], shape: string): Map<string, Node> {
    if (node.type !== 'object') throw this.fault(node, shape);
    const fields = new Map<string, Node>();
    for (const { children } of node.children!) {
      const [name, value] = children as [Node, Node];
      const quoted = JSON.stringify(name.value.slice(0, 60));
      if (!known.includes(name.value)) {
        throw this.fault(name, `${quoted} is not one of ${known.join(', ')}`);
      }
      if (fields.has(name.value)) throw this.fault(name, `${quoted} is given twice`);
      fields.set(name.value, value);
    }
    return fields;
  }

  /** A list that is not given has no entries. */
  entriesOf(node: Node | undefined, shape: string): Node[] {
    if (node && node.type !== 'array') throw this.fault(node, shape);
    return node?.children ?? [];
  }

  number(node: Node, name: string, most: number, unit: string): number {
    if (node.type === 'number' && node.value >= 0 && node.value <= most) return node.value;
    const rule = `0 or more and at most ${most}, with no quotes round it`;
    throw this.fault(node, `"${name}" must be a number of ${unit}, ${rule}`);
  }

  string(node: Node, name: string): string {
    if (node.type === 'string') return node.value;
    throw this.fault(node, `"${name}" must be text in "double quotes"`);
  }

  private value(depth: number): Node {
    const { token, offset } = this;
    if (depth > DEEPEST_NESTING) {
      throw this.faultHere(`nested deeper than the limit of ${DEEPEST_NESTING} levels`);
    }
    if (token === '{') return this.list('object', '}', () => this.property(depth + 1));
    if (token === '[') return this.list('array', ']', () => this.value(depth + 1));
    if (!LITERAL.test(token) || this.scanner.getTokenError()) {
      throw this.unexpected(
        token.includes('\\')
          ? 'a backslash in text must be doubled. In a path, write / in its place'
          : 'expected a number, or text in "double quotes"',
      );
    }
    const value: unknown = JSON.parse(token);
    this.advance();
    const type = (value === null ? 'null' : typeof value) as Node['type'];
    return { type, value, offset, length: token.length };
  }

  private property(depth: number): Node {
    const { token, offset } = this;
    if (/^\d,\d/.test(this.text.slice(offset - 2))) {
      throw this.unexpected('a number cannot hold a comma: write 1.5 or 1000');
    }
    if (!token.startsWith('"')) throw this.unexpected('expected a name in "double quotes"');
    const name = this.value(depth);
    this.pass(':');
    return { type: 'property', offset, length: 0, children: [name, this.value(depth)] };
  }

  private list(type: 'object' | 'array', closer: string, readEntry: () => Node): Node {
    const { offset } = this;
    const children: Node[] = [];
    this.advance();
    for (this.pass(','); this.token !== closer; this.pass(',')) children.push(readEntry());
    this.advance();
    return { type, offset, length: 0, children };
  }

  private pass(sign: string): void {
    while (this.token === sign) this.advance();
  }

  private advance(): void {
    this.scanner.scan();
    this.offset = this.scanner.getTokenOffset();
    this.token = this.text.slice(this.offset, this.offset + this.scanner.getTokenLength());
  }

  private unexpected(cause: string): UsageError {
    if (this.token === '') return this.faultHere('the file is cut off, or a ] or } is missing');
    return this.faultHere(`${cause} (found ${this.token.slice(0, 60)})`);
  }

  private faultHere(message: string): UsageError {
    return this.fault({ offset: this.offset }, message);
  }
}
