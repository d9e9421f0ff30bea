import type { Remark, Sighting } from '../observations';
import type { Finding } from '../Result';

/** What a verdict rests on: sightings of any kind, and never a remark. */
type Proof<Seen> = readonly Exclude<Seen, Remark>[] & readonly Seen[];

/**
 * A finding, with what was seen that proves it. The constructor is private, so the only way to a
 * pass or a fail is to hand in sightings. With none, the ruling is unsure.
 */
export class Ruling implements Finding {
  readonly verdict: Finding['verdict'];
  readonly #proof: readonly Sighting[];
  /** Whether it only passes on the fault of something else. */
  readonly #isInherited: boolean;

  private constructor(
    verdict: Finding['verdict'],
    readonly reason: string,
    proof: readonly Sighting[],
    isInherited = false,
  ) {
    this.verdict = proof.length > 0 ? verdict : 'unsure';
    this.#proof = proof;
    this.#isInherited = isInherited;
  }

  static pass<Seen extends Sighting>(proof: Proof<Seen>, reason: string): Ruling {
    return new Ruling('pass', reason, proof);
  }

  static fail<Seen extends Sighting>(proof: Proof<Seen>, reason: string): Ruling {
    return new Ruling('fail', reason, proof);
  }

  static unsure(reason: string): Ruling {
    return new Ruling('unsure', reason, []);
  }

  /** The ruling for an item that this one puts out of reach. `id` is the item that this one is of. */
  passedOn(id?: string): Ruling {
    if (this.#isInherited || this.verdict !== 'fail') return this;
    const cause = id ? `, because \`${id}\` fails` : '';
    const [firstSentence] = this.reason.split(/(?<=\.) /);
    return new Ruling(
      'fail',
      `This cannot be reached${cause}. ${firstSentence}`,
      this.#proof,
      true,
    );
  }
}
