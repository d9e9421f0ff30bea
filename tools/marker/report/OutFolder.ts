import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CallError } from '../../exit';
import { printable } from '../../terminal';
import type { Marked } from '../mark';
import { marksCsv } from './csv';
import { gradescopeResults } from './gradescope';
import { byUrgency, classTable, pageStart, section, type Row } from './html';
import type { Rubric } from './rubric';

const REPORT = 'report.html';
const MARKS = 'marks.csv';
/** The class's report holds every picture, so it is written again only when it has grown by this. */
const GROWTH = 1.2;

/** A folder's name for each submission: safe on any system, and unlike the others in any case. */
export function folderNames(names: string[]): string[] {
  const taken = new Set([REPORT, MARKS]);
  return names.map((name) => {
    const safe = [...name.replace(/[\p{C}<>:"/\\|?*]|^\.|[. ]$/gu, '_')].slice(0, 60).join('');
    let folder = safe;
    for (let count = 2; taken.has(folder.toLowerCase()); count++) folder = `${safe}-${count}`;
    taken.add(folder.toLowerCase());
    return folder;
  });
}

/** Written beside its place and then moved there, so that no interruption leaves half a file. */
function writeWhole(file: string, parts: Iterable<string>): void {
  const draft = `${file}.part`;
  writeFileSync(draft, '');
  for (const part of parts) appendFileSync(draft, part);
  renameSync(draft, file);
}

/** The folder of `--out`. Each result is on disk as soon as it is added, and its pictures only there. */
export class OutFolder {
  private readonly folders: string[];
  private readonly rows: Row[] = [];
  private reported = 0;

  constructor(
    private readonly path: string,
    names: string[],
    private readonly rubric: Rubric,
  ) {
    this.folders = folderNames(names).map((name) => join(path, name));
    this.write(() => mkdirSync(path, { recursive: true }));
  }

  add(index: number, marked: Marked): void {
    const { rows, rubric } = this;
    const { result } = marked;
    const folder = this.folders[index]!;
    rows.push({ index, result });
    rows.sort((a, b) => a.index - b.index);
    this.write(() => {
      mkdirSync(folder, { recursive: true });
      writeWhole(join(folder, 'results.json'), [
        JSON.stringify(gradescopeResults(result, rubric), null, 2),
        '\n',
      ]);
      writeWhole(join(folder, 'feedback.html'), [
        pageStart('Breaker feedback'),
        section(index, marked, rubric),
      ]);
      writeWhole(join(this.path, MARKS), [
        marksCsv(
          rows.map((row) => row.result),
          rubric,
        ),
      ]);
    });
    if (rows.length >= this.reported * GROWTH) this.writeReport();
  }

  writeReport(): void {
    if (this.reported === this.rows.length) return;
    this.reported = this.rows.length;
    this.write(() => writeWhole(join(this.path, REPORT), this.reportParts()));
  }

  describe(): string {
    return printable(`The report is ${join(this.path, REPORT)}`);
  }

  private *reportParts(): Generator<string> {
    const rows = this.rows.toSorted(byUrgency);
    yield pageStart('Breaker marks') + classTable(rows, this.folders.length, this.rubric);
    for (const { index } of rows) {
      const feedback = readFileSync(join(this.folders[index]!, 'feedback.html'), 'utf8');
      yield feedback.slice(feedback.indexOf('<section'));
    }
  }

  private write(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new CallError(
        `${this.path} cannot be written to (${(error as NodeJS.ErrnoException).code}).`,
      );
    }
  }
}
