import { MOST_DEAD_ZONE } from '../../formats/save/save';
import { download } from '../../platform/files';
import { tune } from '../../platform/Sound';
import { button, byId, element, fileButton, setText } from '../../view/dom';
import type { Stage } from '../Scene';
import { keptAsideList } from '../storage-news';
import { keyChooser } from './key-chooser';

/** The dialog for sound, controls, saves and the licence. */
export function openSettings(stage: Stage, openFiles: (files: File[]) => void): void {
  const exportSave = (): void => download('breaker-save.json', stage.saves.export());
  const volume = slider(stage, 'Volume', 'volume', 1);
  volume.addEventListener('change', () => stage.sound.play(tune('triangle', [660], 0.1)));
  stage.page.openDialog(
    'Settings',
    element('h3', {}, 'Sound'),
    muteRow(stage),
    volume,
    slider(stage, 'Music', 'musicVolume', 1),
    element('h3', {}, 'Progress'),
    element('p', {}, 'Best scores and settings stay in this browser. Importing adds to them.'),
    element(
      'div',
      { class: 'row' },
      button('Export save', exportSave),
      fileButton('Import save', openFiles),
    ),
    ...keptAsideList(stage.store, stage.page),
    element('h3', {}, 'Keys'),
    keyChooser(stage.bindings),
    element('h3', {}, 'Gamepad'),
    slider(stage, 'Dead zone', 'deadZone', MOST_DEAD_ZONE),
    element('p', { class: 'hint' }, 'If the paddle drifts by itself, make the dead zone larger.'),
    (byId('about') as HTMLTemplateElement).content.cloneNode(true),
  );
}

/** The sliders keep their places while sound is muted, so something else has to say that it is. */
function muteRow({ saves }: Stage): HTMLElement {
  const words = element('p', { 'aria-live': 'polite' });
  const toggle = button('', () => {
    saves.changeSettings({ muted: !saves.settings.muted });
    show();
  });
  const row = element('div', { class: 'row mute' }, words, toggle);
  const show = (): void => {
    const { muted } = saves.settings;
    setText(words, muted ? 'Sound is muted.' : 'Sound is on.');
    setText(toggle, muted ? 'Turn it on' : 'Turn it off');
    row.classList.toggle('muted', muted);
  };
  show();
  return row;
}

/** A setting that runs from 0 to `most`, shown as a percentage. */
function slider(
  { saves }: Stage,
  label: string,
  setting: 'volume' | 'musicVolume' | 'deadZone',
  most: number,
): HTMLElement {
  const value = Math.round(saves.settings[setting] * 100);
  const input = element('input', { type: 'range', min: 0, max: most * 100, step: 5, value });
  input.ariaLabel = label;
  const figure = element('b', { 'aria-hidden': 'true' }, `${value}%`);
  input.addEventListener('input', () => {
    saves.changeSettings({ [setting]: input.valueAsNumber / 100 });
    setText(figure, `${input.value}%`);
  });
  return element('label', { class: 'slider setting' }, element('span', {}, label), input, figure);
}
