import type { Marked } from '../marker/mark';
import type { HandIn } from './download/HandIn';
import { gradeOf } from './Grade';
import { inTurn } from './lists';
import { Marking, type MarkFunction, type MarkingOptions } from './Marking';
import { ProgressBar } from './ProgressBar';
import type { Entry } from './report/Entry';
import type { OutFolder } from './report/OutFolder';
import type { Rubric } from './rubric';

/** What plays a submission. It is handed in, because playing needs a browser. */
export interface Player {
  start(): Promise<void>;
  mark: MarkFunction;
}

/** Marks submissions, and has each result on disk as soon as it is there. */
export class ClassRun {
  /** How many submissions the store had a result for already. */
  unchanged = 0;
  /** The students for whom the store has a later attempt than the one in this run. */
  readonly superseded: string[] = [];
  private readonly finished = new Map<HandIn, Entry[]>();
  private saving = Promise.resolve();
  private progress?: ProgressBar;
  private isStopped = false;

  constructor(
    private readonly handIns: HandIn[],
    private readonly player: Player,
  ) {}

  /** One for each student, in the order given, whichever finished first. */
  get entries(): Entry[] {
    return this.handIns.flatMap((handIn) => this.finished.get(handIn) ?? []);
  }

  async withoutStore(rubric: Rubric, isLate = false): Promise<void> {
    await this.playAll(
      this.handIns,
      (handIn) => this.player.mark(handIn),
      async (handIn, { result }) => {
        const entries = handIn.owners.map(({ id, name, label }): Entry => {
          const student = { id, name, late: isLate || handIn.late === true };
          const attempt = { ...handIn, student, result: { ...result, name: label }, hash: '' };
          return { attempt, grade: gradeOf(attempt, [], rubric) };
        });
        this.finished.set(handIn, entries);
      },
    );
  }

  async into(out: OutFolder, options: MarkingOptions): Promise<void> {
    const { store } = out;
    const keysOf = ({ owners }: HandIn): string[] => owners.map(({ key }) => key);
    const save = async (marking: Marking, marked?: Marked): Promise<void> => {
      const hash = await marking.save(marked);
      const rows = keysOf(marking.handIn).map((key) => store.row(key)!);
      this.finished.set(marking.handIn, rows);
      for (const { attempt } of rows) {
        if (attempt.hash !== hash) this.superseded.push(attempt.result.name);
      }
      if (marked) await out.writeSoFar(keysOf(marking.handIn));
    };
    out.expected = this.handIns.flatMap(keysOf);

    const markings = await inTurn(this.handIns, async (handIn) => {
      if (this.isStopped) return [];
      const marking = await Marking.of(handIn, store, options);
      if (marking.needsPlaying) return [marking];
      await save(marking);
      this.unchanged++;
      return [];
    });
    const play = (marking: Marking): Promise<Marked> =>
      marking.play((each) => this.player.mark(each));
    await this.playAll(markings.flat(), play, save);
  }

  /** What is still being played is dropped. What is being written is finished. */
  async stop(): Promise<void> {
    this.isStopped = true;
    await this.saving.catch(() => {});
    this.progress?.stop();
  }

  private async playAll<Job>(
    jobs: Job[],
    play: (job: Job) => Promise<Marked>,
    save: (job: Job, marked: Marked) => Promise<void>,
  ): Promise<void> {
    if (jobs.length === 0 || this.isStopped) return;
    await this.player.start();
    const progress = (this.progress = new ProgressBar(jobs.length));
    const finish = async (job: Job): Promise<void> => {
      const marked = await play(job);
      if (this.isStopped) return;
      await (this.saving = this.saving.then(() => save(job, marked)));
      progress.add(marked.result);
    };
    await Promise.all(jobs.map(finish));
  }
}
