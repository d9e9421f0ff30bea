import { createScanner, type Edit, type JSONScanner, type Node } from 'jsonc-parser';
import { quote } from './problem';
import type { Source } from './Source';
import { straighten } from './straighten';
import { applyEdits } from './text-edits';

export const DEEPEST_NESTING = 32;
export const COMMA_IN_NUMBER = 'a number cannot hold a comma: write 20.5 or 1000';

export const NOT_UTF8 =
  'this file is not UTF-8 text. If it is a level, save it as UTF-8 and try again';

const RICH_TEXT =
  'this file is rich text. Save it as plain text (in TextEdit: Format, Make Plain Text)';
const NOT_JSON = 'this is not JSON: text needs "double quotes", and a number only digits';
const TOKEN = /^(["{}[\],:]|-?\d|(true|false|null)?$)/;

/** By the numbers of jsonc-parser's `ScanError`. */
const SCAN_FAULTS: Record<number, string> = {
  2: 'this text has no closing quote like its opening one',
  3: 'this number is unfinished',
  4: '\\u needs four hexadecimal digits',
  5: 'a backslash in text must be doubled',
  6: 'text cannot hold a tab or other control character',
};

/**
 * Reads JSON as students write it, into a tree whose nodes know their place.
 * `subject` is what messages call the file's content.
 */
export function parseLenientJson(source: Source, subject = 'level'): Node {
  return new LenientParser(source, subject).parse();
}

/** The same JSON in the same layout, less its comments and with each forgiven slip put right. */
export function strictJson(source: Source): string {
  const parser = new LenientParser(source, 'level');
  parser.parse();
  return applyEdits(parser.text, parser.repairs).trimStart();
}

/** Commas and colons only get a warning, since json-simple ignores them. */
class LenientParser {
  readonly text: string;
  /** What turns `text` into strict JSON. */
  readonly repairs: Edit[] = [];
  private readonly scanner: JSONScanner;
  /** The token that comes next, which is '' at the end of the file. */
  private token = '';
  private offset = 0;
  private endOfLastToken = 0;
  private depth = 0;
  /** The field whose value comes next, for messages. */
  private field?: string;

  constructor(
    private readonly source: Source,
    private readonly subject: string,
  ) {
    if (source.text.startsWith('{\\rtf')) throw source.error(0, RICH_TEXT);
    this.text = straighten(source, this.repairs);
    this.scanner = createScanner(this.text, true);
  }

  parse(): Node {
    this.advance();
    if (this.token === '') throw this.source.error(0, 'the file is empty');
    const root = this.value();
    if (this.token !== '') throw this.fault(`the ${this.subject} has ended, but the file goes on`);
    return root;
  }

  private value(): Node {
    if (this.token === '{') return this.list('object', '}', () => this.property());
    if (this.token === '[') return this.list('array', ']', () => this.value());
    if (/^[,:}\]]?$/.test(this.token)) throw this.fault('expected a value');
    return this.literal();
  }

  private literal(field?: string): Node {
    const { token, offset } = this;
    const value: unknown = JSON.parse(token);
    const type = (value === null ? 'null' : typeof value) as Node['type'];
    this.field = field;
    this.advance();
    return { type, value, offset, length: token.length };
  }

  private property(): Node {
    const { token, offset } = this;
    if (!token.startsWith('"')) {
      const isSplitNumber = /^\d,\d/.test(this.source.text.slice(this.endOfLastToken - 2));
      const expected = 'expected the name of a field, in "double quotes"';
      throw this.fault(isSplitNumber ? COMMA_IN_NUMBER : expected);
    }
    const key = this.literal(this.scanner.getTokenValue().slice(0, 60));
    if (this.token === ':') this.advance();
    else this.supply(':', 'a colon is missing here');
    return this.branch('property', offset, [key, this.value()]);
  }

  private list(type: 'object' | 'array', closer: string, readItem: () => Node): Node {
    const { offset } = this;
    if (++this.depth > DEEPEST_NESTING) {
      throw this.source.error(offset, `nested deeper than the limit of ${DEEPEST_NESTING} levels`);
    }
    this.field = undefined;
    this.advance();
    const items: Node[] = [];
    this.passCommas();
    while (this.token !== closer) {
      items.push(readItem());
      const comma = this.token === ',' ? this.offset : undefined;
      if (comma !== undefined) this.advance();
      this.passCommas();
      if (this.token === closer && comma !== undefined) this.drop(comma);
      if (this.token !== closer && comma === undefined) this.supply(',', 'a comma is missing here');
    }
    this.depth--;
    this.advance();
    return this.branch(type, offset, items);
  }

  private passCommas(): void {
    for (; this.token === ','; this.advance()) {
      this.source.warn(this.offset, 'this comma is one too many');
      this.drop(this.offset);
    }
  }

  private drop(offset: number): void {
    this.repairs.push({ offset, length: 1, content: '' });
  }

  private supply(content: string, warning: string): void {
    this.source.warn(this.endOfLastToken, warning);
    this.repairs.push({ offset: this.endOfLastToken, length: 0, content });
  }

  private branch(type: Node['type'], offset: number, children: Node[]): Node {
    const node = { type, offset, length: this.endOfLastToken - offset, children };
    for (const child of children) Object.assign(child, { parent: node });
    return node;
  }

  private advance(): void {
    const { scanner } = this;
    this.endOfLastToken = this.offset + this.token.length;
    scanner.scan();
    this.offset = scanner.getTokenOffset();
    this.token = this.text.slice(this.offset, this.offset + scanner.getTokenLength());
    const cause = TOKEN.test(this.token) ? SCAN_FAULTS[scanner.getTokenError()] : NOT_JSON;
    if (cause) throw this.fault(cause);
  }

  private fault(cause: string): Error {
    if (this.token.includes('\0')) return this.source.error(this.offset, NOT_UTF8);
    const isCutOff = this.depth > 0 && this.offset + this.token.length === this.text.length;
    const message = isCutOff
      ? `the file ends before the ${this.subject} does: it is cut off, or a ] or } is missing`
      : `${cause} (found ${quote(this.token)})`;
    return this.source.error(this.offset, message, this.field);
  }
}
