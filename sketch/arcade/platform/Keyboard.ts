const SCROLLING_KEYS = ['Space', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

const MARKS: Record<string, string> = { ',': 'Comma', '.': 'Period' };

/**
 * A shortcut goes by the character that was typed, wherever the keyboard's layout puts that. Only
 * another alphabet, which has no M to type, goes by the key's place.
 */
export function shortcutCode({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  const isMarkOnShortcutKey = /^[!-~é]$/.test(key) && /^(Key.|Comma|Period)$/.test(code);
  return MARKS[key] ?? (isMarkOnShortcutKey ? key : code);
}

/** The keys, by `KeyboardEvent.code`, as the next step should see them. */
export class Keyboard {
  private readonly held = new Set<string>();
  /** Pressed since the last step, so that a tap shorter than a step still counts. */
  private readonly tapped = new Set<string>();
  /** Each key that has been used, the last to go down first. */
  private newestFirst: string[] = [];
  /** Whether the focus got where it is by Tab, and that control is still unused. */
  isTabbing = false;

  constructor() {
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('keyup', (event) => this.release(event));
    for (const use of ['click', 'pointerdown', 'change']) {
      addEventListener(use, () => (this.isTabbing = false), { capture: true });
    }
    // The browser's own menu swallows the release of any key that is down.
    addEventListener('contextmenu', () => this.releaseAll(), { capture: true });
    // A slider that was dragged would otherwise keep the arrow keys.
    addEventListener('pointerup', ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === 'range') target.blur();
    });
  }

  isDown(code: string): boolean {
    return this.held.has(code) || this.tapped.has(code);
  }

  wasPressed(code: string): boolean {
    return this.tapped.has(code);
  }

  /** -1, 0 or 1, from keys for opposite ways. Of those that are down, the newest wins. */
  axis(less: readonly string[], more: readonly string[]): number {
    const newest = this.newestFirst.find(
      (code) => this.isDown(code) && (less.includes(code) || more.includes(code)),
    );
    if (newest === undefined) return 0;
    return more.includes(newest) ? 1 : -1;
  }

  endStep(): void {
    this.tapped.clear();
  }

  releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
    this.isTabbing = false;
  }

  /** False for a key that belongs to the browser, or to the control that has the focus. */
  isForGame({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    if (document.querySelector('dialog[open]')) return false;
    if (!(target instanceof Element)) return true;
    // A control can leave keys to the game: data-game-keys="ArrowUp ArrowDown".
    if (target.matches(`[data-game-keys~="${CSS.escape(code)}"]`)) return true;
    if (target.matches('[type=range]')) return !code.startsWith('Arrow');
    if (target.matches('a')) return code !== 'Enter';
    // Space works a button only for someone who has just tabbed to it. After that it launches.
    if (target.matches('button, summary, [type=file]')) {
      return code !== 'Enter' && !(code === 'Space' && this.isTabbing);
    }
    return !target.matches('input, select, textarea');
  }

  private press(event: KeyboardEvent): void {
    // Any other key ends it: Esc has closed a dialog, or a hand on A and W only brushed Tab.
    if (event.code !== 'Space' && event.key !== 'Shift') this.isTabbing = event.code === 'Tab';
    if (!this.isForGame(event)) return;
    if (SCROLLING_KEYS.includes(event.code)) {
      // Here and not in p5's keyPressed, which never sees the repeats of a held key.
      event.preventDefault();
      this.isTabbing = false;
    }
    if (!event.repeat) this.tapped.add(event.code);
    if (!this.held.has(event.code)) {
      this.newestFirst = [event.code, ...this.newestFirst.filter((code) => code !== event.code)];
    }
    this.held.add(event.code);
  }

  private release(event: KeyboardEvent): void {
    // Firefox clicks a button when Space comes up, even if its going down was cancelled.
    if (this.held.delete(event.code) && event.code === 'Space') event.preventDefault();
    // A Mac reports no key coming up while Command is down.
    if (event.key === 'Meta') this.held.clear();
  }
}
