import { ANSWER_GLOBAL, REPORT_BINDING, type Question } from '../observations';
import type { TabMessage } from '../browser/messages';
import { realNow, realSleep, type PageClock } from './PageClock';
import { memoryInUse, onLargeArrays } from './memory';

const PULSE_MS = 500;
const { stringify } = JSON;

/** The page's end of its line to the marker. */
export class Line {
  private readonly binding: (json: string) => void = Reflect.get(window, REPORT_BINDING);
  private hear?: (answer: string) => void;
  private lastStep = realNow();

  constructor() {
    Reflect.deleteProperty(window, REPORT_BINDING);
  }

  /** Starts the signs of life, by which the marker tells a slow page from one that is stuck. */
  open(clock: PageClock): void {
    Object.defineProperty(window, ANSWER_GLOBAL, { value: (text: string) => this.hear?.(text) });
    onLargeArrays(() => this.sign('memory'));
    // Hundreds of frames may run before the browser gets a turn, so they give signs of their own.
    clock.onTurn = () => this.step();
    const pulse = (): void => {
      this.sign('pulse');
      void realSleep(PULSE_MS).then(pulse);
    };
    pulse();
  }

  send(message: TabMessage): void {
    this.binding(stringify(message));
  }

  ask(question: Question): Promise<string> {
    return new Promise((resolve) => {
      this.hear = resolve;
      this.send(question);
    });
  }

  private step(): void {
    if (realNow() - this.lastStep < PULSE_MS) return;
    this.lastStep = realNow();
    this.sign('step');
  }

  private sign(of: 'step' | 'pulse' | 'memory'): void {
    this.send({ type: 'sign', of, bytes: memoryInUse() });
  }
}
