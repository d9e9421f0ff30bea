import {
  Detector,
  getDefaultOptions,
  MemoryStore,
  weak,
  type IClone,
  type IMapFrame,
  type ITokenizer,
} from '@jscpd/core';
import { createTokensMaps, tokenize, Tokenizer } from '@jscpd/tokenizer';
import type { SourceFile, CodeSpan } from './source';

export type Repeat = [first: CodeSpan, copy: CodeSpan];

/** A little under jscpd's defaults, since a whole port is only a few hundred lines. */
const OPTIONS = { ...getDefaultOptions(), minLines: 3, mode: weak };
const LEAST_EXACT_TOKENS = 35;
/** Shorter blocks have the same shape by chance. */
const LEAST_ALIKE_TOKENS = 50;
const MOST_REPEATS = 50;
/** The tokens that give code its shape. All others are names and values. */
const SHAPE = /keyword|operator|punctuation/;
/** Imports, fields and tables of data all look alike, and are not logic. */
const LOGIC = /\b(if|for|while|switch) *\(/;

/** Students copy a block and then change its names and numbers, so those all count as the same. */
const BY_SHAPE: ITokenizer = {
  generateMaps(path, text, format, options) {
    const tokens = tokenize(text, format)
      .filter((token) => weak(token))
      .map((token) => (SHAPE.test(token.type) ? token : { ...token, type: 'name', value: '' }));
    return createTokensMaps(path, text, tokens, options);
  },
};

function spanOf({ sourceId, start, end }: IClone['duplicationA']): CodeSpan {
  return { path: sourceId, from: start.line, to: end.line };
}

async function detect(
  files: SourceFile[],
  tokenizer: ITokenizer,
  minTokens: number,
): Promise<Repeat[]> {
  const detector = new Detector(tokenizer, new MemoryStore<IMapFrame>(), [], {
    ...OPTIONS,
    minTokens,
  });
  const repeats: Repeat[] = [];
  for (const { path, text } of files) {
    // jscpd compares only files of one format, and TypeScript's words cover JavaScript's.
    const format = /\.(java|pde)$/i.test(path) ? 'java' : 'typescript';
    for (const { duplicationA, duplicationB } of await detector.detect(path, text, format)) {
      repeats.push([spanOf(duplicationB), spanOf(duplicationA)]);
    }
  }
  return repeats;
}

/** Exact copies, and logic that was copied with other names and values. The longest come first. */
export async function findRepeats(files: SourceFile[]): Promise<Repeat[]> {
  const linesOf = new Map(files.map(({ path, text }) => [path, text.split('\n')]));
  const isLogic = ([, { path, from, to }]: Repeat): boolean =>
    linesOf
      .get(path)!
      .slice(from - 1, to)
      .some((line) => LOGIC.test(line));
  const length = ([{ from, to }]: Repeat): number => to - from;
  const found = [
    ...(await detect(files, new Tokenizer(), LEAST_EXACT_TOKENS)),
    ...(await detect(files, BY_SHAPE, LEAST_ALIKE_TOKENS)).filter(isLogic),
  ].sort((a, b) => length(b) - length(a));

  const shown: Repeat[] = [];
  for (const repeat of found) {
    if (shown.length === MOST_REPEATS) break;
    const [, { path, from, to }] = repeat;
    const isShown = shown.some(
      ([, copy]) => copy.path === path && copy.from <= from && to <= copy.to,
    );
    if (!isShown) shown.push(repeat);
  }
  return shown;
}
