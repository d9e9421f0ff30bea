import { expandLevel } from '../formats/protocol/compact-level';
import { Devices } from '../platform/Devices';
import { Gamepads } from '../platform/Gamepads';
import { KeyBindings } from '../platform/KeyBindings';
import { Keyboard } from '../platform/Keyboard';
import { pageData } from '../platform/page-data';
import { Pointer } from '../platform/Pointer';
import { Saves } from '../platform/Saves';
import { Sound } from '../platform/Sound';
import { Store } from '../platform/Store';
import { Page } from '../view/Page';
import type { Sprites } from '../view/Sprites';
import type { Stage } from './Scene';

export function makeStage(sprites: Sprites): Stage {
  const page = new Page();
  const store = new Store();
  const saves = new Saves(store);
  const campaign = Object.entries(pageData('campaign'));
  return {
    page,
    sprites,
    store,
    keyboard: new Keyboard(),
    bindings: new KeyBindings(saves),
    devices: new Devices(),
    pointer: new Pointer(page.field),
    gamepads: new Gamepads(),
    sound: new Sound(),
    saves,
    campaign: new Map(campaign.map(([id, level]) => [id, expandLevel(level)])),
    opened: pageData('opened').map(expandLevel),
  };
}
