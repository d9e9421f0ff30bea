import type { Route, Scene, Stage } from '../Scene';
import { checkedForPlay } from './checked-for-play';
import { EditorScene } from './EditorScene';
import { makeWorkbench } from './make-workbench';
import { TrialScene } from './TrialScene';
import type { Workbench } from './Workbench';

/** It outlives the scenes, so that undo and the brush are still there after a game. */
let bench: Workbench | undefined;

/** `#editor` edits the draft, `#editor/try` plays it, and anything else is a share link. */
function open(stage: Stage, argument: string): Scene {
  // What was said of one link is not true of the next.
  if (bench && argument) stage.page.clearNews();
  bench ??= makeWorkbench(stage);
  bench.catchUp();
  if (argument !== 'try') return new EditorScene(stage, bench, argument || undefined);
  const checked = checkedForPlay(bench.editor.level);
  if ('level' in checked) return new TrialScene(stage, checked.level, bench);
  history.replaceState(null, '', '#editor');
  return new EditorScene(stage, bench);
}

export const EDITOR_ROUTES: Record<string, Route> = {
  editor: { title: 'Breaker: level editor', open },
};
