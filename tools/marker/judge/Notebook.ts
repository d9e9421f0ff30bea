import type { BrickTally, Observation, Observed } from '../observations';

type Count = Exclude<keyof BrickTally, 'sample'>;

/** All that the trials of one submission reported. */
export class Notebook {
  /** Addresses on other sites that were refused, each with the kind of thing it was wanted for. */
  blocked = new Map<string, string>();

  constructor(readonly observations: Observation[] = []) {}

  all<Type extends Observation['type']>(type: Type): Observed<Type>[] {
    return this.observations.filter((each): each is Observed<Type> => each.type === type);
  }

  last<Type extends Observation['type']>(type: Type): Observed<Type> | undefined {
    return this.all(type).at(-1);
  }

  /** The paddle that answered, or else the thing most like one. */
  get paddle(): Observed<'paddle'> | undefined {
    const seen = this.all('paddle');
    const answered = seen.filter(({ control }) => control);
    return answered.findLast(({ control }) => !control!.doubtful) ?? answered[0] ?? seen.at(-1);
  }

  /** The contacts with a paddle that could be seen. */
  get contacts(): Observed<'contact'>[] {
    return this.paddle ? this.all('contact') : [];
  }

  get drewSomething(): boolean {
    return this.all('overview').some(({ shapes }) => shapes > 0);
  }

  /** The screenshots that showed an empty place where a part of the game should be. */
  gaps(part: Observed<'gap'>['part']): Observed<'gap'>[] {
    return this.all('gap').filter((gap) => gap.part === part);
  }

  /** The tallies in which something was counted. A tally of nothing proves nothing. */
  talliesWith(count: Count): Observed<'bricks'>[] {
    return this.all('bricks').filter((tally) => tally[count] > 0);
  }

  /** The sum of a count over all trials, and the most that it was in one. */
  total(count: Count): number {
    return this.all('bricks').reduce((sum, tally) => sum + tally[count], 0);
  }

  most(count: Count): number {
    return Math.max(0, ...this.all('bricks').map((tally) => tally[count]));
  }
}
