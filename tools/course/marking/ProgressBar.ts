import { SingleBar } from 'cli-progress';
import type { Result } from '../../marker/Result';
import { progressLine } from '../reports/terminal';

/** On standard error: a bar with the time left in a terminal, and a line for each result in a log. */
export class ProgressBar {
  private done = 0;
  private readonly bar?: SingleBar;

  constructor(private readonly total: number) {
    if (total < 2 || !process.stderr.isTTY) return;
    this.bar = new SingleBar({
      format: ({ barsize = 30 }, { progress, value, eta }) => {
        const bar = '█'.repeat(Math.round(progress * barsize)).padEnd(barsize, '░');
        return `${bar} ${value} of ${total}${value > 0 ? timeLeft(Number(eta)) : ''}`;
      },
      barsize: 30,
      // Submissions differ a great deal, so the pace is that of all so far.
      etaBuffer: total,
      clearOnComplete: true,
      linewrap: true,
    });
    this.bar.start(total, 0);
  }

  add(result: Result): void {
    this.done++;
    if (this.bar) this.bar.update(this.done);
    else if (this.total > 1) console.error(progressLine(result, this.done, this.total));
  }

  stop(): void {
    this.bar?.stop();
  }
}

function timeLeft(seconds: number): string {
  if (!Number.isFinite(seconds)) return '';
  return `, about ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}
