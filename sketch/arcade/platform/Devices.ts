export type Device = 'keys' | 'mouse' | 'touch' | 'gamepad';

/** The device that the player last used, so that hints can name it. */
export class Devices {
  current: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';

  constructor() {
    addEventListener('keydown', () => (this.current = 'keys'), { capture: true });
    const usePointer = ({ pointerType }: PointerEvent): void => {
      this.current = pointerType === 'mouse' ? 'mouse' : 'touch';
    };
    addEventListener('pointerdown', usePointer, { capture: true });
    addEventListener('pointermove', usePointer, { capture: true });
  }

  /** The one of `choices` that is for the device in use. */
  choose<T>(choices: Record<Device, T>): T {
    return choices[this.current];
  }
}
