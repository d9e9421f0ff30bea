import type { KeyAction } from '../../formats/save/keys';
import { keyGuide } from '../../view/dom';
import type { Stage } from '../Scene';

export const REPLAY_HINT = 'Replay. It ends in exactly the recorded state.';

type Hinted = Pick<Stage, 'devices' | 'bindings'>;

/** How one thing is done on each device. A device that is left out has a button for it. */
export interface ControlRow {
  does: string;
  keys: KeyAction[];
  mouse?: string;
  touch?: string;
  gamepad: string;
}

/** "Press Space", "Click", "Tap" or "Press A", to begin a hint with. `action` is the key's. */
export function pressWords({ devices, bindings }: Hinted, action: KeyAction = 'launch'): string {
  const keys = `Press ${bindings.label(action)}`;
  return devices.choose({ keys, mouse: 'Click', touch: 'Tap', gamepad: 'Press A' });
}

export function launchHint(stage: Hinted): string {
  return `${pressWords(stage)} to launch.`;
}

export function resumeHint({ devices }: Hinted): string {
  const how = { keys: 'Press P', mouse: 'Click', touch: 'Tap', gamepad: 'Press Start' };
  return `${devices.choose(how)} to carry on`;
}

/** A table of the controls, for the device in use. */
export function controlGuide({ devices, bindings }: Hinted, rows: ControlRow[]): HTMLElement {
  const forKeys = rows.map(({ does, keys, mouse }): [string[], string] => [
    [...keys.map((action) => bindings.label(action)), ...(mouse ? [mouse] : [])],
    does,
  ]);
  forKeys.push([['P'], 'Pause'], [['M'], 'Mute']);
  const forGamepad = rows.map(({ does, gamepad }): [string[], string] => [[gamepad], does]);
  forGamepad.push([['Start'], 'Pause'], [['Select'], 'Menu']);
  const forTouch = rows.flatMap(({ does, touch }): [string[], string][] =>
    touch ? [[[touch], does]] : [],
  );
  return keyGuide(
    devices.choose({ keys: forKeys, mouse: forKeys, touch: forTouch, gamepad: forGamepad }),
  );
}
