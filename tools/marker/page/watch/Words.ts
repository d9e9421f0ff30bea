import { findAll, isShown, type Caption } from './SeenField';

const MOST_LINES = 300;
/** Reading the page is slow, and a game may change it on every frame. */
const PAGE_FRAMES = 8;

/** A line with its numbers blanked, so that a changing score is not a new message. */
export const pattern = (line: string): string => line.replace(/-?\d+([.,:]\d+)*/g, '#');

/** The page's visible text, a line for each block. */
function readPage(): string[] {
  const lines = new Map<Element, string>();
  for (const element of findAll('body, body :not(script, style, option), :host *')) {
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : ''));
    const words = own.join(' ').trim();
    if (!words || !isShown(element) || element.closest('canvas')) continue;
    let block: Element = element;
    while (block.parentElement && getComputedStyle(block).display === 'inline') {
      block = block.parentElement;
    }
    lines.set(block, `${lines.get(block) ?? ''} ${words}`);
    if (lines.size >= MOST_LINES) break;
  }
  return [...lines.values()].map((line) => line.replace(/\s+/g, ' ').trim().slice(0, 200));
}

/** Fades and slides run on the real clock, so they are taken to their ends. */
function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** The words on the canvas and in the page, and when each was first there. */
export class Words {
  lines: string[] = [];
  /** How often an element's style has been set: a game built of elements does it all the time. */
  restyles = 0;
  private pageLines: string[] = [];
  private stale = true;
  private readAt = -Infinity;
  private readonly firstSeen = new Map<string, number>();

  install(): void {
    new MutationObserver((changes) => {
      for (const change of changes) {
        if (change.type === 'attributes' && change.attributeName !== 'class') this.restyles++;
        // Many games write the same score into the page on every frame.
        const [added, removed] = [change.addedNodes[0], change.removedNodes[0]];
        const same =
          added instanceof Text && removed instanceof Text && added.data === removed.data;
        if (!same) this.stale = true;
      }
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  read(captions: Caption[], frame: number): void {
    const before = this.lines;
    if (frame - this.readAt >= PAGE_FRAMES && this.stale) this.refresh(frame);
    this.lines = [...captions.map((caption) => caption.words), ...this.pageLines];
    this.lines.forEach((line, index) => {
      if (line === before[index] || this.firstSeen.has(pattern(line))) return;
      this.firstSeen.set(pattern(line), frame);
    });
  }

  /** The lines as they are this instant. */
  readNow(captions: Caption[]): string[] {
    return [...captions.map((caption) => caption.words), ...readPage()];
  }

  /** The same for two looks at one screen, whatever its numbers. */
  gist(): string {
    return this.lines.map(pattern).join('\n');
  }

  private refresh(frame: number): void {
    finishAnimations();
    this.pageLines = readPage();
    this.stale = false;
    this.readAt = frame;
  }

  /** The messages now showing that had never been shown before a frame. */
  newSince(frame: number): string[] {
    return this.lines.filter(
      (line) => /\p{L}{2}/u.test(line) && (this.firstSeen.get(pattern(line)) ?? -1) >= frame,
    );
  }
}
