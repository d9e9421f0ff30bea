import { FIELD } from '../../../Body';
import type { Editor } from '../../rules/editor/Editor';

const RIGHT_BUTTON = 2;

/** Lets a mouse, a pen or a finger edit on `board`, which lies exactly over the canvas. */
export function listenToPointer(board: HTMLElement, editor: Editor): void {
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = board.getBoundingClientRect();
    const x = ((clientX - left) / width) * FIELD.width;
    const y = ((clientY - top) / height) * FIELD.height;
    editor.moveTo(editor.grid.cellAt({ x, y }));
  };

  board.addEventListener('pointerdown', (event) => {
    // A second finger means a pinch, so the first did not mean to paint.
    if (!event.isPrimary) return editor.cancel();
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
    const isMistyped = document.activeElement?.matches('input:invalid');
    board.focus({ preventScroll: true });
    // The number just typed has been refused, so the brush is not the one that was meant.
    if (isMistyped) return;
    // Captured, so that a drag that leaves the field is still heard to end.
    board.setPointerCapture(event.pointerId);
    follow(event);
    editor.press(event.button === RIGHT_BUTTON ? 'erase' : editor.tool);
  });
  board.addEventListener('pointermove', (event) => {
    if (!event.isPrimary) return;
    // The browser joins the moves of one frame into one event, which would cut a fast curve short.
    for (const move of event.getCoalescedEvents?.() ?? []) follow(move);
    follow(event);
  });
  board.addEventListener('pointerup', () => editor.release());
  board.addEventListener('pointercancel', () => editor.cancel());
  board.addEventListener('contextmenu', (event) => event.preventDefault());
}
