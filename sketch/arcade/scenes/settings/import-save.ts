import { areUsable } from '../../formats/save/keys';
import type { Save } from '../../formats/save/save';
import { counted } from '../../formats/wording';
import type { Stage } from '../Scene';

const KEYS_LEFT =
  'Your keys stay as they were, since it gave two actions one key, or an action none.';

/**
 * Adds the save from the file `name` to the player's, and says what it brought. `goToProgress` goes
 * to the campaign's next level, and gives false if it cannot.
 */
export function importSave(
  { saves, page, campaign }: Stage,
  imported: Save,
  name: string,
  goToProgress: () => boolean,
): void {
  const before = saves.current;
  saves.import(imported);
  const lines = [describeGains(before, saves.current)];
  if (!areUsable(imported.settings)) lines.push(KEYS_LEFT);

  const [was, next] = [before, saves.current].map(({ levels }) =>
    [...campaign.keys()].findIndex((id) => !(id in levels)),
  );
  const level = [...campaign.values()][next!];
  if (level && next !== was && goToProgress()) {
    lines.push(`The campaign goes on at level ${next! + 1}, ${level.name}.`);
  }
  page.clearNews();
  if (saves.isStored) return page.notify(`Imported ${name}.`, lines);
  page.showError(`${name} was read, but cannot be stored in this browser.`, [
    'Storage is refused or full, so it lasts only until you close or reload the page.',
    ...lines,
  ]);
}

function describeGains(before: Save, after: Save): string {
  const raised = (part: 'levels' | 'stars' | 'places' | 'best'): string[] =>
    Object.keys(after[part]).filter((name) => after[part][name] !== before[part][name]);
  const stars = (save: Save): number => Object.values(save.stars).reduce((a, b) => a + b, 0);
  const cleared = raised('levels').filter((id) => !(id in before.levels)).length;
  const gains: [count: number, one: string, many?: string][] = [
    [cleared, 'cleared level'],
    [stars(after) - stars(before), 'star'],
    [raised('levels').length - cleared + raised('best').length, 'better score'],
    [raised('places').length, 'place in a level set', 'places in level sets'],
  ];
  const words = gains.filter(([count]) => count > 0).map((gain) => counted(...gain));
  if (words.length === 0) return 'It brought its settings, and no progress that you did not have.';
  return `It brought ${words.join(', ')} and its settings.`;
}
