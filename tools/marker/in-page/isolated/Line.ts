import type { TabMessage } from '../../browser/messages';
import { ANSWER_GLOBAL, REPORT_BINDING, type Question } from '../../observations';

const PULSE_MS = 500;

/** The page's end of its line to Node. */
export class Line {
  private readonly binding: (json: string) => void = Reflect.get(window, REPORT_BINDING);

  /** Starts the signs of life, by which the marker tells a slow page from one that is stuck. */
  constructor() {
    this.sign('pulse');
    setInterval(() => this.sign('pulse'), PULSE_MS);
  }

  send(message: TabMessage): void {
    this.binding(JSON.stringify(message));
  }

  ask(question: Question): Promise<string> {
    return new Promise((resolve) => {
      Reflect.set(window, ANSWER_GLOBAL, resolve);
      this.send(question);
    });
  }

  sign(of: 'step' | 'pulse' | 'memory'): void {
    // Chromium counts every world and all typed arrays in this figure.
    this.send({ type: 'sign', of, bytes: Reflect.get(performance, 'memory').usedJSHeapSize });
  }
}
