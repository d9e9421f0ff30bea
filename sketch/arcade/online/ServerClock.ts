import { leastBy } from '../rules/lists';
import type { Now } from './link';

/** Few enough that a clock which drifts is followed within seconds. */
const SAMPLES = 5;

/** The server's time, worked out from pings. */
export class ServerClock {
  private samples: { roundTrip: number; offset: number }[] = [];
  private best = { roundTrip: 0, offset: 0 };

  constructor(private readonly now: Now) {}

  get time(): number {
    return this.now() + this.best.offset;
  }

  get roundTrip(): number {
    return this.best.roundTrip;
  }

  /** A ping that left at `sentAt` has just been answered with `serverTime`. */
  note(sentAt: number, serverTime: number): void {
    const roundTrip = this.now() - sentAt;
    const sample = { roundTrip, offset: serverTime - (sentAt + roundTrip / 2) };
    // The true offset is within half a round trip of each sample's. If two cannot both be right,
    // a clock has jumped, as it does when a laptop sleeps.
    const agreeing = this.samples.filter(
      (old) => Math.abs(old.offset - sample.offset) <= (old.roundTrip + roundTrip) / 2 + 1,
    );
    this.samples = [sample, ...agreeing].slice(0, SAMPLES);
    // The quickest answer was held up least on either way.
    this.best = leastBy(this.samples, (each) => each.roundTrip)!;
  }
}
