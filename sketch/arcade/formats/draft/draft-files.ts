// From a file to a draft, and back to a file.
import type { DraftLevel, Original } from '../../rules/editor/DraftLevel';
import { finished } from '../../rules/editor/edits';
import { strictJson } from '../json/lenient-json';
import { levelFileName, writeLevel } from '../level/level-writer';
import { LevelWalk } from '../level/LevelWalk';
import { Rewriter } from './Rewriter';
import { Source } from '../json/Source';

/** A level fresh from wherever it was opened, with each brick tied to its entry in the file. */
export function startDraft(level: DraftLevel): DraftLevel {
  const bricks = level.original
    ? walk(level.original).entries.flatMap(({ brick }, entry) => (brick ? { ...brick, entry } : []))
    : level.bricks;
  return { ...level, bricks, isUntouched: true };
}

/** The file to download for a draft: the student's own if it came from one, or else a clean one. */
export function fileFor(draft: DraftLevel): Original {
  const level = finished(draft);
  if (!draft.original) return { file: levelFileName(level.name), text: writeLevel(level) };
  const others = (draft.chain?.others ?? []).flatMap(({ original }) => original ?? []);
  const text = new Rewriter(walk(draft.original), others.map(walk)).rewrite(level);
  return { file: draft.original.file, text };
}

/** "Download all" consults every file of a chain for every other. */
const WALKS = new WeakMap<Original, LevelWalk>();

function walk(original: Original): LevelWalk {
  const { file, text } = original;
  const known =
    WALKS.get(original) ?? new LevelWalk(new Source(strictJson(new Source(text, file)), file));
  WALKS.set(original, known);
  return known;
}
