import type { Marker } from '../../marker/Marker';
import type { Submission } from '../../submission/Files';
import { basesOf, criteriaOf, type Assignments } from '../rubric/criteria';
import type { Rubric } from '../rubric/Rubric';
import { ProgressBar } from './ProgressBar';
import type { Marking } from './verdicts';

/** What a batch needs of the marker. Tests hand in one that needs no browser. */
export type BatchMarker = Pick<Marker, 'start' | 'mark'>;

/** One submission's way into the store. */
export interface Job {
  /** The students whose work it is. */
  readonly keys: string[];
  readonly submission: Submission;
  readonly entry: string | undefined;
  /** The items to play. There is no list if it need not be played at all. */
  readonly items: string[] | undefined;
  save(marked?: Marking): Promise<void>;
}

/** Plays submissions side by side, and saves each result as soon as it is there. */
export class Batch {
  readonly finished = new Set<Job>();
  /** How many submissions the store had every verdict on already. */
  unchanged = 0;
  private saving = Promise.resolve();
  private progress?: ProgressBar;
  private isStopped = false;

  constructor(
    private readonly marker: BatchMarker,
    /** The store's may change meanwhile, if a tutor gives another. */
    private readonly rubric: Rubric,
    private readonly assignments: Assignments,
    private readonly afterPlaying: () => Promise<void> | undefined,
  ) {}

  async finish(jobs: Job[]): Promise<void> {
    const toPlay = jobs.filter(({ items }) => items);
    for (const job of jobs.filter(({ items }) => !items)) {
      if (await this.save(job)) this.unchanged++;
    }
    if (toPlay.length === 0 || this.isStopped) return;
    await this.marker.start();
    const progress = (this.progress = new ProgressBar(toPlay.length));
    const [all, bases] = [criteriaOf(this.rubric, this.assignments), basesOf(this.rubric)];
    const play = async (job: Job): Promise<void> => {
      const criteria = { ...all, items: all.items.filter((id) => job.items?.includes(id)) };
      const marked = await this.marker.mark(job.submission, criteria, job.entry);
      if (await this.save(job, { ...marked, bases })) progress.add(marked.result);
    };
    await Promise.all(toPlay.map(play));
    progress.stop();
  }

  /** What is still being played is dropped. What is being written is finished. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await this.saving.catch(() => {});
    this.progress?.stop();
  }

  /** One at a time. It gives false if the batch has been stopped. */
  private async save(job: Job, marked?: Marking): Promise<boolean> {
    if (this.isStopped) return false;
    this.saving = this.saving.then(async () => {
      await job.save(marked);
      this.finished.add(job);
      if (marked) await this.afterPlaying();
    });
    await this.saving;
    return true;
  }
}
