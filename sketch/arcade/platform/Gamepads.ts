/** Buttons of the standard mapping. */
export const BUTTON = { a: 0, b: 1, x: 2, trigger: 7, start: 9, up: 12, left: 14, right: 15 };

/** A stick at rest rarely reads exactly 0. */
const DEAD_ZONE = 0.2;

/** One gamepad, as the next step should see it. */
export class Pad {
  /** The left stick or the direction pad, from -1 to 1. */
  x = 0;
  private down: boolean[] = [];
  private downBefore: boolean[] = [];

  isDown(button: number): boolean {
    return this.down[button] ?? false;
  }

  wasPressed(button: number): boolean {
    return this.isDown(button) && !this.downBefore[button];
  }

  read(gamepad: Gamepad): void {
    this.downBefore = this.down;
    this.down = gamepad.buttons.map((button) => button.pressed);
    const stick = gamepad.axes[0] ?? 0;
    const tilt = (Math.sign(stick) * Math.max(0, Math.abs(stick) - DEAD_ZONE)) / (1 - DEAD_ZONE);
    this.x = Number(this.isDown(BUTTON.right)) - Number(this.isDown(BUTTON.left)) || tilt;
  }
}

/** Gamepads send no events for buttons, so they are read before each step. */
export class Gamepads {
  /** Those connected, in order. */
  pads: Pad[] = [];

  poll(): void {
    // Some browsers leave `getGamepads` out on plain HTTP.
    const connected = (navigator.getGamepads?.() ?? []).filter((gamepad) => gamepad !== null);
    this.pads = connected.map((gamepad, index) => {
      const pad = this.pads[index] ?? new Pad();
      pad.read(gamepad);
      return pad;
    });
  }

  /** On any of them. */
  wasPressed(button: number): boolean {
    return this.pads.some((pad) => pad.wasPressed(button));
  }
}
