import type { Keyboard } from '../../platform/Keyboard';
import { element } from '../../view/dom';

/** A button that acts for as long as the mouse, a finger or a key holds it. */
export class HoldButton {
  readonly element: HTMLButtonElement;
  /** Pressed since the last step, so that a tap shorter than a step still counts. */
  wasPressed = false;
  /** The pointers and keys that hold it now. Each finger has an id of its own. */
  private readonly holders = new Set<number | string>();

  constructor(label: string, keyboard: Keyboard) {
    const button = element(
      'button',
      { type: 'button', class: `hold ${label.toLowerCase()}` },
      label,
    );
    this.element = button;

    button.addEventListener('pointerdown', ({ button: which, pointerId }) => {
      if (which !== 0) return;
      // Captured, the pointer reports its release here wherever that happens.
      button.setPointerCapture(pointerId);
      this.press(pointerId);
    });
    for (const end of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      button.addEventListener(end, ({ pointerId }) => this.holders.delete(pointerId));
    }
    // A long touch would open the menu.
    button.addEventListener('contextmenu', (event) => event.preventDefault());

    button.addEventListener('keydown', (event) => {
      if (![' ', 'Enter'].includes(event.key) || keyboard.isForGame(event)) return;
      event.preventDefault();
      if (!event.repeat) this.press('key');
    });
    button.addEventListener('keyup', (event) => {
      if ([' ', 'Enter'].includes(event.key) && this.holders.delete('key')) event.preventDefault();
    });
    // Only the key: a second finger takes the focus while the first still holds on.
    button.addEventListener('blur', () => this.holders.delete('key'));
    // A screen reader or a switch sends a click with no press before it.
    button.addEventListener('click', ({ detail }) => (this.wasPressed ||= detail === 0));
  }

  get isDown(): boolean {
    return this.holders.size > 0 || this.wasPressed;
  }

  /** Lights it up, also when a key or a gamepad does its job. */
  light(isLit: boolean): void {
    this.element.classList.toggle('lit', isLit);
  }

  endStep(): void {
    this.wasPressed = false;
  }

  release(): void {
    this.holders.clear();
    this.wasPressed = false;
  }

  private press(holder: number | string): void {
    this.holders.add(holder);
    this.wasPressed = true;
  }
}
