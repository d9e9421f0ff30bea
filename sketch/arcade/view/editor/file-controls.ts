import { distinctPaths } from '../../formats/json/Source';
import { filesOf } from '../../rules/editor/chain';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import type { Editor } from '../../rules/editor/Editor';
import { button, element, setHidden } from '../dom';
import { field, group, type Widget } from './controls';

/** Names the file being edited, and turns to the others of its chain. A new level has no file. */
export function fileControls(editor: Editor, downloadAll: () => void): Widget {
  const list = element('select');
  const all = button('Download all', downloadAll, {
    title: 'Save every file of the chain in a zip',
  });
  const place = (): string => String(editor.level.chain?.place ?? 0);
  const row = group(
    'files',
    field('File', list, place, (value) => editor.turnTo(Number(value))),
    all,
  );
  let shown: Pick<DraftLevel, 'original' | 'chain'> | undefined;
  return {
    element: row.element,
    refresh() {
      const { original, chain } = editor.level;
      if (!shown || shown.original !== original || shown.chain !== chain) {
        const names = distinctPaths(filesOf(editor.level).map((each) => each.original?.file ?? ''));
        list.replaceChildren(...names.map((name, value) => element('option', { value }, name)));
        list.value = place();
        setHidden(row.element, !original);
        setHidden(all, !chain);
        shown = { original, chain };
      }
      row.refresh();
    },
  };
}
