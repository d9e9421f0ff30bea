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
  /** Only when there is a new one. */
  mishaps?: Mishaps;
}

const HANDSHAKE = 'breaker-wire';
// Taken before any script of the page's can replace them.
const { parse, stringify } = JSON;
const detailOf = Function.prototype.call.bind(
  Object.getOwnPropertyDescriptor(CustomEvent.prototype, 'detail')!.get!,
);

/**
 * Joins the page's own world to the marker's isolated one. The two share no object but the DOM, so
 * messages travel as events on an element that is in no document.
 */
export class Wire<Heard, Said> {
  readonly send: (message: Said) => void;

  private constructor(
    private readonly element: EventTarget,
    private readonly hears: string,
    says: string,
  ) {
    // One event carries every message, since making one costs more than sending it.
    const event = new CustomEvent(says);
    const fill = event.initCustomEvent.bind(event, says, false, false);
    const dispatch = element.dispatchEvent.bind(element, event);
    this.send = (message) => {
      // Text is quicker than the browser's copy, but a page's own `toJSON` would rewrite it.
      fill('toJSON' in [] ? message : stringify(message));
      dispatch();
    };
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
    this.element.addEventListener(this.hears, (event) => {
      const detail = detailOf(event);
      hear(typeof detail === 'string' ? parse(detail) : detail);
    });
  }
}
