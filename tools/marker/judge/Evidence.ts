import type { Stop } from '../browser/Tab';
import type { Observed } from '../observations';
import { Notebook } from './Notebook';

/** What the trials reported, and what else befell the page while they ran. */
export class Evidence extends Notebook {
  stop?: Stop;
  /** The student's own file and line at which the page was stuck. */
  loopPlace?: string;
  /** Addresses of p5 that were answered from our copy, each with that copy's name. */
  borrowed = new Map<string, string>();
  /** Files that the page asked for, and that the submission does not hold. */
  missing: string[] = [];

  /** An error that stopped play. One that is also thrown when a game is over stood in nobody's way. */
  get crash(): Observed<'crashed'> | undefined {
    const afterwards = new Set<string>();
    let isOver = false;
    for (const seen of this.observations) {
      if (seen.type === 'missed' || seen.type === 'cleared') isOver = true;
      if (seen.type === 'crashed' && isOver) afterwards.add(seen.message);
      if (seen.type === 'done') isOver = false;
    }
    return this.all('crashed').findLast(({ message }) => !afterwards.has(message));
  }
}
