import { version } from '../../../package.json';
import type { Files, Submission } from '../../submission/Files';
import { isPage } from '../../submission/page';
import { hashOf } from '../download/contents';
import type { HandIn, Owner } from '../download/HandIn';
import { addCopy, hasCopy } from './stored-files';
import type { MarkedAttempt } from '../store/records';
import type { MarksFolder } from '../grading/MarksFolder';
import type { Job } from './Batch';
import { keepVerdicts, type Marking, type Verdicts } from './verdicts';

const MOST_ALSO_READ = 500;

export interface IntakeOptions {
  entry?: string;
  /** What is new in this run came in late. */
  late?: boolean;
  /** Play even what has not changed. */
  again?: boolean;
}

/** The part of an attempt that comes from playing it, which a group's members share. */
type Played = Verdicts & Pick<MarkedAttempt, 'entry' | 'hash' | 'alsoRead' | 'copy' | 'isLoose'>;

/** What makes a second record of the same files worth keeping. */
function essenceOf(attempt: Omit<MarkedAttempt, 'id'>): string {
  const { student, group, texts, feedbackName, overrules, markedAt } = attempt;
  const { handedInAt, downloadedAt, savedAt, uploadedAt, receivedAt } = attempt;
  const times = [handedInAt, downloadedAt, savedAt, uploadedAt, receivedAt];
  return JSON.stringify([student, group, texts, feedbackName, overrules, markedAt, times]);
}

/** One submission on its way into the store. It is played only if the store lacks its result. */
export class Intake implements Job {
  /** The hash under which it was saved. */
  savedHash?: string;
  private readonly alsoRead = new Set<string>();

  private constructor(
    readonly handIn: HandIn,
    private readonly store: MarksFolder,
    private readonly options: IntakeOptions,
    /** Its hash before it was played, without the files that playing it will bring to light. */
    private readonly hash: string,
    /** The latest marking of these very files. */
    private readonly same?: MarkedAttempt,
  ) {}

  static async of(handIn: HandIn, store: MarksFolder, options: IntakeOptions): Promise<Intake> {
    const hash = await hashOf(handIn, []);
    const earlier = handIn.owners.flatMap(({ key }) => store.attemptsOf(key).toReversed());
    for (const attempt of earlier) {
      const now = attempt.alsoRead.length > 0 ? await hashOf(handIn, attempt.alsoRead) : hash;
      if (now === attempt.hash) return new Intake(handIn, store, options, hash, attempt);
    }
    return new Intake(handIn, store, options, hash);
  }

  get keys(): string[] {
    return this.handIn.owners.map(({ key }) => key);
  }

  get entry(): string | undefined {
    return this.options.entry;
  }

  /** The store has not seen these files from these students. */
  get isNew(): boolean {
    return this.same === undefined;
  }

  get items(): string[] | undefined {
    const items = this.store.unplayedItems(this.reusable);
    return this.reusable && items.length === 0 ? undefined : items;
  }

  get submission(): Submission {
    const { name, archive } = this.handIn;
    const open = async (): Promise<Files> => {
      const files = await this.handIn.open();
      return archive ? files : this.watched(files);
    };
    return { name, open };
  }

  /** Adds what the store does not know yet. */
  async save(marked?: Marking): Promise<void> {
    const played = marked ? await this.keep(marked) : this.same!;
    this.savedHash = played.hash;
    for (const owner of this.handIn.owners) {
      const attempt = this.attemptOf(owner, played);
      const known = this.store.attemptsOf(owner.key).findLast(({ hash }) => hash === played.hash);
      if (!known || essenceOf(known) !== essenceOf(attempt)) await this.store.attempts.add(attempt);
    }
  }

  /** The earlier marking of these files, unless all of it has to be done again. */
  private get reusable(): MarkedAttempt | undefined {
    const { same, options, store } = this;
    const isCurrent =
      same?.markerVersion === version &&
      same.assignmentVersion === store.assignment.version &&
      same.entry === options.entry;
    return isCurrent && !same.isTransient && !options.again ? same : undefined;
  }

  /** A page may load files that are not listed: those beside it, or those in node_modules. */
  private watched(files: Files): Files {
    const listed = new Set(files.paths);
    const isAlone = listed.size === 1 && isPage(files.paths[0]!) && !this.handIn.inClass;
    const read: Files['read'] = async (path, largest) => {
      const bytes = await files.read(path, largest);
      // A file that a page misses today may be put beside it tomorrow.
      const matters = !listed.has(path) && !this.handIn.isLoose && (bytes || isAlone);
      if (matters && this.alsoRead.size < MOST_ALSO_READ) this.alsoRead.add(path);
      return bytes;
    };
    return { paths: files.paths, read, close: () => files.close() };
  }

  private async keep(marked: Marking): Promise<Played> {
    const { handIn, store, same } = this;
    const alsoRead = same?.alsoRead ?? [...this.alsoRead].sort();
    return {
      ...(await keepVerdicts(store, marked, this.reusable)),
      entry: this.options.entry,
      hash: same?.hash ?? (alsoRead.length > 0 ? await hashOf(handIn, alsoRead) : this.hash),
      alsoRead,
      copy: same && hasCopy(store, same) ? same.copy : await addCopy(store, handIn, alsoRead),
      isLoose: handIn.isLoose === true,
    };
  }

  private attemptOf(
    { key, id, name, label, feedbackName }: Owner,
    played: Played,
  ): Omit<MarkedAttempt, 'id'> {
    const { system, origin, inClass, entries, owners } = this.handIn;
    const { downloadedAt, savedAt, uploadedAt, writtenAt } = this.handIn;
    const current = this.store.row(key)?.attempt;
    const earlier = this.store.attemptsOf(key);
    const seen = earlier.findLast(({ hash }) => hash === played.hash);
    // A submission that is named by itself always counts, which is how a mix-up is put right.
    // A student's own folder or clone replaces only what lay in the same place.
    const isOwnPlace = system === 'plain' || system === 'git';
    const isInPlace = (each: MarkedAttempt): boolean => isOwnPlace && each.origin === origin;
    // New work that is said to be late came after work that was not.
    const isOvertaken = (each: MarkedAttempt): boolean =>
      !seen && !!this.options.late && !each.student.late;
    const replaced = earlier.filter((each) => !inClass || isInPlace(each) || isOvertaken(each));
    const last = inClass ? earlier.findLast(isInPlace) : current;
    const isNew = !seen || (last !== undefined && last.hash !== played.hash);
    const others = new Set(replaced.map(({ hash }) => hash).filter((hash) => hash !== played.hash));
    // A file by itself does not tell what its download told of it.
    const {
      handedInAt = seen?.handedInAt,
      uploadId = seen?.uploadId,
      texts: given = [],
    } = this.handIn;
    const texts = given.length === 0 && !inClass ? (seen?.texts ?? []) : given;
    const wasLate = (seen ?? current)?.student.late ?? false;
    const isSaidLate = this.options.late === true && (isNew || !inClass);
    const late = isSaidLate || (this.handIn.late ?? wasLate);
    return {
      ...played,
      ...{ key, system, origin, inClass, entries, texts, feedbackName },
      ...{ handedInAt, uploadId, downloadedAt, savedAt, uploadedAt, writtenAt },
      group: owners.map((owner) => owner.key),
      student: { id, name, late },
      receivedAt: isNew ? new Date().toISOString() : seen.receivedAt,
      overrules: others.size > 0 ? [...others] : undefined,
      result: { ...played.result, name: label },
    };
  }
}
