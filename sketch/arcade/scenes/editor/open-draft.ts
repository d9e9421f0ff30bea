import type { Stage } from '../Scene';
import { chooseToDelete } from './choose-level';
import { KeptDraft } from '../../platform/kept/KeptDraft';

/** The stored draft. It follows other tabs, and tells the user what becomes of it. */
export function openDraft(stage: Stage): KeptDraft {
  const { store, page } = stage;
  const kept = new KeptDraft(store);
  const isEditing = (): boolean => document.body.dataset.route === 'editor';
  addEventListener('storage', () => isEditing() && kept.catchUp());

  kept.onOtherTab = (winner) => {
    const advice =
      winner === 'other'
        ? 'This tab now shows it too. Undo brings back what was here.'
        : 'This tab’s draft is stored now. The other is kept under "Start from…".';
    page.notify('The draft was changed in another tab.', [advice]);
  };
  kept.onCrowded = () => {
    const advice =
      'Earlier drafts are filling this browser’s storage. Delete one, or close this to keep them all.';
    chooseToDelete(stage, kept, advice);
  };
  return kept;
}
