import { availableParallelism } from 'node:os';
import { Chromium } from './browser/Chromium';
import type { Criteria } from './Checklist';
import { markSubmission, type Marked, type MarkOptions } from './mark-submission';
import type { Files, Submission } from '../submission/Files';

const MOST_JOBS_UNASKED = 4;

/** Marks submissions in one browser, a few at a time and in the order in which they are given. */
export class Marker {
  readonly jobs: number;
  private readonly chromium = new Chromium();
  /** Those that wait their turn, each with the number of places that it takes. */
  private readonly queue: { places: number; begin: () => void }[] = [];
  private taken = 0;

  constructor(private readonly options: MarkOptions & { jobs?: number }) {
    this.jobs = options.jobs ?? Math.min(MOST_JOBS_UNASKED, availableParallelism());
  }

  /** Starts the browser now, so that a missing one is an error and not a class of unsure results. */
  async start(): Promise<void> {
    await this.chromium.get();
  }

  /** Never rejects. A submission that may have suffered from the others is tried again alone. */
  async mark(
    submission: Submission,
    criteria: Criteria,
    entry = this.options.entry,
  ): Promise<Marked> {
    // Those that still wait when the marker is closed are not even unpacked.
    const open = (): Promise<Files> =>
      this.chromium.isClosed ? Promise.reject(new Error('It was interrupted')) : submission.open();
    const once = (): Promise<Marked> =>
      markSubmission(this.chromium, { name: submission.name, open }, criteria, {
        ...this.options,
        entry,
      });
    const first = await this.inTurn('shared', once);
    if (!first.transient) return first;
    return this.inTurn('alone', () => this.chromium.quit().then(once));
  }

  close(): Promise<void> {
    return this.chromium.close();
  }

  private async inTurn(how: 'shared' | 'alone', work: () => Promise<Marked>): Promise<Marked> {
    const places = how === 'alone' ? this.jobs : 1;
    await new Promise<void>((begin) => {
      // A second try goes first, so that it does not wait for the rest of the class.
      this.queue[how === 'alone' ? 'unshift' : 'push']({ places, begin });
      this.admit();
    });
    try {
      return await work();
    } finally {
      this.taken -= places;
      // Not at once: what has just ended may be about to ask for its second try.
      setImmediate(() => this.admit());
    }
  }

  private admit(): void {
    while (this.queue[0] && this.taken + this.queue[0].places <= this.jobs) {
      const next = this.queue.shift()!;
      this.taken += next.places;
      next.begin();
    }
  }
}
