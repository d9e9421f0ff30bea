import type { Mishaps } from '../driver/GamePage';
import type { Observed } from '../observations';

/** A method of LivePage's or of its hands, and its arguments. */
export type Call = [name: string, args: unknown[]];

/** What the page's own world says unasked. `step` means that the game moves on. */
export type Notice =
  Observed<'error' | 'flood' | 'asked'> | { type: 'gave-up' } | { type: 'step' | 'memory' };

/** The result of the last of some calls, and how the game stands after them. */
export interface Answer {
  type: 'answer';
  value?: unknown;
  failure?: string;
  work: number;
  mishaps: Mishaps;
}

const HANDSHAKE = 'breaker-wire';
// Taken before any script of the page's can replace them.
const { CustomEvent } = window;
const detailOf = Function.prototype.call.bind(
  Object.getOwnPropertyDescriptor(CustomEvent.prototype, 'detail')!.get!,
);

/**
 * Joins the page's own world to the marker's isolated one. The two share no object but the DOM, so
 * messages travel as events on an element that is in no document. The browser copies each one.
 */
export class Wire<Heard, Said> {
  private readonly dispatch: (event: Event) => void;

  private constructor(
    private readonly element: EventTarget,
    private readonly hears: string,
    private readonly says: string,
  ) {
    this.dispatch = element.dispatchEvent.bind(element);
  }

  /** The page's end. It must be made after the marker's, and before the page's first script. */
  static inPage(): Wire<Call[], Answer | Notice> {
    const element = document.createElement('i');
    dispatchEvent(new FocusEvent(HANDSHAKE, { relatedTarget: element }));
    // Events in a shadow tree do not show in `window.event`.
    document.createElement('div').attachShadow({ mode: 'closed' }).append(element);
    return new Wire(element, 'down', 'up');
  }

  static whenJoined(use: (wire: Wire<Answer | Notice, Call[]>) => void): void {
    const join = (event: Event): void =>
      use(new Wire((event as FocusEvent).relatedTarget!, 'up', 'down'));
    addEventListener(HANDSHAKE, join, { once: true });
  }

  listen(hear: (message: Heard) => void): void {
    this.element.addEventListener(this.hears, (event) => hear(detailOf(event)));
  }

  send(detail: Said): void {
    // With no prototype, a getter that the page has put on every object cannot see the message.
    this.dispatch(new CustomEvent(this.says, { __proto__: null, detail } as CustomEventInit));
  }
}
