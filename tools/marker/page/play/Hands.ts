import type { Point } from '../geometry';
import type { SeenField } from '../watch/SeenField';
import { keyEvent } from './keys';

/** The keyboard and the mouse. Events are made in the page, so each lands in a known frame. */
export class Hands {
  private readonly held = new Set<string>();

  constructor(private readonly stage: SeenField) {}

  press(key: string): void {
    if (this.held.has(key)) return;
    this.held.add(key);
    const wanted = this.keyTarget().dispatchEvent(keyEvent('keydown', key));
    if (wanted && !key.startsWith('Arrow')) {
      this.keyTarget().dispatchEvent(keyEvent('keypress', key));
    }
  }

  release(key: string): void {
    if (this.held.delete(key)) this.keyTarget().dispatchEvent(keyEvent('keyup', key));
  }

  /** `at` is a point of the window. */
  point(at: Point, target = this.under(at)): void {
    this.mouse(target, at, 0, 'pointermove', 'mousemove');
  }

  pressButton(at: Point, target = this.under(at)): void {
    this.point(at, target);
    this.mouse(target, at, 1, 'pointerdown', 'mousedown');
  }

  releaseButton(at: Point, target = this.under(at)): void {
    this.mouse(target, at, 0, 'pointerup', 'mouseup', 'click');
  }

  /** Events bubble, so from the canvas they reach listeners on it, the document and the window. */
  private keyTarget(): Element {
    const { activeElement, body, documentElement } = document;
    const { canvas } = this.stage;
    if (canvas?.isConnected && canvas.closest('[tabindex]')) return canvas;
    return activeElement?.matches('[tabindex]') ? activeElement : (body ?? documentElement);
  }

  private under({ x, y }: Point): Element {
    const found = document.elementFromPoint(x, y);
    const { canvas } = this.stage;
    return found?.shadowRoot?.elementFromPoint(x, y) ?? found ?? canvas ?? document.documentElement;
  }

  private mouse(target: Element, { x, y }: Point, buttons: number, ...types: string[]): void {
    const init = { clientX: x, clientY: y, buttons, bubbles: true, cancelable: true, view: window };
    const pointer = { pointerId: 1, pointerType: 'mouse', isPrimary: true };
    for (const type of types) {
      const Kind = type.startsWith('pointer') ? PointerEvent : MouseEvent;
      target.dispatchEvent(new Kind(type, { ...init, ...pointer, composed: true }));
    }
  }
}
