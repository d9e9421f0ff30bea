import { ANSWER_GLOBAL, REPORT_BINDING, type PageMessage, type Question } from '../observations';

const PULSE_MS = 500;
const { stringify } = JSON;

/** The page's end of its line to the marker. */
export class Line {
  private readonly binding: (json: string) => void = Reflect.get(window, REPORT_BINDING);
  private hear?: (answer: string) => void;

  constructor() {
    Reflect.deleteProperty(window, REPORT_BINDING);
  }

  /** Call before the clock is replaced: the pulse runs on real time. */
  open(): void {
    Object.defineProperty(window, ANSWER_GLOBAL, { value: (text: string) => this.hear?.(text) });
    const pulse = (): void => {
      this.send({ type: 'pulse' });
      schedule(pulse, PULSE_MS);
    };
    const schedule = setTimeout.bind(window);
    pulse();
  }

  send(message: PageMessage): void {
    this.binding(stringify(message));
  }

  ask(question: Question): Promise<string> {
    return new Promise((resolve) => {
      this.hear = resolve;
      this.send(question);
    });
  }
}
