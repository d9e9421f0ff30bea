import { expandLevel } from '../formats/protocol/compact-level';
import { Devices } from '../platform/Devices';
import { Gamepads } from '../platform/Gamepads';
import { KeyBindings } from '../platform/KeyBindings';
import { Keyboard } from '../platform/Keyboard';
import { pageData } from '../platform/page-data';
import { Pointer } from '../platform/Pointer';
import { KeptGames } from '../platform/kept/KeptGames';
import { KeptSave } from '../platform/kept/KeptSave';
import { Sound } from '../platform/Sound';
import { Store } from '../platform/kept/Store';
import { Page } from '../view/Page';
import type { Sprites } from '../view/Sprites';
import type { Stage } from './Scene';
import { reportStorage } from './storage-news';

export function makeStage(sprites: Sprites): Stage {
  const page = new Page();
  const store = new Store();
  reportStorage(store, page);
  const games = new KeptGames(store);
  games.onMadeWay = () =>
    page.notify('Storage is full, so an old game has had to make way.', [
      'Until you close this page, My games can still save it, or carry on with it.',
    ]);
  const saves = new KeptSave(store);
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
    games,
    campaign: new Map(campaign.map(([id, level]) => [id, expandLevel(level)])),
    opened: pageData('opened').map(expandLevel),
  };
}
