import { lerp } from '../../../algorithms';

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
}
