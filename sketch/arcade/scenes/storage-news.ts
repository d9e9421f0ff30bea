// Tells the player when storage refuses their work, or holds something that cannot be read.
import { download } from '../platform/files';
import type { Kind, Store } from '../platform/kept/Store';
import { button, element } from '../view/dom';
import type { Page } from '../view/Page';

const RETRY_MS = 2000;

const NEWS: Record<Kind, { name: string; refused: string; advice: string }> = {
  save: {
    name: 'A save',
    refused: 'Progress cannot be stored in this browser.',
    advice: 'Play goes on, and Settings can export your progress.',
  },
  draft: {
    name: 'A stored draft',
    refused: 'The draft cannot be stored in this browser.',
    advice: 'Editing goes on, but download the level before you close the page.',
  },
  game: {
    name: 'A stored game',
    refused: 'This game cannot be stored, so a reload would lose it.',
    advice: 'Play goes on. My games can save it, or delete others to make room.',
  },
};

const unreadable = (kind: Kind): string => `${NEWS[kind].name} could not be read.`;

export function reportStorage(store: Store, page: Page): void {
  store.onKeptAside = ({ kind }) => {
    page.showError(unreadable(kind), [], keptAsideRows(store));
  };
  store.onRefusal = (kind, isRefused) => {
    const { refused, advice } = NEWS[kind];
    const lines = [`Storage is refused or full. ${advice}`];
    if (!isRefused) page.withdraw(refused);
    else if (kind === 'draft') page.showError(refused, lines);
    else page.notify(refused, lines);
  };
  setInterval(() => [...store.refused.values()].forEach((retry) => retry()), RETRY_MS);
}

/** The records that are kept aside, for a dialog. It takes the place of the error about them. */
export function keptAsideList(store: Store, page: Page): HTMLElement[] {
  for (const { kind } of store.keptAside.values()) page.withdraw(unreadable(kind));
  return keptAsideRows(store);
}

function keptAsideRows(store: Store): HTMLElement[] {
  return [...store.keptAside.values()].map(({ kind, key, text, reason }) => {
    const words = element('p', {}, `${NEWS[kind].name} is kept aside. It ${reason}.`);
    const remove = button('Delete it', () => {
      store.remove(key);
      // The way back, for a click on the wrong button.
      words.textContent = 'It is deleted. You can still download it until you close this.';
      remove.remove();
    });
    const fetch = button('Download it', () => download(`${key}.json`, text));
    return element('div', { class: 'row' }, words, fetch, remove);
  });
}
