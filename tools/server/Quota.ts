import { Refusal } from '../../sketch/arcade/formats/protocol/messages';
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

  /** Whose limit `amount` more would pass, if anyone's. */
  limitPassed(address: string, amount: number): 'server' | 'address' | undefined {
    const { thing, limits } = this;
    if ((this.byAddress.get(address) ?? 0) + amount > limits.address[thing]) return 'address';
    return this.total + amount > limits.server[thing] ? 'server' : undefined;
  }

  /** Throws a Refusal if `amount` more would pass a limit. */
  check(address: string, amount: number): void {
    const whose = this.limitPassed(address, amount);
    if (!whose) return;
    const limit = NOUNS[this.thing] + (whose === 'address' ? ' from one address' : '');
    throw new Refusal(
      'full',
      `The server is full: it is at its limit of ${limit}. Try again soon.`,
    );
  }

  /** A negative amount gives some back. */
  add(address: string, amount: number): void {
    this.total += amount;
    const used = (this.byAddress.get(address) ?? 0) + amount;
    if (used === 0) this.byAddress.delete(address);
    else this.byAddress.set(address, used);
  }
}
