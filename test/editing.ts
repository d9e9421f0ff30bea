import { startDraft } from '../sketch/arcade/formats/draft/draft-files';
import { readOpenedFile } from '../sketch/arcade/formats/level/opened-file';
import { chainOf } from '../sketch/arcade/rules/editor/chain';
import { Editor } from '../sketch/arcade/rules/editor/Editor';

export function editorOn(files: Record<string, string>) {
  const drafts = Object.entries(files).map(([file, text]) =>
    startDraft((readOpenedFile(Buffer.from(text), file) as any).level),
  );
  return new Editor(chainOf(drafts, 0));
}

export function click(
  editor: Editor,
  column: number,
  brush = {},
  tool: 'paint' | 'erase' = 'paint',
) {
  editor.changeBrush(brush);
  editor.moveTo({ column, row: 0 });
  editor.press(tool);
  editor.release();
}
