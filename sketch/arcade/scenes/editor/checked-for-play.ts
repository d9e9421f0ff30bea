import { fileFor } from '../../formats/draft/draft-files';
import { chainLevels } from '../../formats/level/level-chain';
import { readLevel } from '../../formats/level/level-reader';
import { LevelError } from '../../formats/json/problem';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { needsBreaking } from '../../rules/breaker/brick-kinds';
import { turnsOf } from '../../rules/editor/chain';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { finished } from '../../rules/editor/edits';

/** The finished level, or why the game would refuse its file. Nothing else leaves the editor. */
export function checkedForPlay(draft: DraftLevel): { level: LevelData } | { fault: string } {
  if (draft.bricks.length === 0) return { fault: 'Paint at least one brick first.' };
  if (!draft.bricks.some(needsBreaking)) {
    return { fault: 'Paint at least one brick that an ordinary hit can break.' };
  }
  try {
    readLevel(fileFor(draft).text);
    return { level: finished(draft) };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const cause = [error.field, error.problem.message].filter(Boolean).join(': ');
    return { fault: `The game would refuse it: ${cause}.` };
  }
}

/** The first reason why one of these drafts cannot leave the editor. */
export function faultAmong(drafts: readonly DraftLevel[]): string | undefined {
  for (const draft of drafts) {
    const checked = checkedForPlay(draft);
    if (!('fault' in checked)) continue;
    return drafts.length > 1 ? `${draft.original?.file}: ${checked.fault}` : checked.fault;
  }
  return undefined;
}

/** The file being edited, and then those of its chain that the game would play after it. */
export function levelsToTry(draft: DraftLevel): DraftLevel[] {
  const turns = turnsOf(draft);
  const files = turns.map((level) => {
    const file = level.original?.file ?? '';
    return { file, level, warnings: [], linkPlace: { line: 1, column: 1 } };
  });
  const { levels } = chainLevels(files);
  return levels.slice(levels.indexOf(turns[draft.chain?.place ?? 0]!));
}
