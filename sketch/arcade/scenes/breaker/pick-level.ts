import { worldSection } from '../../view/breaker/campaign-parts';
import { levelPicker, type PickerEntry } from '../../view/breaker/level-picker';
import { button } from '../../view/dom';
import type { Stage } from '../Scene';
import type { ModeControls, Progress } from './Progress';
import { worldAt, WORLDS } from './worlds';

/** The dialog that starts a game on any level. `recordsOf` gives the player's records on a level. */
export function pickLevel(
  { page, sprites, opened }: Stage,
  controls: ModeControls,
  recordsOf?: (index: number) => Pick<PickerEntry, 'best' | 'stars'>,
  ...above: HTMLElement[]
): HTMLDialogElement {
  const entries = controls.levels().map((level, index) => {
    return { level, isCurrent: index === controls.session().currentLevel, ...recordsOf?.(index) };
  });
  const pick = (index: number): void => {
    dialog.close();
    controls.start(index);
  };
  const byWorld = (): HTMLElement[] =>
    WORLDS.flatMap((world) => {
      const own = entries.filter((_, index) => worldAt(index) === world);
      if (!own[0]) return [];
      const cards = levelPicker(own, sprites, pick, entries.indexOf(own[0]));
      return worldSection(world, own, cards, sprites);
    });
  const content = opened.length > 0 ? [levelPicker(entries, sprites, pick)] : byWorld();
  const dialog = page.openDialog('Levels', ...above, ...content);
  return dialog;
}

/** For a mode that keeps no records: any level can be picked, and a lost game is tried again where it ended. */
export function anyLevel(stage: Stage): Progress {
  return {
    buttons: (controls) => [button('Levels', () => void pickLevel(stage, controls))],
    firstLevel: () => 0,
    restartLevel: ({ game, currentLevel }) => (game.phase === 'won' ? 0 : currentLevel),
  };
}
