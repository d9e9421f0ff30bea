import type { Stop } from '../browser/Tab';
import type { BrickTally, Contact, Observation, Seen } from '../observations';

/** All that was seen of one submission, over all its trials. */
export class Evidence {
  stop?: Stop;
  /** Addresses on other sites that were refused, each with the kind of thing it was wanted for. */
  blocked = new Map<string, string>();
  /** Addresses of p5 that were answered from our copy, each with that copy's name. */
  borrowed = new Map<string, string>();
  /** Files that the page asked for, and that the submission does not hold. */
  missing: string[] = [];

  constructor(readonly observations: Observation[] = []) {}

  all<Type extends Observation['type']>(type: Type): Seen<Type>[] {
    return this.observations.filter((each): each is Seen<Type> => each.type === type);
  }

  last<Type extends Observation['type']>(type: Type): Seen<Type> | undefined {
    return this.all(type).at(-1);
  }

  /** The paddle that answered, or else the thing most like one. */
  get paddle(): Seen<'paddle'> | undefined {
    const seen = this.all('paddle');
    const answered = seen.filter(({ control }) => control);
    return answered.findLast(({ control }) => !control!.doubtful) ?? answered[0] ?? seen.at(-1);
  }

  /** The contacts with a paddle that could be seen. */
  get contacts(): Seen<'contact'>[] {
    return this.paddle ? this.all('contact') : [];
  }

  /** Contacts well within the paddle's width, where any fair test for a touch must find one. */
  get squareContacts(): Contact[] {
    const neverReturns = this.contacts.every(({ outcome }) => outcome !== 'returned');
    return this.contacts.filter(
      ({ offset, slack }) => Math.abs(offset) + (neverReturns ? Math.min(slack, 0.5) : slack) < 1,
    );
  }

  /** An error that stopped play. One that is also thrown when a game is over stood in nobody's way. */
  get crash(): Seen<'crashed'> | undefined {
    const afterwards = new Set<string>();
    let isOver = false;
    for (const seen of this.observations) {
      if (seen.type === 'missed' || seen.type === 'cleared') isOver = true;
      if (seen.type === 'crashed' && isOver) afterwards.add(seen.message);
      if (seen.type === 'done') isOver = false;
    }
    return this.all('crashed').findLast(({ message }) => !afterwards.has(message));
  }

  get drewSomething(): boolean {
    return this.all('sights').some(({ shapes }) => shapes > 0);
  }

  /** The sum of a count over all trials, and the most that it was in one. */
  total(count: Exclude<keyof BrickTally, 'sample'>): number {
    return this.all('bricks').reduce((sum, tally) => sum + tally[count], 0);
  }

  most(count: Exclude<keyof BrickTally, 'sample'>): number {
    return Math.max(0, ...this.all('bricks').map((tally) => tally[count]));
  }
}
