import { button, byId, fileButton, setHidden, setText } from '../view/dom';
import type { Stage } from './Scene';
import { openSettings } from './settings/open-settings';
import { SaveFiles } from './settings/SaveFiles';

/** The menu's items that are the same in every mode, and the settings that they put into effect. */
export class PageActions {
  private readonly muteButton = button('Mute', () => this.toggleMute(), { 'data-stays': '' });
  private hasWarnedOfStorage = false;

  /** `goToProgress` goes to the campaign's next level, and gives false if it cannot. */
  constructor(
    private readonly stage: Stage,
    openFiles: (files: File[]) => void,
    goToProgress: () => boolean,
  ) {
    const saveFiles = new SaveFiles(stage, goToProgress);
    byId('page-actions').append(
      // Any file, since LBreakout's level sets have no extension.
      fileButton('Open levels', openFiles, { multiple: '' }),
      this.muteButton,
      button('Settings', () => openSettings(stage, saveFiles)),
      fullScreenButton(),
    );
    stage.saves.onChange = () => this.refresh();
    addEventListener('storage', () => stage.saves.catchUp());
    this.refresh();
  }

  toggleMute(): void {
    this.stage.saves.changeSettings({ muted: !this.stage.saves.settings.muted });
  }

  private refresh(): void {
    const { saves, sound, page } = this.stage;
    const { volume, musicVolume, muted } = saves.settings;
    sound.setVolume(muted ? 0 : volume);
    sound.setMusicVolume(muted ? 0 : musicVolume);
    setText(this.muteButton, muted ? 'Unmute' : 'Mute');
    if (!saves.isStored && !this.hasWarnedOfStorage) {
      this.hasWarnedOfStorage = true;
      page.notify('Progress cannot be stored in this browser.', [
        'Storage is refused or full. Play goes on, and Settings can export your progress.',
      ]);
    }
  }
}

function fullScreenButton(): HTMLElement {
  const made = button('Full screen', () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    // A browser may not take a gamepad's button for the player's consent. Nothing changes then.
    change.catch(() => {});
  });
  document.addEventListener('fullscreenchange', () =>
    setText(made, document.fullscreenElement ? 'Exit full screen' : 'Full screen'),
  );
  // An iPhone has no full screen for a page.
  setHidden(made, !document.fullscreenEnabled);
  return made;
}
