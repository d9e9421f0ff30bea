import { lerp } from '../../algorithms';

/** Numbers that look random, and that the same seed always gives again. */
export class Random {
  /** All that it remembers, so a snapshot needs only this. It starts as the seed. */
  constructor(public state: number) {}

  /** At least `least`, and less than `most`. */
  between(least: number, most: number): number {
    // Count up by an odd number, and scramble the count's 32 bits with MurmurHash3's constants.
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return lerp(least, most, ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32);
  }

  /** True with this probability. */
  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  /** A whole number from `least` to `most`, both included. */
  whole(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)]!;
  }

  /** `count` of the items, with none taken twice. */
  sample<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    const length = Math.min(count, left.length);
    return Array.from({ length }, () => left.splice(this.whole(0, left.length - 1), 1)[0]!);
  }
}
