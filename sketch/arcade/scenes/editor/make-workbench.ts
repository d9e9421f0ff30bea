import { download } from '../../platform/files';
import { button } from '../../view/dom';
import type { Stage } from '../Scene';
import { chooseToDelete } from './choose-level';
import { Workbench } from './Workbench';

/** A workbench that follows other tabs, and tells the user what becomes of the stored draft. */
export function makeWorkbench(stage: Stage): Workbench {
  const { store, page } = stage;
  const bench = new Workbench(store);
  const isEditing = (): boolean => document.body.dataset.route === 'editor';
  addEventListener('storage', () => isEditing() && bench.catchUp());

  bench.onOtherTab = (winner) => {
    const advice =
      winner === 'other'
        ? 'This tab now shows it too. Undo brings back what was here.'
        : 'This tab’s draft is stored now. The other is kept under "Start from…".';
    page.notify('The draft was changed in another tab.', [advice]);
  };
  bench.onCrowded = () => {
    const advice =
      'Earlier drafts are filling this browser’s storage. Delete one, or close this to keep them all.';
    chooseToDelete(stage, bench, advice);
  };
  bench.onRefused = () => {
    page.showError('The draft cannot be stored in this browser.', [
      'Storage is refused or full. Editing goes on, but download the level before you close the page.',
    ]);
  };

  const reportKeptAside = (): void => {
    const [kept] = bench.keptAside;
    if (!kept) return;
    const discard = (): void => {
      page.clearNews();
      bench.discard(kept);
      reportKeptAside();
    };
    page.showError(
      'A stored draft could not be read.',
      [`It ${kept.reason}.`, 'It is kept aside, untouched, and you can edit meanwhile.'],
      [
        button('Download it', () => download(`${kept.key}.json`, kept.text)),
        button('Delete it', discard),
      ],
    );
  };
  bench.onKeptAside = reportKeptAside;
  reportKeptAside();
  return bench;
}
