import { groupBy, inTurn } from '../../common/lists';
import { Unplayable } from '../../submission/Files';
import { isBuilt } from '../../submission/sources';
import { aboutPair, addSettlement, unreplaced, type PairAnswer } from '../grading/holds';
import type { MarksFolder } from '../grading/MarksFolder';
import { modelAuthor, studentsOf, type Author, type Texts } from './authors';
import { Code } from './Code';
import { Comparison, type Work } from './Comparison';
import { matchingBlocks, type Block } from './evidence';

/** Our own code, which any student can get. */
export interface Published {
  /** What every student may have been handed. */
  exercises: Texts[];
  /** The model answers, and the pages and the library that are built from them. */
  models: Texts[];
}

/** Two works that are worth a look. `a` is a student's. */
export interface Pair {
  a: string;
  b: string;
  score: number;
  /** What names the pair in the store. */
  about: string;
  /** The students whose grades can be held for it. */
  keys: string[];
  answer?: PairAnswer;
  /** The file that imports the model answer's classes, if that is the match. */
  importer?: string;
}

export interface Findings {
  authors: number;
  /** Likeliest first. */
  pairs: Pair[];
  /** The names of those with too little code of their own, and of those whose code was not all read. */
  tooShort: string[];
  unread: string[];
}

type Read = Author & Work & Pick<Code, 'importer'> & { isWhole: boolean };

/** Looks for copies in a marks folder. It reads each submission once, for as long as it lives. */
export class Copies {
  private readonly read = new Map<string, Promise<Read[]>>();
  private latest?: { roll: string; search: ReturnType<Copies['search']> };

  constructor(
    private readonly store: MarksFolder,
    private readonly published: (store: MarksFolder) => Published,
    private readonly earlier: Author[],
  ) {}

  async findings(): Promise<Findings> {
    const { comparison, works, matches } = await this.current();
    const students = works.filter(({ kind, onlyModels }) => kind === 'student' && !onlyModels);
    const pairs = matches.map(({ a, b, score }): Pair => {
      const about = aboutPair(a.id, b.id);
      const keys = b.kind === 'student' ? [...a.keys, ...b.keys] : a.keys;
      const importer = b.kind === 'model' ? a.importer : undefined;
      return {
        a: a.name,
        b: b.name,
        score,
        about,
        keys,
        importer,
        answer: this.answerOn(about, keys),
      };
    });
    const flagged = new Set(pairs.flatMap(({ a, b }) => [a, b]));
    const names = (some: Read[]): string[] => some.map(({ name }) => name);
    return {
      authors: students.length,
      pairs,
      tooShort: names(
        students.filter((each) => comparison.isTooShort(each) && !flagged.has(each.name)),
      ),
      unread: names(works.filter(({ isWhole }) => !isWhole)),
    };
  }

  /** The stretches of code in which a pair matches, the weightiest first. */
  async blocksOf(about: string): Promise<Block[]> {
    const { comparison, matches } = await this.current();
    const match = matches.find(({ a, b }) => aboutPair(a.id, b.id) === about);
    if (!match) return [];
    const weightOf = (print: number): number => comparison.weightOf(print);
    return matchingBlocks(await match.a.read(), await match.b.read(), weightOf);
  }

  /** Null takes an answer back. */
  settle({ about, keys }: Pair, answer: PairAnswer | null, by: string): Promise<void> {
    return addSettlement(this.store, { about, keys, answer, by });
  }

  /** A hold stands until it is lifted, but a dismissal is only of the work that the tutor saw. */
  private answerOn(about: string, keys: string[]): PairAnswer | undefined {
    const given = unreplaced(this.store.settlementsOn(keys[0]!)).filter(
      (each) => each.about === about,
    );
    if (given.some(({ answer }) => answer === 'hold')) return 'hold';
    const arrivals = keys.map((key) => this.store.row(key)!.attempt.receivedAt);
    const isDismissed = given.some(
      ({ answer, at }) => answer === 'dismiss' && arrivals.every((each) => each <= at),
    );
    return isDismissed ? 'dismiss' : undefined;
  }

  private current(): ReturnType<Copies['search']> {
    const students = studentsOf(this.store);
    const roll = JSON.stringify([
      this.store.rubric.settings,
      students.map(({ version }) => version),
    ]);
    if (this.latest?.roll !== roll) this.latest = { roll, search: this.search(students) };
    return this.latest.search;
  }

  private async search(students: Author[]): Promise<{
    works: Read[];
    comparison: Comparison<Read>;
    matches: ReturnType<Comparison<Read>['matches']>;
  }> {
    const { exercises, models } = this.published(this.store);
    // Most files of a project are as they were handed out, and need not be read again.
    const handed = new Map(
      exercises.flatMap((texts) => [...texts].map(([path, text]) => [text, path])),
    );
    const given = await Code.of([...handed].map(([text, path]) => [path, text]));
    const authors = [...students, ...this.earlier, ...models.map(modelAuthor)];
    const works = (await inTurn(authors, (author) => this.worksOf(author, handed))).flat();
    const comparison = new Comparison(works, new Set(given.places.map(({ print }) => print)));
    const model = works.find(({ kind }) => kind === 'model');
    const importing = works.filter(({ kind, importer }) => model && kind === 'student' && importer);
    const all = [...importing.map((a) => ({ a, b: model!, score: 1 })), ...comparison.matches()]
      // Two students of one group may have handed in at different times.
      .filter(({ a, b }) => !a.keys.some((key) => b.keys.includes(key)));
    const matches = groupBy(all, ({ a, b }) => aboutPair(a.id, b.id)).map(([best]) => best);
    return { works, comparison, matches };
  }

  private worksOf(author: Author, handed: Map<string, string>): Promise<Read[]> {
    const key = `${author.kind} ${author.id} ${author.version}`;
    if (!this.read.has(key)) this.read.set(key, readWorks(author, handed));
    return this.read.get(key)!;
  }
}

/** A student's long scripts are a work apart, which only a build of ours can match. */
async function readWorks(author: Author, handed: Map<string, string>): Promise<Read[]> {
  const texts = await author.read().catch((error: unknown) => {
    if (!(error instanceof Unplayable)) throw error;
  });
  const code = await Code.of([...(texts ?? [])].filter(([, text]) => !handed.has(text)));
  const printsOf = (places: Code['places']): Int32Array =>
    Int32Array.from(new Set(places.map(({ print }) => print)));
  const isModel = author.kind === 'model';
  const work = {
    ...author,
    prints: printsOf(isModel ? [...code.places, ...code.inLongScripts] : code.places),
    isBuilt: !isModel && (code.hasLibraryInPage || [...(texts?.keys() ?? [])].every(isBuilt)),
    importer: code.importer,
    isWhole: !!texts && code.unreadable.length === 0,
  };
  if (author.kind !== 'student' || code.inLongScripts.length === 0) return [work];
  return [
    work,
    {
      ...work,
      prints: printsOf(code.inLongScripts),
      isBuilt: false,
      onlyModels: true,
      isWhole: true,
    },
  ];
}
