import type { Finding, ItemId } from '../Finding';
import type { Sighting } from '../observations';

/** What a verdict rests on. A page that was caught in an endless loop could report nothing. */
export type Proof = readonly (Sighting | { type: 'endless-loop' })[];

/**
 * A finding, with what was seen that proves it. The constructor is private, so the only way to a
 * pass or a fail is to hand in sightings. With none, the ruling is unsure.
 */
export class Ruling implements Finding {
  readonly verdict: Finding['verdict'];
  readonly #proof: Proof;
  /** Whether it only passes on the fault of something else. */
  readonly #isInherited: boolean;

  private constructor(
    verdict: Finding['verdict'],
    readonly reason: string,
    proof: Proof,
    isInherited = false,
  ) {
    this.verdict = proof.length > 0 ? verdict : 'unsure';
    this.#proof = proof;
    this.#isInherited = isInherited;
  }

  static pass(proof: Proof, reason: string): Ruling {
    return new Ruling('pass', reason, proof);
  }

  static fail(proof: Proof, reason: string): Ruling {
    return new Ruling('fail', reason, proof);
  }

  static unsure(reason: string): Ruling {
    return new Ruling('unsure', reason, []);
  }

  /** The ruling for an item that this one puts out of reach. `id` is the item that this one is of. */
  passedOn(id?: ItemId): Ruling {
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
