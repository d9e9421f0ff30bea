import type { Now } from '../../sketch/arcade/online/link';

/** A rate limit that allows bursts: it refills steadily, up to `most`. */
export class Allowance {
  private left: number;
  private countedAt: number;

  constructor(
    private readonly now: Now,
    private readonly perSecond: number,
    private readonly most: number,
  ) {
    this.left = most;
    this.countedAt = now();
  }

  get isFull(): boolean {
    return this.refill() === this.most;
  }

  /** False when there is not that much left. */
  spend(amount = 1): boolean {
    if (amount > this.refill()) return false;
    this.left -= amount;
    return true;
  }

  private refill(): number {
    const time = this.now();
    this.left = Math.min(this.most, this.left + ((time - this.countedAt) * this.perSecond) / 1000);
    this.countedAt = time;
    return this.left;
  }
}
