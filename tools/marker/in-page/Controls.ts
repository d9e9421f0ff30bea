// Finds what a player could slide or hold in the page around the field.
import type { Point } from '../driver/geometry';
import type { PageControl } from '../driver/GamePage';
import { labelOf } from './buttons';
import { findAll, isShown } from './dom';

const CONTROLS = 'input, button, canvas, svg, img, a:not([href]), div, span, p, section, td, label';
/** Nothing smaller than this, in pixels, is meant to be hit with a mouse. */
const SMALLEST = 4;

const isRange = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement && element.type === 'range';

/** How far the browser's own scroll bars can move what is in an element. */
function scrollRange(element: Element): Point {
  const { overflowX, overflowY } = getComputedStyle(element);
  return {
    x: /auto|scroll/.test(overflowX) ? element.scrollWidth - element.clientWidth : 0,
    y: /auto|scroll/.test(overflowY) ? element.scrollHeight - element.clientHeight : 0,
  };
}

/** The page's controls, each with a number that it keeps for as long as the page is open. */
export class Controls {
  private readonly known: HTMLElement[] = [];

  /** `field` is the element that holds the field, which is no control. */
  list(field?: Element): PageControl[] {
    return findAll(CONTROLS).flatMap((element) => {
      const { width, height } = element.getBoundingClientRect();
      const isLayout = element.contains(field ?? null) || element.querySelector('input, button');
      if (isLayout || !isShown(element) || Math.min(width, height) < SMALLEST) return [];
      if (!this.known.includes(element)) this.known.push(element);
      const { x, y } = scrollRange(element);
      const names = ['id', 'class', 'role'].map((name) => element.getAttribute(name) ?? '');
      const isButton = element.matches('button, [type=button], [role=button]');
      return {
        id: this.known.indexOf(element),
        kind: isRange(element) || x + y > 0 ? 'slider' : isButton ? 'button' : 'area',
        words: [labelOf(element), ...names].join(' '),
        width,
        height,
        grip: gripOf(element),
      };
    });
  }

  /** Where a place on a control is in the window, and the innermost element that is there. */
  locate(id: number, share: Point): { at: Point; element: Element } {
    const control = this.known[id]!;
    const { x, y, width, height } = control.getBoundingClientRect();
    const at = { x: x + share.x * width, y: y + share.y * height };
    const inner = [...control.querySelectorAll('*')].findLast((child) => {
      const { left, right, top, bottom } = child.getBoundingClientRect();
      return left <= at.x && at.x <= right && top <= at.y && at.y <= bottom;
    });
    return { at, element: inner ?? control };
  }

  /** The browser moves its own sliders only for a real mouse, so this does what it would. */
  slide(id: number, share: number): void {
    const control = this.known[id]!;
    if (control.matches(':disabled')) return;
    if (isRange(control)) {
      const [least, most] = [Number(control.min || 0), Number(control.max || 100)];
      control.valueAsNumber = least + share * (most - least);
    } else {
      const { x, y } = scrollRange(control);
      control.scrollTo({ left: share * x, top: share * y, behavior: 'instant' });
    }
    for (const type of isRange(control) ? ['input', 'change'] : ['scroll']) {
      control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
}

/** The middle of the last thing in an element, which in a home-made slider is its thumb. */
function gripOf(element: Element): Point | undefined {
  const inner = element.lastElementChild?.getBoundingClientRect();
  const { x, y, width, height } = element.getBoundingClientRect();
  return (
    inner && {
      x: (inner.x + inner.width / 2 - x) / width,
      y: (inner.y + inner.height / 2 - y) / height,
    }
  );
}
