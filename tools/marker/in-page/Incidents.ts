import type { Mishaps } from '../driver/GamePage';
import type { Observed } from '../observations';

/** No player would click through more dialogs than this in one game. */
const MOST_DIALOGS = 100;
const MOST_ERRORS = 20;
const STACK_DEPTH = 30;
const LONGEST_STACK = 20_000;
/** Complaints of the browser's about sound and the like, which do not stop a game. */
const HARMLESS = /^(NotAllowedError|AbortError|NotSupportedError)\b|ResizeObserver/;

/** Thrown to end a trial from wherever it has got to. */
export class TrialOver extends Error {}

/** Catches what a page does besides drawing: dialogs, errors, and leaving for another page. */
export class Incidents {
  readonly dialogs: string[] = [];
  errorCount = 0;
  lastError = '';
  reloaded = false;
  movedTo?: string;
  private told = 0;
  private readonly reported = new Set<string>();

  constructor(private readonly report: (observation: Observed<'error' | 'flood'>) => void) {}

  get flooded(): boolean {
    return this.dialogs.length > MOST_DIALOGS;
  }

  /** All that has happened, if any of it is new since this was last asked. */
  takeNews(): Mishaps | undefined {
    const { dialogs, flooded, reloaded, errorCount, lastError, movedTo } = this;
    const count = dialogs.length + errorCount + Number(reloaded) + Number(!!movedTo);
    if (count === this.told) return undefined;
    this.told = count;
    return { dialogs, flooded, reloaded, errorCount, lastError, movedTo };
  }

  install(): void {
    window.alert = (words?: unknown) => this.show(words);
    window.confirm = (words?: unknown) => (this.show(words), true);
    window.prompt = (words?: unknown, suggestion?: string) => (this.show(words), suggestion || '1');
    window.open = (address = '', target = '') => {
      if (/^_(self|top|parent)$/.test(target)) location.assign(address);
      else this.showAddress(address);
      return null;
    };
    window.print = () => {};

    // The student's own call may lie deep below p5's.
    Error.stackTraceLimit = STACK_DEPTH;
    addEventListener('error', ({ error, message, filename, lineno, colno }) => {
      if (error instanceof TrialOver) return;
      // A syntax error has no stack, and only the event says where it is.
      const stack = `${error?.stack}\n${filename}:${lineno}:${colno}`;
      // An exception of the browser's own, such as one for a broken picture, comes with no message.
      this.fail(message.replace(/^Uncaught /, '') || String(error), stack);
    });
    addEventListener('unhandledrejection', ({ reason }) => {
      if (!(reason instanceof TrialOver)) this.fail(String(reason), String(reason?.stack));
    });

    const opened = location.pathname + location.search + location.hash;
    // The page is kept, so that what led up to its leaving can still be reported.
    navigation.addEventListener('navigate', (event) => {
      if (event.destination.sameDocument) return;
      event.preventDefault();
      const { origin, pathname, search, hash, href } = new URL(event.destination.url);
      if (origin !== location.origin) return this.showAddress(href);
      this.reloaded = true;
      // A menu may name the game after a #, and then reload the page.
      if (pathname + search + hash !== opened) this.movedTo = href;
    });
  }

  private show(words: unknown): void {
    if (!this.flooded && this.dialogs.push(String(words ?? '').slice(0, 200)) > MOST_DIALOGS) {
      this.report({ type: 'flood' });
    }
    if (this.flooded) throw new TrialOver();
  }

  /** A page that the marker does not open is still the game's way of saying something. */
  private showAddress(address: string | URL): void {
    this.show(`(It opens ${address})`);
  }

  private fail(message: string, stack: string): void {
    if (HARMLESS.test(message)) return;
    this.errorCount++;
    this.lastError = message.slice(0, 300);
    if (this.reported.has(this.lastError) || this.reported.size >= MOST_ERRORS) return;
    this.reported.add(this.lastError);
    this.report({ type: 'error', message: this.lastError, stack: stack.slice(0, LONGEST_STACK) });
  }
}
