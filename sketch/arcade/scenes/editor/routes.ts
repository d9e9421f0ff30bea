import { finished } from '../../rules/editor/edits';
import type { Route, Scene, Stage } from '../Scene';
import { faultAmong, levelsToTry } from './checked-for-play';
import { EditorScene } from './EditorScene';
import { openDraft } from './open-draft';
import { TrialScene } from './TrialScene';
import type { KeptDraft } from '../../platform/kept/KeptDraft';

/** It outlives the scenes, so that undo and the brush are still there after a game. */
let kept: KeptDraft | undefined;

/** `#editor` edits the draft, `#editor/try` plays it, and anything else is a share link. */
function open(stage: Stage, argument?: string): Scene {
  // What was said of one link is not true of the next.
  if (kept && argument !== undefined) stage.page.clearNews();
  kept ??= openDraft(stage);
  kept.catchUp();
  if (argument !== 'try') return new EditorScene(stage, kept, argument);
  const drafts = levelsToTry(kept.editor.level);
  if (!faultAmong(drafts)) return new TrialScene(stage, drafts.map(finished), kept);
  history.replaceState(null, '', '#editor');
  return new EditorScene(stage, kept);
}

export const EDITOR_ROUTES: Record<string, Route> = {
  editor: { title: 'Breaker: level editor', open },
};
