import { checkSaveSize } from '../formats/save';
import { reasonFor } from '../formats/versioned';
import { download } from '../platform/files';
import type { KeptAside } from '../platform/Slots';
import { tune } from '../platform/Sound';
import { button, byId, element, fileButton, setText } from '../view/dom';
import type { Stage } from './Scene';

/** The mute button, and the dialog for volume, saves and the licence. */
export class SettingsDialog {
  private readonly muteButton = button('Mute', () => this.toggleMute());
  private hasWarnedOfStorage = false;

  constructor(private readonly stage: Stage) {
    const { saves, page } = stage;
    byId('actions').append(
      this.muteButton,
      button('Settings', () => this.open()),
    );
    saves.onChange = () => this.refresh();
    addEventListener('storage', () => saves.catchUp());
    this.refresh();
    if (saves.keptAside.length > 0) {
      const reasons = saves.keptAside.map(({ reason }) => `It ${reason}.`);
      const advice = 'It is kept aside, untouched. Settings lets you download or delete it.';
      page.showError('A save could not be read.', [...reasons, advice]);
    }
  }

  toggleMute(): void {
    this.stage.saves.changeSettings({ muted: !this.stage.saves.current.settings.muted });
  }

  private refresh(): void {
    const { saves, sound, page } = this.stage;
    const { volume, muted } = saves.current.settings;
    sound.setVolume(muted ? 0 : volume);
    setText(this.muteButton, muted ? 'Unmute' : 'Mute');
    if (!saves.isStored && !this.hasWarnedOfStorage) {
      this.hasWarnedOfStorage = true;
      page.notify('Progress cannot be stored in this browser.', [
        'Storage is refused or full. Play goes on, and Settings can export your progress.',
      ]);
    }
  }

  private open(): void {
    const { saves, page } = this.stage;
    const exportButton = button('Export save', () => download('breaker-save.json', saves.export()));
    const importButton = fileButton('Import save', ([file]) => {
      dialog.close();
      if (file) void this.import(file);
    });
    const dialog = page.openDialog(
      'Settings',
      element('h3', {}, 'Sound'),
      element('label', { class: 'slider' }, 'Volume', this.volumeSlider()),
      element('h3', {}, 'Progress'),
      element('p', {}, 'Best scores and settings stay in this browser. Importing adds to them.'),
      element('div', { class: 'row' }, exportButton, importButton),
      ...saves.keptAside.map((kept) => this.keptAsideRow(kept)),
      (byId('about') as HTMLTemplateElement).content.cloneNode(true),
    );
  }

  private volumeSlider(): HTMLInputElement {
    const { saves, sound } = this.stage;
    const value = Math.round(saves.current.settings.volume * 100);
    const slider = element('input', { type: 'range', min: 0, max: 100, step: 5, value });
    slider.addEventListener('input', () =>
      saves.changeSettings({ volume: slider.valueAsNumber / 100 }),
    );
    slider.addEventListener('change', () => sound.play(tune('triangle', [660], 0.1)));
    return slider;
  }

  private keptAsideRow(kept: KeptAside): HTMLElement {
    const row = element(
      'div',
      { class: 'row' },
      element('p', {}, `A save is kept aside. It ${kept.reason}.`),
      button('Download it', () => download(`${kept.key}.json`, kept.text)),
      button('Delete it', () => {
        this.stage.saves.discard(kept);
        row.remove();
      }),
    );
    return row;
  }

  private async import(file: File): Promise<void> {
    const { saves, page } = this.stage;
    page.clearNews();
    try {
      checkSaveSize(file.size);
      saves.import(await file.text());
      page.notify(`Imported ${file.name}.`);
    } catch (error) {
      page.showError(`${file.name} was not imported.`, [reasonFor(error)]);
    }
  }
}
