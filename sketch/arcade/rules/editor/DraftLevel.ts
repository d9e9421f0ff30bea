import type { BrickData } from '../breaker/ArcadeBrick';
import type { LevelData } from '../breaker/ArcadeLevel';

/** A level's file as it was opened. */
export interface Original {
  /** Its name, with no folder. */
  file: string;
  text: string;
}

export interface DraftBrick extends BrickData {
  /** Its index in the original file's list. A new brick has none. */
  entry?: number;
}

/** A level as the editor holds it. Any level is one, and one from a file remembers that file. */
export interface DraftLevel extends LevelData {
  bricks: readonly DraftBrick[];
  original?: Original;
  /** The files that were opened with it, as edited so far, and its own place among them. */
  chain?: { others: readonly DraftLevel[]; place: number };
  /** True until the first edit, while it can be had again from wherever it came from. */
  isUntouched?: boolean;
}
