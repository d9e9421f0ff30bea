import { counted } from '../formats/wording';
import { button, element } from './dom';

/** The card scrolls. Thousands of lines at once would only stall the page. */
const LINES_AT_ONCE = 100;

/** Fills the card for a notice or an error. */
export function fillCard(
  card: HTMLElement,
  title: string,
  lines: string[],
  actions: HTMLElement[],
): void {
  const dismiss = button('', () => card.replaceChildren(), {
    class: 'dismiss',
    'aria-label': 'Dismiss',
  });
  const text = element('div', { class: 'lines' }, ...paragraphsOf(lines));
  card.replaceChildren(
    element('strong', {}, title),
    ' ',
    text,
    element('div', { class: 'row' }, ...actions),
    dismiss,
  );
  // The keyboard can scroll only what it can reach.
  if (text.scrollHeight > text.clientHeight) text.tabIndex = 0;
}

function paragraphsOf(lines: string[]): HTMLElement[] {
  const paragraphs = lines.slice(0, LINES_AT_ONCE).map((line) => element('p', {}, line));
  const rest = lines.slice(LINES_AT_ONCE);
  if (rest.length === 0) return paragraphs;
  const more = button(`Show more (${counted(rest.length, 'line')})`, () =>
    more.replaceWith(...paragraphsOf(rest)),
  );
  return [...paragraphs, more];
}
