import { readLevel } from '../../formats/level-reader';
import { writeLevel } from '../../formats/level-writer';
import { LevelError } from '../../formats/problem';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { finished } from '../../rules/editor/edits';

/** The finished level, or why the game would refuse its file. Nothing else leaves the editor. */
export function checkedForPlay(draft: LevelData): { level: LevelData } | { fault: string } {
  if (draft.bricks.length === 0) return { fault: 'Paint at least one brick first.' };
  const level = finished(draft);
  try {
    readLevel(writeLevel(level));
    return { level };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const cause = [error.field, error.problem.message].filter(Boolean).join(': ');
    return { fault: `The game would refuse it: ${cause}.` };
  }
}
