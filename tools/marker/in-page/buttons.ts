// Finds what a player could click on in the page.
import { INVITING } from '../driver/instructions';
import { findAll, isShown } from './dom';
import { after } from './hook';

const BUTTONS = 'button, a[href], [role=button], [onclick], input[type=button], input[type=submit]';
const HOMEWARD = /\bhome\b|^\W*back\b/i;
/** Enough of a label to tell it from the others. */
const LONGEST_LABEL = 60;

const listening = new WeakSet<EventTarget>();

/** A button may be a bare picture, of which only its listener tells. Call this before the page's scripts run. */
export function noteClickListeners(): void {
  after(EventTarget.prototype, 'addEventListener', (target, [type]: [string]) => {
    if (type === 'click' && target instanceof Element) listening.add(target);
  });
}

/** A box round other boxes, or round the field, listens for the sake of what it holds. */
const heedsClicks = (element: HTMLElement): boolean =>
  (listening.has(element) || !!element.onclick) && !element.querySelector('div, canvas');

export function labelOf(element: HTMLElement): string {
  const { innerText, ariaLabel, title, id } = element;
  const name = id || (heedsClicks(element) && element.getAttribute('class')) || '?';
  const label = innerText?.trim() || element.getAttribute('value') || ariaLabel || title || name;
  return label.trim().slice(0, LONGEST_LABEL);
}

const pointsAt = (element: Element): boolean => getComputedStyle(element).cursor === 'pointer';

/** A link home or to another site leads away from the game, and one to this very page only starts it again. */
function isIdleLink(element: HTMLElement): boolean {
  if (element.matches('a[href^="http"], a[href^="mailto"]')) return true;
  if (!element.matches('a[href]:not([href=""], [href^="#"], [onclick])')) return false;
  return (element as HTMLAnchorElement).href === location.href || HOMEWARD.test(labelOf(element));
}

/** Buttons, and other elements that invite a click by their words, their cursor or a listener. */
export function clickables(): HTMLElement[] {
  const worded = findAll('body :is(div, span, p, li, h1, h2, h3, img)').filter(
    (element) =>
      (element.children.length === 0 && INVITING.test(labelOf(element))) ||
      (pointsAt(element) && !pointsAt(element.parentElement!)) ||
      heedsClicks(element),
  );
  return [...findAll(BUTTONS), ...worded].filter(
    (element) => isShown(element) && !isIdleLink(element),
  );
}
