import type { Keyboard } from '../../platform/Keyboard';
import { element } from '../../view/dom';

type Holder = 'mouse' | 'key' | number;

function holderOf({ pointerType, pointerId }: PointerEvent): Holder {
  return pointerType === 'mouse' ? 'mouse' : pointerId;
}

/** A button that acts for as long as the mouse, a finger or a key holds it. */
export class HoldButton {
  readonly element: HTMLButtonElement;
  /** Pressed since the last step, so that a tap shorter than a step still counts. */
  wasPressed = false;
  /** What holds it now: the mouse, a key, and fingers by their ids. */
  private readonly holders = new Set<Holder>();

  constructor(label: string, keyboard: Keyboard) {
    const button = element(
      'button',
      { type: 'button', class: `hold ${label.toLowerCase()}` },
      label,
    );
    this.element = button;

    button.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      // Captured, the pointer reports its release here wherever that happens.
      button.setPointerCapture(event.pointerId);
      this.press(holderOf(event));
    });
    for (const end of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      button.addEventListener(end, (event) => this.holders.delete(holderOf(event)));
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
    button.addEventListener('blur', () => {
      // Not the fingers: a second one may take the focus while the first still holds on.
      this.holders.delete('key');
      this.holders.delete('mouse');
    });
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

  private press(holder: Holder): void {
    this.holders.add(holder);
    this.wasPressed = true;
  }
}
