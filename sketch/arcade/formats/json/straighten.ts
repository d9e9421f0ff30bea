import type { Edit } from 'jsonc-parser';
import type { Source } from './Source';

const PIECES = new RegExp(
  [
    // In `"A”, “hp”: …` the text must end at the curly quote, or it would swallow the next field.
    /"(?<halfCurly>[^“”„‟«»"\\\r\n]*)[“”»](?=[\s,]*["“”„«][\w -]{1,40}["“”»]\s*:)/,
    // Any other straight-quoted text is matched only so that it is left alone.
    /"(?:[^"\\\r\n]+|\\.)*"?/,
    /(?<comment>\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|(?<unclosed>$)))/,
    /[“”„‟«»](?<curly>(?:[^“”„‟«»"\\\r\n]+|\\.)*)(?<closer>[“”„‟«»"])?/,
    /(?<![\w.+-])(?<sign>-?)(?<zeros>0+)(?=\d)/,
    /(?<space>[^\S \t\r\n]|\u200b)/,
  ]
    .map((piece) => piece.source)
    .join('|'),
  'g',
);

/**
 * Puts right the quotes, spaces and leading zeros that a JSON scanner would stop at. It swaps one
 * character for one, so places hold. What strict JSON must drop besides is added to `repairs`.
 */
export function straighten(source: Source, repairs: Edit[]): string {
  const { text } = source;
  return text.replace(PIECES, (piece: string, ...details: unknown[]) => {
    const offset = details.at(-3) as number;
    const found = details.at(-1) as Record<string, string | undefined>;
    if (found.unclosed !== undefined) throw source.error(offset, 'this comment is never closed');
    if (found.comment) {
      const start = text.slice(0, offset).trimEnd().length;
      repairs.push({ offset: start, length: offset + piece.length - start, content: '' });
    }
    if (found.halfCurly !== undefined) {
      source.warn(offset, 'this text opens with a straight quote and closes with a curly one');
      return `"${found.halfCurly}"`;
    }
    if (found.zeros) {
      source.warn(offset, 'a number should not begin with 0, so it is read without');
      repairs.push({ offset, length: found.zeros.length, content: '' });
      return found.sign!.padStart(piece.length);
    }
    if (found.curly !== undefined) return `"${found.curly}${found.closer ? '"' : ''}`;
    return found.space ? ' ' : piece;
  });
}
