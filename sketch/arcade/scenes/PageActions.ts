import { button, byId, fileButton, setHidden, setText } from '../view/dom';
import { linkForm } from '../view/link-form';
import { routeInLink } from '../platform/address';
import { openMyGames } from './my-games';
import type { Opener } from './Opener';
import type { Stage } from './Scene';
import { openSettings } from './settings/open-settings';

/** The menu's items that are the same in every mode, and the settings that they put into effect. */
export class PageActions {
  private readonly muteButton = button('Mute', () => this.toggleMute(), { 'data-stays': '' });

  constructor(
    private readonly stage: Stage,
    opener: Opener,
  ) {
    const openFiles = (files: File[]): void => void opener.openFiles(files);
    const askForLink = (): void =>
      void stage.page.openDialog(
        'Open a link',
        linkForm(routeInLink, (route) => opener.openRoute(route)),
      );
    byId('page-actions').append(
      button('My games', () => openMyGames(stage, opener)),
      // Any file, since LBreakout's level sets have no extension.
      fileButton('Open levels', openFiles, { multiple: '' }),
      fileButton('Open replay', openFiles),
      button('Open a link', askForLink),
      this.muteButton,
      button('Settings', () => openSettings(stage, openFiles)),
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
    const { saves, sound } = this.stage;
    const { volume, musicVolume, muted } = saves.settings;
    sound.setVolume(muted ? 0 : volume);
    sound.setMusicVolume(muted ? 0 : musicVolume);
    setText(this.muteButton, muted ? 'Unmute' : 'Mute');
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
