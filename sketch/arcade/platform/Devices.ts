export type InputDevice = 'keys' | 'mouse' | 'touch' | 'gamepad';

/** The device that the player last used, so that hints can name it. */
export class Devices {
  current: InputDevice = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';

  constructor() {
    addEventListener('keydown', () => this.use('keys'), { capture: true });
    const usePointer = ({ pointerType }: PointerEvent): void =>
      this.use(pointerType === 'mouse' ? 'mouse' : 'touch');
    addEventListener('pointerdown', usePointer, { capture: true });
    addEventListener('pointermove', usePointer, { capture: true });
  }

  use(device: InputDevice): void {
    if (device === this.current) return;
    this.current = device;
    // A browser shows its focus ring only after a key, so the style sheet does that for a gamepad.
    document.body.classList.toggle('with-gamepad', device === 'gamepad');
  }

  /** The one of `choices` that is for the device in use. */
  choose<T>(choices: Record<InputDevice, T>): T {
    return choices[this.current];
  }
}
