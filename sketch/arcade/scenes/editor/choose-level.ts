import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { finished } from '../../rules/editor/edits';
import { levelPicker } from '../../view/breaker/level-picker';
import type { Stage } from '../Scene';

/** Some levels, and a word on where they are from. */
export type LevelGroup = [note: string, levels: readonly LevelData[]];

/** Shows the levels of each source as thumbnails, and calls `open` with the one that is chosen. */
export function chooseLevel(
  { page, sprites }: Stage,
  sources: LevelGroup[],
  open: (level: LevelData) => void,
): void {
  const entries = sources.flatMap(([note, levels]) =>
    levels.map((draft) => ({ draft, level: finished(draft), note, isCurrent: false })),
  );
  const picker = levelPicker(entries, sprites, (index) => {
    dialog.close();
    open(entries[index]!.draft);
  });
  const dialog = page.openDialog('Choose a level to edit', picker);
}

/** The editor holds one level, so of several opened files the user says which. */
export function chooseOpened(
  stage: Stage,
  levels: readonly LevelData[],
  open: (level: LevelData) => void,
): void {
  if (levels.length === 1) open(levels[0]!);
  else chooseLevel(stage, [['Opened', levels]], open);
}
