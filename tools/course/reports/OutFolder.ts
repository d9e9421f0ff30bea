import { join } from 'node:path';
import { printable } from '../../common/terminal';
import { counted } from '../../common/wording';
import { EARLIER_FILES, fileFault } from '../files';
import type { MarksFolder } from '../grading/MarksFolder';
import { gradescopeResults } from '../systems/gradescope/results';
import { warn } from '../warn';
import { CarefulWriter } from './CarefulWriter';
import { classReport } from './class-report';
import { ClassList } from './ClassList';
import { marksCsv } from './csv';
import { feedbackPage } from './feedback';
import { FEEDBACK, MARKS, REPORT, SPARE_MARKS } from './folder-names';

/** The files for people in the folder of `--out`. All are made from the store, and can be made again. */
export class OutFolder {
  /** The students of a run that is under way, some of whom the store may not have yet. */
  expected: string[] = [];
  private readonly writer: CarefulWriter;
  private readonly list: ClassList;
  /** The revisions of the store that the students' own files and the class's files show. */
  private readonly shown = { students: 0, class: -1 };
  /** The students whose files could not be written. They are tried again. */
  private readonly unwritten: string[] = [];
  private readonly failed = new Set<string>();

  constructor(readonly store: MarksFolder) {
    this.writer = new CarefulWriter(store);
    this.list = new ClassList(store);
  }

  /**
   * A review and a run of the marker may write at once. Each looks at the store again after it has
   * written, so whichever writes last writes what is latest.
   */
  async writeAll(): Promise<void> {
    this.store.refresh();
    let revision;
    do {
      revision = this.store.revision;
      await this.writeClass();
      await this.writeStudents();
      this.store.refresh();
    } while (revision !== this.store.revision);
  }

  /** The files of the students whose marks have changed. Its cost does not depend on the class's size. */
  async writeStudents(): Promise<void> {
    const { store, shown } = this;
    const waiting = this.unwritten.splice(0);
    for (;;) {
      // A decision that comes in meanwhile goes to the front of the queue.
      for (const key of this.list.changedSince(shown.students)) waiting.push(key);
      shown.students = store.revision;
      const key = waiting.pop();
      if (key === undefined) return;
      const [row, folder] = [store.row(key)!, this.list.folderOf(key)];
      const results = `${JSON.stringify(gradescopeResults(row), null, 2)}\n`;
      const outcomes = await Promise.all([
        this.write(join(folder, 'results.json'), results),
        this.write(join(folder, FEEDBACK), feedbackPage(store, row)),
      ]);
      if (outcomes.includes(false) && !this.unwritten.includes(key)) this.unwritten.push(key);
    }
  }

  /** marks.csv and report.html, if anything has changed. */
  async writeClass(): Promise<void> {
    const { store, list, shown, failed } = this;
    if (shown.class === store.revision && !failed.has(MARKS) && !failed.has(REPORT)) return;
    shown.class = store.revision;
    const { rows } = list;
    const total = this.expected.length && new Set([...store.keys, ...this.expected]).size;
    const csv = marksCsv(rows, store.rubric);
    const report = classReport(
      rows,
      store.rubric,
      ({ attempt }) => list.folderOf(attempt.key),
      total,
    );
    const advice = `If a spreadsheet has it open, close it. Meanwhile the marks go to ${SPARE_MARKS}.`;
    if (!(await this.write(MARKS, csv, advice))) await this.write(SPARE_MARKS, csv);
    await this.write(REPORT, report);
  }

  describe(): string[] {
    const { folder, keys } = this.store;
    const [only, ...others] = keys;
    const { length } = this.writer.copies;
    const kept = `${counted(length, 'file')} that had been edited, or that an older Breaker wrote, went to ${join(folder, EARLIER_FILES)}`;
    return [
      ...(length > 0 ? [kept] : []),
      ...(others.length === 0 && only
        ? [`The feedback is ${join(folder, this.list.folderOf(only), FEEDBACK)}`]
        : []),
      ...(this.failed.has(REPORT) ? [] : [`The report is ${join(folder, REPORT)}`]),
    ].map(printable);
  }

  /** The marks are safe in the store, so a report that cannot be written stops nothing. */
  private async write(file: string, text: string | Promise<string>, advice = ''): Promise<boolean> {
    try {
      await this.writer.write(file, await text);
      this.failed.delete(file);
      return true;
    } catch (error) {
      const { message } = fileFault(join(this.store.folder, file), 'written to', error);
      if (!this.failed.has(file)) warn(`${message} ${advice}`.trim());
      this.failed.add(file);
      return false;
    }
  }
}
