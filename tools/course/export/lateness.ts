// Moodle tells of lateness only in its sheet, so the export takes it from there into the store.
import { counted } from '../../common/wording';
import { BY_SHEET } from '../grading/decisions';
import { groupBy } from '../../common/lists';
import { decide } from '../review/decide';
import { LATE_LINE } from '../rubric/Rubric';
import type { MarksFolder } from '../grading/MarksFolder';
import type { Enrolled } from '../sheets/Gradebook';
import type { Match } from './match';

/** Gives the days late, or 0 if it is not the sheet that says so. */
async function follow(store: MarksFolder, key: string, days: number): Promise<number> {
  const row = store.row(key)!;
  const line = row.grade.lines.find(({ id }) => id === LATE_LINE);
  if (!line || line.isStale) return 0;
  const deciders = line.decisions.filter(({ value }) => value !== null).map(({ by }) => by);
  // A tutor's decision stands, and a sheet that says nothing of lateness does not undo `--late`.
  const isOurs = deciders.length > 0 ? deciders.every((by) => by === BY_SHEET) : days > 0;
  if (!isOurs) return 0;
  const value = line.perDay ? days : Math.min(days, 1);
  if (value !== line.value) {
    const about = { key, hash: row.attempt.hash, line: LATE_LINE, by: BY_SHEET, seen: [] };
    await decide(store, row, { action: 'score', value, ...about });
  }
  return days;
}

/** Each becomes a decision, which follows later sheets. Gives a line to print for each who is late. */
export async function takeLateness(
  store: MarksFolder,
  matches: Map<Enrolled, Match>,
): Promise<string[]> {
  const told = [...matches].flatMap(([{ daysLate }, { rows }]) =>
    daysLate !== undefined && rows.length === 1 ? { daysLate, attempt: rows[0]!.attempt } : [],
  );
  const lines: string[] = [];
  for (const group of groupBy(told, ({ attempt }) => attempt.group[0] + attempt.hash)) {
    const [{ attempt }] = group;
    // One member's extension holds for the whole group.
    const days = Math.min(...group.map(({ daysLate }) => daysLate));
    if (await follow(store, attempt.key, days))
      lines.push(`${attempt.result.name}: ${counted(days, 'day')}`);
  }
  return lines;
}
