// A rubric's "late", and the table of extensions that it may name.
import { dirname, resolve } from 'node:path';
import type { Node } from 'jsonc-parser';
import { UsageError } from '../../common/exit';
import { numberIn, Sheet } from '../Sheet';
import type { JsonFile } from './JsonFile';
import { DAY_MS, MOST_DAYS_LATE, MOST_POINTS, type Extension, type LatePolicy } from './Rubric';

const FIELDS = ['percent', 'points', 'perDay', 'due', 'graceMinutes', 'cap', 'extensions'];
const DEADLINE = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(Z|[+-]\d\d:\d\d)?$/;
const ZONE = /[+-]\d\d:\d\d$/;
const DEADLINE_FORM = 'a date and time such as "2026-02-09 23:59"';

/** Work that comes in during the deadline's last minute is on time. The computer's zone plays no part. */
function deadlineIn(text: string): string | undefined {
  const [, day = '', time, seconds = ':59', zone = ''] = DEADLINE.exec(text) ?? [];
  const clock = `${day}T${time}${seconds}.999`;
  // Date would take 30 February for a day in March.
  const isReal = new Date(`${clock}Z`).toJSON()?.startsWith(day) && Date.parse(clock + zone) > 0;
  return isReal ? clock + zone.replace('Z', '+00:00') : undefined;
}

/** A time with no zone is in the zone of the other. A day with no time ends when the deadline's day does. */
function daysAfter(due: string, text: string): number {
  const own = deadlineIn(text) ?? (deadlineIn(`${text} 00:00`) && text + due.slice(10));
  const zone = ZONE.exec(due)?.[0] ?? ZONE.exec(own ?? '')?.[0] ?? 'Z';
  const moment = (time: string): number => Date.parse(ZONE.test(time) ? time : time + zone);
  return own ? (moment(own) - moment(due)) / DAY_MS : NaN;
}

function readExtensions(file: string, due: string | undefined): Extension[] {
  const hasColumns = ([headings]: string[][]): boolean =>
    [/^student$/i, /^(days|due)$/i].every((name) => headings!.some((each) => name.test(each)));
  const sheet = Sheet.read(file, hasColumns);
  if (!sheet) {
    throw new UsageError(`${file} needs a column headed student, and one headed days or due.`);
  }
  const columns = [/^student$/i, /^days$/i, /^due$/i].map((name) => sheet.columnOf(name));
  const seen = new Set<string>();
  return sheet.rows.slice(1).map((cells) => {
    const fault = (cause: string): Error =>
      new UsageError(`${file}: the row "${cells.join(', ').slice(0, 80)}" ${cause}.`);
    const [student, count, date] = columns.map((column) => cells[column ?? -1]);
    if (cells.slice(sheet.headings.length).some(Boolean)) throw fault('has a cell too many');
    if (!student || !count === !date) throw fault('needs a student, and either days or due');
    if (seen.has(student.toLowerCase())) throw fault('names a student for the second time');
    seen.add(student.toLowerCase());
    if (date && !due) throw fault('has a date, which needs the class’s own "due" in the rubric');
    const days = date ? daysAfter(due!, date) : numberIn(count);
    if (days <= MOST_DAYS_LATE && days >= 0) return { student, days };
    throw fault(
      date
        ? `needs ${DEADLINE_FORM}, within a year after the class’s deadline`
        : `needs a number of days from 0 to ${MOST_DAYS_LATE}`,
    );
  });
}

export function readLatePolicy(json: JsonFile, node: Node): LatePolicy {
  const shape = '"late" must give either "percent" or "points", as in { "percent": 10 }';
  const fields = json.fieldsOf(node, FIELDS, shape);
  if (fields.has('percent') === fields.has('points')) throw json.fault(node, shape);
  const unit = fields.has('percent') ? 'percent' : 'points';
  const [perDay, typed, grace, cap, table] = FIELDS.slice(2).map((name) => fields.get(name));
  if (perDay && perDay.type !== 'boolean') {
    throw json.fault(perDay, '"perDay" must be true or false, with no quotes round it');
  }
  const due = typed && deadlineIn(String(typed.value));
  if (typed && !due) throw json.fault(typed, `"due" must be ${DEADLINE_FORM}`);
  const file = table && resolve(dirname(json.file), json.string(table, 'extensions'));
  const mostMinutes = MOST_DAYS_LATE * 24 * 60;
  return {
    amount: json.number(fields.get(unit)!, unit, MOST_POINTS, unit),
    unit,
    perDay: perDay?.value === true,
    ...(due && { due }),
    ...(grace && { graceMinutes: json.number(grace, 'graceMinutes', mostMinutes, 'minutes') }),
    ...(cap && { cap: json.number(cap, 'cap', MOST_POINTS, unit) }),
    ...(file && { extensions: readExtensions(file, due) }),
  };
}
