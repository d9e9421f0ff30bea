import type { Point } from '../rules/geometry';
import { leastBy } from '../rules/lists';
import { BUTTON, type Gamepads } from './Gamepads';

const CONTROLS = ':is(a[href], button, input, select, summary):not(:disabled)';
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A direction that is held on a gamepad repeats as a key does: after a wait, and then quickly. */
const WAIT_STEPS = 24;
const REPEAT_STEPS = 7;
const SCROLL_PIXELS = 80;

/** Moves the focus about a dialog or the pause screen, by the arrow keys or a gamepad. */
export class MenuNavigator {
  private heldSteps = 0;

  /** `openMenu` gives the dialog or the pause screen that is showing, if any. */
  constructor(
    private readonly gamepads: Gamepads,
    private readonly openMenu: () => HTMLElement | undefined,
  ) {
    addEventListener('keydown', (event) => this.keyPressed(event));
  }

  /** Call it once a step, before the game reads the gamepads. */
  step(): void {
    const { gamepads } = this;
    const menu = gamepads.pads.length > 0 ? this.openMenu() : undefined;
    if (!menu) {
      // A direction that was held in play has to be let go before it moves the focus.
      this.heldSteps = -Infinity;
      return;
    }
    const way = gamepads.pads.map(wayOf).find(({ x, y }) => x !== 0 || y !== 0);
    this.heldSteps = way ? this.heldSteps + 1 : 0;
    const repeats = this.heldSteps > WAIT_STEPS && this.heldSteps % REPEAT_STEPS === 0;
    if (way && (this.heldSteps === 1 || repeats)) this.push(menu, way);

    const focused = focusIn(menu);
    const leaves = [BUTTON.b, BUTTON.start, BUTTON.select].some((each) =>
      gamepads.wasPressed(each),
    );
    if (focused && gamepads.wasPressed(BUTTON.a)) focused.click();
    else if (leaves && menu instanceof HTMLDialogElement) menu.close();
    else return;
    gamepads.endStep();
  }

  private keyPressed(event: KeyboardEvent): void {
    const way = ARROWS[event.code];
    const menu = way && !event.altKey && !event.metaKey ? this.openMenu() : undefined;
    if (!way || !menu) return;
    const target = document.activeElement;
    const needsArrows = way.x === 0 ? 'select, [type=number]' : 'select, input:not([type=file])';
    if (target?.matches(`textarea, [type=radio], ${needsArrows}`)) return;
    if (moveFocus(menu, way)) event.preventDefault();
  }

  private push(menu: HTMLElement, way: Point): void {
    const focused = focusIn(menu);
    if (way.x === 0 || !(focused instanceof HTMLInputElement) || focused.type !== 'range') {
      moveFocus(menu, way);
      return;
    }
    focused.stepUp(way.x);
    for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type));
  }
}

/** A stick counts once it is half way over, and up or down comes before sideways. */
function wayOf({ x, y }: Point): Point {
  const down = Math.sign(Math.trunc(2 * y));
  return { x: down === 0 ? Math.sign(Math.trunc(2 * x)) : 0, y: down };
}

function focusIn(menu: HTMLElement): HTMLElement | undefined {
  return menu.querySelector<HTMLElement>(':focus') ?? undefined;
}

/** Gives the focus to the nearest control that lies that way. False if the key was not for it. */
function moveFocus(menu: HTMLElement, way: Point): boolean {
  const all = [...menu.querySelectorAll<HTMLElement>(CONTROLS)];
  const controls = all.filter((control) => control.offsetParent !== null);
  const focused = focusIn(menu);
  // Only Down enters the pause screen, since a hand may still be resting on the other keys.
  if (!focused && way.y <= 0) return false;
  const next = focused ? leastBy(controls, (each) => distance(focused, each, way)) : controls[0];
  // Past the last control there may still be text to read.
  if (!next) menu.scrollBy(0, way.y * SCROLL_PIXELS);
  next?.focus();
  return true;
}

/** Infinite unless `to` lies that way. Being out of line counts for more than being far. */
function distance(from: Element, to: Element, way: Point): number {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const gaps = {
    x: way.x === 0 ? Math.max(0, b.left - a.right, a.left - b.right) : 0,
    y: way.y === 0 ? Math.max(0, b.top - a.bottom, a.top - b.bottom) : 0,
  };
  const forward = way.x === 0 ? b.top - a.bottom : b.left - a.right;
  const backward = way.x === 0 ? a.top - b.bottom : a.left - b.right;
  const ahead = way.x + way.y > 0 ? forward : backward;
  return ahead < -1 ? Infinity : ahead + 4 * (gaps.x + gaps.y) + Math.abs(b.left - a.left) / 100;
}
