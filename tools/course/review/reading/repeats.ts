import {
  Detector,
  getDefaultOptions,
  MemoryStore,
  weak,
  type IClone,
  type IMapFrame,
} from '@jscpd/core';
import { Tokenizer } from '@jscpd/tokenizer';
import type { SourceFile, CodeSpan } from '../api';

/** A little under jscpd's defaults, since a whole port is only a few hundred lines. */
const OPTIONS = { ...getDefaultOptions(), minTokens: 35, minLines: 3, mode: weak };
const MOST_REPEATS = 50;

function stretchOf({ sourceId, start, end }: IClone['duplicationA']): CodeSpan {
  return { path: sourceId, from: start.line, to: end.line };
}

/** Blocks of code that appear twice, apart from spacing and comments. The longest come first. */
export async function findRepeats(files: SourceFile[]): Promise<[CodeSpan, CodeSpan][]> {
  const detector = new Detector(new Tokenizer(), new MemoryStore<IMapFrame>(), [], OPTIONS);
  const repeats: [CodeSpan, CodeSpan][] = [];
  for (const { path, text } of files) {
    // jscpd compares only files of one format, and TypeScript's words cover JavaScript's.
    const format = /\.(java|pde)$/i.test(path) ? 'java' : 'typescript';
    for (const { duplicationA, duplicationB } of await detector.detect(path, text, format)) {
      repeats.push([stretchOf(duplicationB), stretchOf(duplicationA)]);
    }
  }
  const length = ([{ from, to }]: [CodeSpan, CodeSpan]): number => to - from;
  return repeats.sort((a, b) => length(b) - length(a)).slice(0, MOST_REPEATS);
}
