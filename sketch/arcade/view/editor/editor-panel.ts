import type { Editor, TextField, Tool } from '../../rules/editor/Editor';
import { button, element, keyGuide } from '../dom';
import type { Sprites } from '../Sprites';
import { brushFields, palette } from './brush-fields';
import { command, field, group, toggle, type Widget } from './controls';
import { fileControls } from './file-controls';

/** What the panel asks of the scene. */
export interface EditorActions {
  tryIt(): void;
  download(): void;
  downloadAll(): void;
  share(): void;
  startNew(): void;
  chooseLevel(): void;
  /** A value was typed that cannot be used. */
  refuse(why: string): void;
}

/** The editor's buttons and fields, with those most used at the top. */
export function editorPanel(editor: Editor, sprites: Sprites, actions: EditorActions): Widget {
  return group(
    'editor',
    group(
      'row',
      button('Try it', actions.tryIt, { class: 'primary', title: 'Play this level (T)' }),
      command(
        'Undo',
        'Ctrl+Z',
        () => editor.canUndo,
        () => editor.undo(),
      ),
      command(
        'Redo',
        'Ctrl+Y',
        () => editor.canRedo,
        () => editor.redo(),
      ),
      button('Download', actions.download, { title: 'Save as a JSON file (Ctrl+S)' }),
    ),
    tools(editor),
    palette(editor, sprites),
    cursorPad(editor),
    ...brushFields(editor, actions.refuse),
    fileControls(editor, actions.downloadAll),
    textField(editor, 'Name', 'name', 'Untitled'),
    group(
      'fields',
      textField(editor, 'Next level', 'nextLevel', 'None'),
      textField(editor, 'Author', 'author', 'None'),
    ),
    group(
      'row',
      button('New', actions.startNew, { title: 'Start on an empty field' }),
      button('Start from…', actions.chooseLevel, {
        title: 'An earlier draft, or a level of the campaign',
      }),
      button('Flip', () => editor.flip(), { title: 'Swap left and right (F)' }),
      button('Share', actions.share, { title: 'Make a link, or open one' }),
    ),
  );
}

export function editorKeys(): HTMLElement {
  return keyGuide([
    [['←', '↑', '↓', '→'], 'Move the cursor'],
    [['Space'], 'Paint. Hold to drag'],
    [['Delete'], 'Erase, or right-click'],
    [['1 to 9'], 'Sprite'],
    [['P', 'E', 'I'], 'Paint, erase, pick'],
    [['B', 'X', 'F'], 'Box, mirror, flip'],
    [['T'], 'Try it'],
  ]);
}

function tools(editor: Editor): Widget {
  const tool = (label: string, title: string, which: Tool): Widget =>
    toggle(
      label,
      title,
      () => editor.tool === which,
      () => (editor.tool = which),
    );
  const style = (label: string, title: string, which: 'isBox' | 'isMirrored'): Widget =>
    toggle(
      label,
      title,
      () => editor[which],
      () => (editor[which] = !editor[which]),
    );
  return group(
    'tools',
    group(
      'joined',
      tool('Paint', 'Paint bricks (P)', 'paint'),
      tool('Erase', 'Erase bricks (E)', 'erase'),
      tool('Pick', 'Copy a brick into the brush (I)', 'pick'),
    ),
    style('Box', 'Drag out a rectangle (B)', 'isBox'),
    style('Mirror', 'Work on both halves at once (X)', 'isMirrored'),
  );
}

function textField(editor: Editor, label: string, which: TextField, placeholder: string): Widget {
  return field(
    label,
    element('input', {
      type: 'text',
      placeholder,
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: 'false',
    }),
    () => editor.level[which] ?? '',
    (text) => editor.setText(which, text),
  );
}

/** The arrow keys and Space of a phone, where a cell is smaller than a fingertip. */
function cursorPad(editor: Editor): Widget {
  const arrow = (label: string, way: string, across: number, down: number): HTMLElement =>
    button(label, () => editor.moveBy(across, down), { 'aria-label': `Cursor ${way}` });
  const apply = (): void => {
    editor.moveBy(0, 0);
    editor.press();
    editor.release();
  };
  return group(
    'cursor-pad',
    arrow('←', 'left', -1, 0),
    arrow('↑', 'up', 0, -1),
    arrow('↓', 'down', 0, 1),
    arrow('→', 'right', 1, 0),
    button('Here', apply, { title: 'Use the tool at the cursor' }),
  );
}
