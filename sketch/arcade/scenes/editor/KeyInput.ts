import { shortcutCode, type Keyboard } from '../../platform/Keyboard';
import { BRICK_IDS } from '../../rules/breaker/ArcadeBrick';
import type { Editor } from '../../rules/editor/Editor';
import type { EditorActions } from '../../view/editor/editor-panel';

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How many cells an arrow moves with Shift. */
const LEAP = 5;
const ERASERS = ['Delete', 'Backspace'];

/** The editor's keys. p5's `keyPressed` will not do, as it never sees the repeats of a held key. */
export class KeyInput {
  private readonly shortcuts: Record<string, () => void>;

  constructor(
    private readonly board: HTMLElement,
    private readonly editor: Editor,
    private readonly keyboard: Keyboard,
    private readonly actions: EditorActions,
  ) {
    const sprites = BRICK_IDS.map((id, index) => [
      `Digit${index + 1}`,
      () => editor.changeBrush({ id }),
    ]);
    this.shortcuts = {
      ...Object.fromEntries(sprites),
      KeyP: () => (editor.tool = 'paint'),
      KeyE: () => (editor.tool = 'erase'),
      KeyI: () => (editor.tool = 'pick'),
      KeyB: () => (editor.isBox = !editor.isBox),
      KeyX: () => (editor.isMirrored = !editor.isMirrored),
      KeyF: () => editor.flip(),
      KeyT: actions.tryIt,
      Escape: () => {
        editor.cancel();
        board.focus();
      },
    };
  }

  /** Listens until `signal` is aborted. */
  listen(signal: AbortSignal): void {
    addEventListener('keydown', (event) => this.press(event), { signal });
    addEventListener('keyup', (event) => this.release(event), { signal });
  }

  private press(event: KeyboardEvent): void {
    const target = event.target instanceof Element ? event.target : this.board;
    if (target.closest('dialog') || event.altKey || event.isComposing) return;
    const isTyping = target.matches('input[type=text], input[type=number]');
    if (event.ctrlKey || event.metaKey) this.command(event, isTyping);
    else if (this.keyboard.isForGame(event)) this.edit(event);
    else if (event.key === 'Escape' || (event.key === 'Enter' && isTyping)) this.board.focus();
  }

  private command(event: KeyboardEvent, isTyping: boolean): void {
    const code = shortcutCode(event);
    if (code === 'KeyS') {
      event.preventDefault();
      if (!event.repeat) this.actions.download();
    } else if ((code === 'KeyZ' || code === 'KeyY') && !isTyping) {
      event.preventDefault();
      if (code === 'KeyY' || event.shiftKey) this.editor.redo();
      else this.editor.undo();
    }
  }

  private edit(event: KeyboardEvent): void {
    const { editor } = this;
    const code = shortcutCode(event);
    const arrow = ARROWS[code];
    if (arrow) {
      const cells = event.shiftKey ? LEAP : 1;
      editor.moveBy(arrow[0] * cells, arrow[1] * cells);
      this.board.focus({ preventScroll: true });
    } else if (event.repeat) {
      return;
    } else if (code === 'Space' && event.target instanceof HTMLButtonElement) {
      // A game takes every Space but the first. Here a second press of a button must not paint.
      event.target.click();
    } else if (isToolKey(event)) {
      // A mouse may have left it just outside the grid.
      editor.moveBy(0, 0);
      editor.press(ERASERS.includes(code) ? 'erase' : editor.tool);
    } else {
      this.shortcuts[code]?.();
    }
  }

  private release(event: KeyboardEvent): void {
    // A Mac reports no other key coming up while Command is down.
    if (isToolKey(event) || event.key === 'Meta') this.editor.release();
  }
}

function isToolKey({ code }: KeyboardEvent): boolean {
  return code === 'Space' || ERASERS.includes(code);
}
