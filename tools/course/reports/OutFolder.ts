import { join } from 'node:path';
import { counted } from '../../common/wording';
import { printable } from '../../common/terminal';
import { EARLIER_FILES, fileFault, type Content } from '../files';
import type { Row, MarksFolder } from '../grading/MarksFolder';
import { warn } from '../warn';
import { CarefulWriter } from './CarefulWriter';
import { marksCsv } from './csv';
import { folderNamer, MARKS, REPORT, SPARE_MARKS } from './folder-names';
import { gradescopeResults } from '../systems/gradescope/results';
import { byUrgency, classTable, pageStart, section } from './html';

/** The class's report holds every picture, so during a run it is written only when it has grown by this. */
const GROWTH = 1.2;

export async function feedbackPage(store: MarksFolder, row: Row): Promise<string> {
  return pageStart('Breaker feedback') + section(0, row, await store.picturesOf(row.attempt));
}

/** The files for people in the folder of `--out`. All are made from the store, and can be made again. */
export class OutFolder {
  /** The students of a run that is under way, some of whom the store may not have yet. */
  expected: string[] = [];
  private readonly writer: CarefulWriter;
  private readonly nameFolder = folderNamer();
  private readonly folders = new Map<string, string>();
  private readonly written = new WeakSet<Row>();
  private readonly failed = new Set<string>();
  private reported = 0;

  constructor(readonly store: MarksFolder) {
    this.writer = new CarefulWriter(store);
  }

  /** After each submission of a run. */
  async writeSoFar(keys: string[]): Promise<void> {
    for (const key of keys) await this.writeStudent(this.store.row(key)!);
    await this.writeMarks();
    if (this.store.keys.length >= this.reported * GROWTH) await this.writeReport();
  }

  async writeAll(): Promise<void> {
    await this.writeMarks();
    for (const row of this.store.rows) await this.writeStudent(row);
    await this.writeReport();
  }

  describe(): string[] {
    const { folder } = this.store;
    const { length } = this.writer.copies;
    const kept = `${counted(length, 'file')} that had been edited, or that an older Breaker wrote, went to ${join(folder, EARLIER_FILES)}`;
    return [
      ...(length > 0 ? [kept] : []),
      ...(this.failed.has(REPORT) ? [] : [`The report is ${join(folder, REPORT)}`]),
    ].map(printable);
  }

  private async writeStudent(row: Row): Promise<void> {
    if (this.written.has(row)) return;
    const folder = this.folderOf(row.attempt.key);
    const results = `${JSON.stringify(gradescopeResults(row), null, 2)}\n`;
    const outcomes = await Promise.all([
      this.write(join(folder, 'results.json'), results),
      this.write(join(folder, 'feedback.html'), await feedbackPage(this.store, row)),
    ]);
    if (outcomes.every(Boolean)) this.written.add(row);
  }

  private async writeMarks(): Promise<void> {
    const csv = marksCsv(this.store.rows, this.store.rubric);
    const advice = `If a spreadsheet has it open, close it. Meanwhile the marks go to ${SPARE_MARKS}.`;
    if (!(await this.write(MARKS, csv, advice))) await this.write(SPARE_MARKS, csv);
  }

  private async writeReport(): Promise<void> {
    this.reported = this.store.keys.length;
    await this.write(REPORT, this.reportParts());
  }

  private async *reportParts(): AsyncGenerator<string> {
    const rows = this.store.rows.sort(byUrgency);
    const total = new Set([...this.store.keys, ...this.expected]).size;
    yield pageStart('Breaker marks') + classTable(rows, total);
    for (const [index, row] of rows.entries()) {
      yield section(index, row, await this.store.picturesOf(row.attempt));
    }
  }

  /** Folders are named in the order in which students joined the store, so nobody's ever moves. */
  private folderOf(key: string): string {
    if (!this.folders.has(key)) {
      for (const { key: owner, folder, result } of this.store.firstAttempts) {
        if (!this.folders.has(owner))
          this.folders.set(owner, this.nameFolder(folder ?? result.name));
      }
    }
    return this.folders.get(key)!;
  }

  /** The marks are safe in the store, so a report that cannot be written stops nothing. */
  private async write(file: string, content: Content, advice = ''): Promise<boolean> {
    try {
      await this.writer.write(file, content);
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
