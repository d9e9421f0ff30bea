import { FIELD_HEIGHT } from '../observations';
import type { Point } from '../driver/geometry';
import type { Hands, Target } from '../driver/GamePage';
import { clickables, labelOf } from './buttons';
import { Controls } from './Controls';
import { findAll } from './dom';
import type { Field } from './Field';
import { keyEvent } from './keys';

/** The keyboard and the mouse. Events are made in the page, so each lands in a known frame. */
export class PageHands implements Hands {
  readonly pageControls = new Controls();
  private readonly held = new Set<string>();
  /** Where the next click goes, in the window, and the button that is there. */
  private aimed: { at: Point; element?: Element } = { at: { x: 0, y: 0 } };
  private isDragging = false;
  private isButtonDown = false;
  /** Where the mouse last was in the window. */
  private last?: Point;
  private hovered?: Element;

  constructor(private readonly field: Field) {}

  press(key: string): void {
    if (this.held.has(key)) return;
    this.held.add(key);
    const wanted = this.keyTarget().dispatchEvent(keyEvent('keydown', key));
    if (wanted && (key.length === 1 || key === 'Enter')) {
      this.keyTarget().dispatchEvent(keyEvent('keypress', key));
    }
  }

  release(key: string): void {
    if (this.held.delete(key)) this.keyTarget().dispatchEvent(keyEvent('keyup', key));
  }

  point(at: Point): void {
    const front = this.field.scene?.front;
    const inWindow = this.field.toWindow(at);
    this.mouse(front ?? this.under(inWindow), inWindow, 0, 'pointermove', 'mousemove');
  }

  drag(at: Point): void {
    const inWindow = this.field.toWindow(at);
    const target = this.field.scene?.front ?? this.under(inWindow);
    if (!this.isDragging) {
      // A paddle that is an element may listen for the press itself.
      const pressed = this.under(inWindow);
      this.mouse(
        target.contains(pressed) ? pressed : target,
        inWindow,
        1,
        'pointerdown',
        'mousedown',
      );
      touch(target, inWindow, 'touchstart');
    }
    this.isDragging = true;
    this.mouse(target, inWindow, 1, 'pointermove', 'mousemove');
    touch(target, inWindow, 'touchmove');
  }

  aim(place: Target | string): void {
    for (const input of findAll('input[type=text], input:not([type])')) fillIn(input);
    if (typeof place === 'string') {
      const named = clickables().filter((each) => labelOf(each) === place);
      // A link in the page's menu may have the same words as the button that starts the game.
      const element = named.find((each) => each.localName === 'button') ?? named[0];
      const { x, y, width, height } = element?.getBoundingClientRect() ?? this.field.area();
      this.aimed = { at: { x: x + width / 2, y: y + height / 2 }, element };
    } else if (place.control === undefined) this.aimed = { at: this.field.toWindow(place) };
    else this.aimed = this.pageControls.locate(place.control, place);
    this.button(Number(this.isButtonDown), 'pointermove', 'mousemove');
  }

  slide(control: number, share: number): void {
    this.pageControls.slide(control, share);
  }

  pressButton(): void {
    this.isButtonDown = true;
    const { at, element = this.under(at) } = this.aimed;
    // As a real click does, this takes the keys away from a text box.
    const focused = document.activeElement as HTMLElement | null;
    if (focused !== element) focused?.blur();
    (element as HTMLElement).focus({ preventScroll: true });
    this.button(1, 'pointerdown', 'mousedown');
  }

  releaseButton(): void {
    this.isDragging = this.isButtonDown = false;
    this.button(0, 'pointerup', 'mouseup', 'click');
  }

  private button(buttons: number, ...types: string[]): void {
    const { at, element } = this.aimed;
    this.mouse(element ?? this.under(at), at, buttons, ...types);
  }

  /** Events bubble, so from the field they reach listeners on it, the document and the window. */
  private keyTarget(): Element {
    const { activeElement, body, documentElement } = document;
    const holder = this.field.scene?.element;
    const focusable = holder?.closest<HTMLElement>('[tabindex], [contenteditable]');
    if (!holder?.isConnected || !focusable) return activeElement ?? body ?? documentElement;
    // A player's click would have given it the focus.
    if (activeElement !== focusable) focusable.focus({ preventScroll: true });
    return holder;
  }

  private under({ x, y }: Point): Element {
    const found = document.elementFromPoint(x, y);
    const holder = this.field.scene?.element;
    return found?.shadowRoot?.elementFromPoint(x, y) ?? found ?? holder ?? document.documentElement;
  }

  private mouse(target: Element, { x, y }: Point, buttons: number, ...types: string[]): void {
    const place = {
      clientX: x,
      clientY: y,
      screenX: window.screenX + x,
      screenY: window.screenY + y,
    };
    const init = { ...place, buttons, bubbles: true, cancelable: true, view: window };
    // Some games heed only how far the mouse has moved. It starts in the middle of the field.
    const last = this.last ?? this.field.toWindow({ x: this.field.width / 2, y: FIELD_HEIGHT / 2 });
    const [movementX, movementY] = [
      Math.round(x) - Math.round(last.x),
      Math.round(y) - Math.round(last.y),
    ];
    this.last = { x, y };
    const pointer = { pointerId: 1, pointerType: 'mouse', isPrimary: true };
    // These bubble here, so that the boxes round the target hear of the mouse's coming too.
    if (target !== this.hovered)
      types.unshift('pointerover', 'pointerenter', 'mouseover', 'mouseenter');
    this.hovered = target;
    for (const type of types) {
      const Kind = type.startsWith('pointer') ? PointerEvent : MouseEvent;
      target.dispatchEvent(
        new Kind(type, { ...init, ...pointer, movementX, movementY, composed: true }),
      );
    }
  }
}

function touch(target: Element, { x, y }: Point, type: string): void {
  const place = { clientX: x, clientY: y, pageX: x + window.scrollX, pageY: y + window.scrollY };
  const touches = [new Touch({ identifier: 1, target, ...place })];
  const lists = { touches, targetTouches: touches, changedTouches: touches };
  target.dispatchEvent(new TouchEvent(type, { ...lists, bubbles: true, cancelable: true }));
}

/** Some games ask for the player's name first. */
function fillIn(input: HTMLElement): void {
  if (!(input instanceof HTMLInputElement) || input.value) return;
  input.value = 'Marker';
  input.dispatchEvent(new Event('input', { bubbles: true }));
}
