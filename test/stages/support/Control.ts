import { standIn } from './stand-in';

/** The events for which p5's own elements have a method. */
const P5_EVENTS = {
  mousePressed: 'mousedown',
  mouseReleased: 'mouseup',
  mouseClicked: 'click',
  mouseOut: 'mouseout',
  input: 'input',
  changed: 'change',
};

/** Stands in for an element of the page, or for the page itself. */
export class Control {
  readonly element: any;
  /** The same element, as p5 wraps it. */
  readonly wrapped: any;
  private readonly listeners: [type: string, listener: (event: unknown) => void][] = [];

  constructor(
    readonly kind: string,
    given: Record<string, unknown> = {},
  ) {
    const listen = (type: string, listener: any) => this.listeners.push([type, listener]);
    const element = standIn({
      textContent: '',
      innerText: '',
      innerHTML: '',
      ...given,
      addEventListener: listen,
    });
    const field = (name: string) => (value?: unknown) =>
      value === undefined ? element[name] : ((element[name] = value), this.wrapped);
    this.element = element;
    this.wrapped = standIn({ elt: element, value: field('value'), html: field('innerHTML') });
    for (const [method, type] of Object.entries(P5_EVENTS)) {
      this.wrapped[method] = (listener: unknown) => (listen(type, listener), this.wrapped);
    }
  }

  get words(): string {
    return this.element.textContent + this.element.innerText + this.element.innerHTML;
  }

  fire(types: string[], fields: object = {}): void {
    for (const type of types) {
      const event = standIn({ type, target: this.element, button: 0, repeat: false, ...fields });
      this.element[`on${type}`]?.(event);
      for (const [heard, listener] of this.listeners) if (heard === type) listener(event);
    }
  }
}
