import { LONGEST_LINE } from '../observations';
import { findAll, finishAnimations, isShown } from './dom';
import { after } from './hook';
import { colourBehind } from './observers/ink';

/** No message is further down a page than this. */
const MOST_LINES = 300;

/** Reading the page is slow, and a game may change it on every frame. */
const PAGE_FRAMES = 8;

/** Whether words lie beyond the page's top or left, or in the colour of what is behind them. */
function isUnreadable(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  if (right + window.scrollX < 0 || bottom + window.scrollY < 0) return true;
  const { color, textShadow } = getComputedStyle(element);
  if (color !== colourBehind(element) || textShadow !== 'none') return false;
  const stack = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
  return stack[0] === element && stack.every((each) => each.contains(element));
}

/** The page's visible text, a line for each block. */
export function readPage(): string[] {
  const lines = new Map<Element, string>();
  for (const element of findAll('body, body :not(script, style, option), :host *')) {
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : ''));
    const words = own.join(' ').trim();
    if (!words || !isShown(element) || element.closest('canvas') || isUnreadable(element)) continue;
    let block: Element = element;
    while (block.parentElement && getComputedStyle(block).display === 'inline') {
      block = block.parentElement;
    }
    lines.set(block, `${lines.get(block) ?? ''} ${words}`);
    if (lines.size >= MOST_LINES) break;
  }
  return [...lines.values()].map((line) => line.replace(/\s+/g, ' ').trim().slice(0, LONGEST_LINE));
}

/** The words in the page. They are read again only when the page has changed. */
export class PageText {
  /** How often an element's style has been set: a game built of elements does it all the time. */
  restyles = 0;
  private lines: string[] = [];
  private stale = true;
  private readAt = -Infinity;
  private readonly observer = new MutationObserver((changes) => this.note(changes));

  install(): void {
    after(Element.prototype, 'animate', () => (this.stale = true));
    this.observer.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }

  linesAt(frame: number): string[] {
    if (frame - this.readAt >= PAGE_FRAMES && this.stale) {
      finishAnimations();
      this.lines = readPage();
      this.stale = false;
      this.readAt = frame;
    }
    return this.lines;
  }

  /** Makes a change of the marker's own, which must not pass for one of the game's. */
  overlook(change: () => void): void {
    this.note(this.observer.takeRecords());
    change();
    this.observer.takeRecords();
  }

  private note(changes: MutationRecord[]): void {
    for (const change of changes) {
      if (change.type === 'attributes' && change.attributeName !== 'class') this.restyles++;
      // Many games write the same score into the page on every frame.
      const [added, removed] = [change.addedNodes[0], change.removedNodes[0]];
      const same = added instanceof Text && removed instanceof Text && added.data === removed.data;
      if (!same) this.stale = true;
    }
  }
}
