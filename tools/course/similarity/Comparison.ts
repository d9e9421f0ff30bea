// Finds the pairs of works that share more rare code than chance explains.
import { clamp } from '../../common/numbers';

/** One author's code as its fingerprints, each once. */
export interface Work {
  prints: Int32Array;
  /** Only a student is looked into. A model answer says nothing of what is common in a class. */
  kind: 'student' | 'earlier' | 'model';
  /** It was made by a bundler, which blurs the exercise's own code so that it cannot be left out. */
  isBuilt?: boolean;
  /** It may be a library that others use too, so only a model answer is compared with it. */
  onlyModels?: boolean;
}

export interface Match<Compared> {
  a: Compared;
  b: Compared;
  /** The share of the smaller work, weighed by rarity, that the other has too. */
  score: number;
}

/** Code that more than half of the class has, and more than this many, counts for nothing. */
const LARGEST_RING = 10;
/** With fewer fingerprints that count, honest answers are too often the same. A line has about two. */
const FEWEST_PRINTS = 25;
/** The share that must match at each weight: nearly all of a little code, and less the more there is. */
const NEEDED = [
  { weight: 20, share: 0.96 },
  { weight: 60, share: 0.85 },
  { weight: 250, share: 0.45 },
] as const;

function neededShare(weight: number): number {
  const [from, to] = weight < NEEDED[1].weight ? NEEDED : [NEEDED[1], NEEDED[2]];
  const way = clamp((weight - from.weight) / (to.weight - from.weight), 0, 1);
  return from.share + way * (to.share - from.share);
}

export class Comparison<Compared extends Work> {
  /** For each fingerprint, the places in `works` of those that have it. */
  private readonly holders = new Map<number, number[]>();
  /** How many authors have each fingerprint, and how many there are. */
  private readonly counts = new Map<number, number>();
  private readonly authors: number;
  private readonly weights: number[];
  private readonly tooShort = new Set<Compared>();

  /** `given` is the code that every student was handed. */
  constructor(
    private readonly works: Compared[],
    private readonly given: ReadonlySet<number>,
  ) {
    const written = works.filter(({ kind, onlyModels }) => kind !== 'model' && !onlyModels);
    this.authors = written.length;
    for (const { prints } of written) {
      for (const print of prints) this.counts.set(print, (this.counts.get(print) ?? 0) + 1);
    }
    this.weights = works.map((work, index) => {
      const counting = work.prints.filter((print) => this.weightOf(print) > 0);
      if (counting.length < FEWEST_PRINTS) this.tooShort.add(work);
      for (const print of counting) {
        if (!this.holders.get(print)?.push(index)) this.holders.set(print, [index]);
      }
      return counting.reduce((sum, print) => sum + this.weightOf(print), 0);
    });
  }

  /** 1 for code that at most two authors have, falling to 0 for code that all have. */
  weightOf(print: number): number {
    const count = this.counts.get(print) ?? 0;
    if (this.given.has(print) || count > Math.max(LARGEST_RING, this.authors / 2)) return 0;
    return count <= 2 ? 1 : 1 - Math.log(count - 1) / Math.log(this.authors);
  }

  /** Whether its author wrote too little of their own for anything to be said. */
  isTooShort(work: Compared): boolean {
    return this.tooShort.has(work);
  }

  /** The pairs that are worth a look, likeliest first. `a` is always a student. */
  matches(): Match<Compared>[] {
    const { works, weights } = this;
    const found: Match<Compared>[] = [];
    const shared = new Float64Array(works.length);
    works.forEach((a, first) => {
      if (a.kind !== 'student' || this.isTooShort(a)) return;
      shared.fill(0);
      for (const print of a.prints) {
        const weight = this.weightOf(print);
        for (const other of this.holders.get(print) ?? []) shared[other]! += weight;
      }
      works.forEach((b, second) => {
        if (b.kind === 'student' && second <= first) return;
        if (b.kind !== 'model' && (a.onlyModels || b.onlyModels)) return;
        const smaller = Math.min(weights[first]!, weights[second]!);
        const score = shared[second]! / smaller;
        const needed =
          a.isBuilt && (b.isBuilt || b.kind === 'model') ? NEEDED[0].share : neededShare(smaller);
        if (score >= needed && !this.isTooShort(b)) found.push({ a, b, score: Math.min(1, score) });
      });
    });
    return found.sort((x, y) => y.score - x.score);
  }
}
