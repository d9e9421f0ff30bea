import { MOST_DEAD_ZONE } from '../../formats/save/save';
import { tune } from '../../platform/Sound';
import { byId, element, setText } from '../../view/dom';
import type { Stage } from '../Scene';
import { keyChooser } from './key-chooser';
import type { SaveFiles } from './SaveFiles';

/** The dialog for sound, controls, saves and the licence. */
export function openSettings(stage: Stage, saveFiles: SaveFiles): void {
  const volume = slider(stage, 'Volume', 'volume', 1);
  volume.addEventListener('change', () => stage.sound.play(tune('triangle', [660], 0.1)));
  stage.page.openDialog(
    'Settings',
    element('h3', {}, 'Sound'),
    volume,
    slider(stage, 'Music', 'musicVolume', 1),
    element('h3', {}, 'Progress'),
    ...saveFiles.controls(),
    element('h3', {}, 'Keys'),
    keyChooser(stage.bindings),
    element('h3', {}, 'Gamepad'),
    slider(stage, 'Dead zone', 'deadZone', MOST_DEAD_ZONE),
    element('p', { class: 'hint' }, 'If the paddle drifts by itself, make the dead zone larger.'),
    (byId('about') as HTMLTemplateElement).content.cloneNode(true),
  );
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
