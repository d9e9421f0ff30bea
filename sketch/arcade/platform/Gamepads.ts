import { StickAxis } from './StickAxis';

/** Buttons of the standard mapping. */
export const BUTTON = {
  ...{ a: 0, b: 1, x: 2, y: 3, trigger: 7, select: 8, start: 9 },
  ...{ up: 12, down: 13, left: 14, right: 15 },
};

/** One gamepad, as the next step should see it. */
export class Pad {
  private readonly across: StickAxis;
  private readonly along: StickAxis;
  private down: boolean[] = [];
  private pressed: boolean[] = [];

  constructor({ axes }: Gamepad) {
    this.across = new StickAxis(axes[0] ?? 0);
    this.along = new StickAxis(axes[1] ?? 0);
  }

  /** The direction pad or the left stick, from -1 to 1. */
  get x(): number {
    return Number(this.isDown(BUTTON.right)) - Number(this.isDown(BUTTON.left)) || this.across.tilt;
  }

  get y(): number {
    return Number(this.isDown(BUTTON.down)) - Number(this.isDown(BUTTON.up)) || this.along.tilt;
  }

  get wasUsed(): boolean {
    return this.pressed.includes(true) || (this.across.wasMoved && this.x !== 0);
  }

  isDown(button: number): boolean {
    return this.down[button] ?? false;
  }

  wasPressed(button: number): boolean {
    return this.pressed[button] ?? false;
  }

  /** The stick stops steering until it next moves. */
  release(): void {
    this.across.release();
  }

  endStep(): void {
    this.pressed = [];
  }

  read({ buttons, axes }: Gamepad, deadZone: number): void {
    this.pressed = buttons.map(({ pressed }, button) => pressed && !this.isDown(button));
    this.down = buttons.map(({ pressed }) => pressed);
    this.across.read(axes[0] ?? 0, deadZone);
    this.along.read(axes[1] ?? 0, deadZone);
  }
}

/** Gamepads send no events for buttons, so they are read before each step. */
export class Gamepads {
  /** Those connected, in order. */
  pads: Pad[] = [];
  /** By the browser's own numbers, which do not change when another gamepad is unplugged. */
  private slots: (Pad | undefined)[] = [];

  poll(deadZone: number): void {
    // Some browsers leave `getGamepads` out on plain HTTP.
    this.slots = (navigator.getGamepads?.() ?? []).map((gamepad, slot) => {
      if (!gamepad) return undefined;
      const pad = this.slots[slot] ?? new Pad(gamepad);
      pad.read(gamepad, deadZone);
      return pad;
    });
    this.pads = this.slots.filter((pad) => pad !== undefined);
  }

  /** On any of them. */
  wasPressed(button: number): boolean {
    return this.pads.some((pad) => pad.wasPressed(button));
  }

  /** Forgets this step's presses, once a menu has used them. */
  endStep(): void {
    for (const pad of this.pads) pad.endStep();
  }
}
