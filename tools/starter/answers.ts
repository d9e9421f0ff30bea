// Writes the optional stages as their guide does, so that the guide and `--solution` cannot differ.
import type { Draft } from '../marker/Exercise';

const CHANGE = /^In `(\S+)`.*:\n\n```diff\n([^]*?)\n```/gm;

/** The lines of a part of a diff, less those that begin with `sign`. */
function without(sign: '+' | '-', hunk: string): string {
  const lines = hunk.split('\n').filter((line) => !line.startsWith(sign));
  return lines.map((line) => `${line.slice(1)}\n`).join('');
}

/** Applies the diffs of each stage of `guide` up to `lastStage`. */
export function applyAnswers(draft: Draft, guide: string, lastStage: number): void {
  for (const section of guide.split(/^## /m)) {
    if (!(Number(/^Stage (\d+)/.exec(section)?.[1]) <= lastStage)) continue;
    for (const [, file, diff] of section.matchAll(CHANGE)) {
      for (const hunk of diff!.split('\n@@\n')) {
        if (draft.files.has(file!)) draft.replace(file!, without('+', hunk), without('-', hunk));
        else draft.files.set(file!, without('-', hunk));
      }
    }
  }
}
