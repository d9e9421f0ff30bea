import { parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser';
import { quote } from './problem';
import type { Source } from './Source';

export const DEEPEST_NESTING = 32;

const PIECES = new RegExp(
  [
    // Straight-quoted strings and comments are matched only so that they are left alone.
    /"(?:[^"\\\r\n]+|\\.)*"?/,
    /\/\/[^\r\n]*/,
    /\/\*[^]*?(?:\*\/|$)/,
    /[“”„‟«»](?<quoted>(?:[^“”„‟«»"\\\r\n]+|\\.)*)(?<closer>[“”„‟«»"])?/,
    /(?<space>[^\S \t\r\n]|\u200b)/,
  ]
    .map((piece) => piece.source)
    .join('|'),
  'g',
);

/** Undoes what word processors do to quotes and spaces, one character for one, so places hold. */
function straighten(text: string): string {
  return text.replace(PIECES, (piece, quoted?: string, closer?: string, space?: string) => {
    if (quoted !== undefined) return `"${quoted}${closer ? '"' : ''}`;
    return space ? ' ' : piece;
  });
}

const CAUSES: Record<string, string> = {
  InvalidSymbol: 'this is not JSON: text needs "double quotes", and a number only digits',
  PropertyNameExpected: 'expected the name of a field, in "double quotes"',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon after the name of the field',
  EndOfFileExpected: 'the level has ended, but the file goes on',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this text has no closing quote like its opening one',
  UnexpectedEndOfNumber: 'this number is unfinished',
  InvalidUnicode: '\\u needs four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
  InvalidCharacter: 'text cannot hold a tab or other control character',
};

/** Throws at the first real fault. Commas only get a warning, since json-simple ignores them. */
function checkSyntax(text: string, source: Source): void {
  let depth = 0;
  let field: string | undefined;
  // Whether the last thing read was a comma or an opening bracket.
  let awaitsItem = false;
  let lastStrayComma = -1;
  let endOfLastValue = 0;

  const begin = (offset: number): void => {
    if (++depth > DEEPEST_NESTING) {
      throw source.error(offset, `nested deeper than the limit of ${DEEPEST_NESTING} levels`);
    }
    awaitsItem = true;
    field = undefined;
  };
  const endValue = (offset: number, length: number): void => {
    endOfLastValue = offset + length;
    awaitsItem = false;
    field = undefined;
  };
  const end = (offset: number, length: number): void => {
    depth--;
    endValue(offset, length);
  };

  const onError = (code: number, offset: number, length: number): void => {
    const fault = printParseErrorCode(code);
    const found = text.slice(offset, offset + length);
    if (fault === 'CommaExpected') {
      source.warn(endOfLastValue, 'a comma is missing here');
    } else if (found === ',' && awaitsItem) {
      if (offset !== lastStrayComma) source.warn(offset, 'this comma is one too many');
      lastStrayComma = offset;
    } else if (found === '' || (offset + length === text.length && depth > 0)) {
      const cause = 'the file ends before the level does: it is cut off, or a ] or } is missing';
      throw source.error(offset, cause, field);
    } else {
      const cause = CAUSES[fault] ?? 'this is not JSON';
      throw source.error(offset, `${cause} (found ${quote(found)})`, field);
    }
  };

  const visitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onLiteralValue: (_value: unknown, offset: number, length: number) => endValue(offset, length),
    onObjectProperty: (name: string) => void ([field, awaitsItem] = [name.slice(0, 60), false]),
    onSeparator: (separator: string) => void (awaitsItem = separator === ','),
    onError,
  };
  visit(text, visitor, { allowTrailingComma: true });
}

/** Reads JSON as students write it, into a tree whose nodes know their place. */
export function parseLenientJson(source: Source): Node {
  const text = straighten(source.text);
  if (text.trim() === '') throw source.error(0, 'the file is empty');
  // First, because `parseTree` reads on past every fault and has no limit on nesting.
  checkSyntax(text, source);
  return parseTree(text, [], { allowTrailingComma: true })!;
}
