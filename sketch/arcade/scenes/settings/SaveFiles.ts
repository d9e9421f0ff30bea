import { checkSaveSize, type Save } from '../../formats/save/save';
import { reasonFor } from '../../formats/json/versioned';
import { counted } from '../../formats/wording';
import { download } from '../../platform/files';
import type { KeptAside } from '../../platform/Slots';
import { button, element, fileButton } from '../../view/dom';
import type { Stage } from '../Scene';

const UNREADABLE = 'A save could not be read.';

/** Exports and imports the save, and looks after any that could not be read. */
export class SaveFiles {
  /** `goToProgress` goes to the campaign's next level, and gives false if it cannot. */
  constructor(
    private readonly stage: Stage,
    private readonly goToProgress: () => boolean,
  ) {
    const reasons = stage.saves.keptAside.map(({ reason }) => `It ${reason}.`);
    const advice = 'It is kept aside, untouched. Settings lets you download or delete it.';
    if (reasons.length > 0) stage.page.showError(UNREADABLE, [...reasons, advice]);
  }

  controls(): HTMLElement[] {
    const { saves } = this.stage;
    const exportButton = button('Export save', () => download('breaker-save.json', saves.export()));
    const importButton = fileButton('Import save', ([file]) => void this.import(file!));
    return [
      element('p', {}, 'Best scores and settings stay in this browser. Importing adds to them.'),
      element('div', { class: 'row' }, exportButton, importButton),
      ...saves.keptAside.map((kept) => this.keptAsideRow(kept)),
    ];
  }

  private keptAsideRow(kept: KeptAside): HTMLElement {
    const { saves, page } = this.stage;
    const text = element('p', {}, `A save is kept aside. It ${kept.reason}.`);
    const remove = button('Delete it', () => {
      saves.discard(kept);
      if (saves.keptAside.length === 0) page.clearError(UNREADABLE);
      // The way back, for a click on the wrong button.
      text.textContent = 'It is deleted. You can still download it until you close Settings.';
      remove.remove();
    });
    const fetch = button('Download it', () => download(`${kept.key}.json`, kept.text));
    return element('div', { class: 'row' }, text, fetch, remove);
  }

  private async import(file: File): Promise<void> {
    const { saves, page } = this.stage;
    page.closeDialog();
    page.clearNews();
    const before = saves.current;
    try {
      checkSaveSize(file.size);
      saves.import(await file.text());
    } catch (error) {
      return page.showError(`${file.name} was not imported.`, [reasonFor(error)]);
    }
    const lines = [describeGains(before, saves.current), ...this.goOn(before)];
    page.clearNews();
    if (saves.isStored) return page.notify(`Imported ${file.name}.`, lines);
    page.showError(`${file.name} was read, but cannot be stored in this browser.`, [
      'Storage is refused or full, so it lasts only until you close or reload the page.',
      ...lines,
    ]);
  }

  /** Goes to the level that the import has brought the player to, and says so. */
  private goOn(before: Save): string[] {
    const { campaign, saves } = this.stage;
    const ids = [...campaign.keys()];
    const [was, next] = [before, saves.current].map(({ levels }) =>
      ids.findIndex((id) => !(id in levels)),
    );
    const level = [...campaign.values()][next!];
    if (!level || next === was || !this.goToProgress()) return [];
    return [`The campaign goes on at level ${next! + 1}, ${level.name}.`];
  }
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
