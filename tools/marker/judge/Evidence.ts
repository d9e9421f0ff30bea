import type { Observation, Observed, Sighting } from '../observations';

/** Why a submission was ended before its trials were done. `busy` is a hang of unknown cause. */
export type Stop = 'hang' | 'time' | 'memory' | 'stall' | 'busy' | 'crash' | 'garbled';

/**
 * What the trials of one submission reported, and what else befell its page while they ran. A
 * checklist extends it with what its own kinds of sighting, `Own`, add up to.
 */
export class Evidence<Own extends Sighting = never> {
  stop?: Stop;
  /** The student's own file and line at which the page was stuck. */
  loopPlace?: string;
  /** Addresses on other sites that were refused, each with the kind of thing it was wanted for. */
  blocked = new Map<string, string>();
  /** Addresses of p5 that were answered from our copy, each with that copy's name. */
  borrowed = new Map<string, string>();
  /** Files that the page asked for, and that the submission does not hold. */
  missing: string[] = [];
  /** The page has not one `<script>` tag. */
  isScriptless = false;

  constructor(readonly observations: (Observation | Own)[] = []) {}

  all<Type extends (Observation | Own)['type']>(type: Type): OfType<Own, Type>[] {
    return this.observations.filter((each): each is OfType<Own, Type> => each.type === type);
  }

  last<Type extends (Observation | Own)['type']>(type: Type): OfType<Own, Type> | undefined {
    return this.observations.findLast((each): each is OfType<Own, Type> => each.type === type);
  }

  /** What one trial had shown before it made this observation. */
  upTo(seen: Observation | Own): Evidence<Own> {
    const before = this.observations.slice(0, this.observations.lastIndexOf(seen));
    return new Evidence<Own>(before.slice(before.findLastIndex(({ type }) => type === 'done') + 1));
  }

  /** What each load of the page showed. */
  get loads(): Evidence<Own>[] {
    return this.common.all('done').map((done) => this.upTo(done));
  }

  get drewSomething(): boolean {
    return this.common.all('overview').some(({ shapes }) => shapes > 0);
  }

  /** Whether the game was seen to answer a key or the mouse. */
  get answers(): boolean {
    return this.drewSomething;
  }

  /** Whether play was seen to begin. */
  get hasBegun(): boolean {
    return this.drewSomething;
  }

  /** Whether each part that the brief asks for was seen to be drawn. */
  get hasAllParts(): boolean {
    return this.drewSomething;
  }

  /** Whether a screen on which nothing answered or moved was still plainly the game's own. */
  get isPastMenus(): boolean {
    return false;
  }

  /** Whether the game may be over after the sightings of one trial. */
  protected mayBeOver?(trial: Evidence<Own>): boolean;

  /** The same evidence, as the code that knows no game reads it. */
  get common(): Evidence {
    return this as unknown as Evidence;
  }

  /** The first error that was traced to the submission's own code. */
  get ownError(): Observed<'error'> | undefined {
    return this.common.all('error').find(({ place }) => place);
  }

  /** An error that stopped play. One that is also thrown when a game is over stood in nobody's way. */
  get crash(): Observed<'crashed'> | undefined {
    const crashes = this.common.all('crashed');
    const afterwards = crashes.filter((seen) => this.mayBeOver?.(this.upTo(seen)));
    return crashes.findLast((seen) => afterwards.every(({ message }) => message !== seen.message));
  }
}

type OfType<Own, Type> = Extract<Observation | Own, { type: Type }>;
