import type { Criteria } from '../../marker/Checklist';
import type { Marker } from '../../marker/Marker';
import type { Marked } from '../../marker/mark-submission';
import type { HandIn } from '../download/HandIn';
import { Facts } from '../facts/Facts';
import { gradeOf } from '../grading/Grade';
import { inTurn } from '../../common/lists';
import { Intake, type IntakeOptions } from './Intake';
import { ProgressBar } from './ProgressBar';
import type { Entry } from '../grading/Entry';
import type { OutFolder } from '../reports/OutFolder';
import { basesOf } from '../rubric/criteria';
import type { Rubric } from '../rubric/Rubric';

/** What a batch needs of the marker. Tests hand in one that needs no browser. */
export type BatchMarker = Pick<Marker, 'start' | 'mark'>;

/** Marks submissions, and has each result on disk as soon as it is there. */
export class Batch {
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
    private readonly marker: BatchMarker,
    private readonly criteria: Criteria,
  ) {}

  /** One for each student, in the order given, whichever finished first. */
  get entries(): Entry[] {
    return this.handIns.flatMap((handIn) => this.finished.get(handIn) ?? []);
  }

  async withoutStore(rubric: Rubric, isLate = false): Promise<void> {
    await this.playAll(
      this.handIns,
      (handIn) => this.marker.mark(handIn, this.criteria),
      async (handIn, { result }) => {
        const entries = handIn.owners.map(({ id, name, label }): Entry => {
          const student = { id, name, late: isLate || handIn.late === true };
          const attempt = {
            ...handIn,
            student,
            result: { ...result, name: label },
            hash: '',
            bases: basesOf(rubric),
          };
          const standing = new Facts([], []).standingOf('', [attempt as never], rubric.late);
          return { attempt, grade: gradeOf(attempt, [], rubric, standing) };
        });
        this.finished.set(handIn, entries);
      },
    );
  }

  async into(out: OutFolder, options: IntakeOptions): Promise<void> {
    const { store } = out;
    const keysOf = ({ owners }: HandIn): string[] => owners.map(({ key }) => key);
    const save = async (intake: Intake, marked?: Marked): Promise<void> => {
      const hash = await intake.save(marked);
      const rows = keysOf(intake.handIn).map((key) => store.row(key)!);
      this.finished.set(intake.handIn, rows);
      for (const { attempt } of rows) {
        if (attempt.hash !== hash) this.superseded.push(attempt.result.name);
      }
      if (marked) await out.writeAll();
    };
    out.expected = this.handIns.flatMap(keysOf);

    const intakes = await inTurn(this.handIns, async (handIn) => {
      if (this.isStopped) return [];
      const intake = await Intake.of(handIn, store, options);
      if (intake.needsPlaying) return [intake];
      await save(intake);
      this.unchanged++;
      return [];
    });
    const play = (intake: Intake): Promise<Marked> =>
      intake.play((each) => this.marker.mark(each, this.criteria));
    await this.playAll(intakes.flat(), play, save);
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
    await this.marker.start();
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
