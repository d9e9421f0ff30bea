import { Refusal } from '../../sketch/arcade/formats/messages';
import type { Limits, Usage } from './limits';

const NOUNS: Record<keyof Usage, string> = {
  connections: 'connections',
  rooms: 'rooms',
  levelBytes: 'level data',
};

/** Counts one thing that the server has only so much of, in all and for each address. */
export class Quota {
  total = 0;
  private readonly byAddress = new Map<string, number>();

  constructor(
    private readonly thing: keyof Usage,
    private readonly limits: Limits,
  ) {}

  /** Throws a Refusal if `amount` more would pass a limit. */
  check(address: string, amount: number): void {
    const { thing, limits } = this;
    const full = (limit: string): Refusal =>
      new Refusal('full', `The server is full: it is at its limit of ${limit}. Try again soon.`);
    if (this.total + amount > limits.server[thing]) throw full(NOUNS[thing]);
    if ((this.byAddress.get(address) ?? 0) + amount > limits.address[thing]) {
      throw full(`${NOUNS[thing]} from one address`);
    }
  }

  /** A negative amount gives some back. */
  add(address: string, amount: number): void {
    this.total += amount;
    const used = (this.byAddress.get(address) ?? 0) + amount;
    if (used === 0) this.byAddress.delete(address);
    else this.byAddress.set(address, used);
  }
}
