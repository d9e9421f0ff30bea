// What the students' summaries add up to.
import { groupBy } from '../../../common/lists';
import type { StudentSummary } from '../api';

const commonestFirst = <Item>(groups: [Item, ...Item[]][]): [Item, ...Item[]][] =>
  groups.sort((a, b) => b.length - a.length);

/** The comments that tutors have given: first those on `line`, and then the most used. */
export function commentsInUse(students: StudentSummary[], line: string): string[] {
  const all = students.flatMap(({ comments }) => comments);
  const ranked = [all.filter((each) => each.line === line), all].flatMap((some) =>
    commonestFirst(groupBy(some, ({ text }) => text)),
  );
  return [...new Set(ranked.map(([{ text }]) => text))];
}

/** Two reasons have one cause if they differ only in what was measured or quoted. */
export const causeOf = (reason: string): string =>
  reason.replace(/“[^”]*”|#[\da-f]{3,8}\b|[−-]?\d+(\.\d+)?( \w+)?|\b(left|right)\b/gi, '…');

export interface Cause {
  cause: string;
  /** The words in which it was found most often. */
  reason: string;
  /** The indexes of the lines that it failed. */
  lines: number[];
  students: number;
}

/** The commonest come first. */
export function causesOfFails(students: StudentSummary[]): Cause[] {
  const fails = students.flatMap(({ key, cells }) =>
    cells.flatMap(({ reason }, line) => (reason ? { key, line, reason } : [])),
  );
  return groupBy(fails, ({ reason }) => causeOf(reason))
    .map((same) => ({
      cause: causeOf(same[0].reason),
      reason: commonestFirst(groupBy(same, ({ reason }) => reason))[0]![0].reason,
      lines: [...new Set(same.map(({ line }) => line))].sort((a, b) => a - b),
      students: new Set(same.map(({ key }) => key)).size,
    }))
    .sort((a, b) => b.students - a.students);
}

/** The mean of the points that each tutor gave on the line at this index, and how many they marked. */
export function tutorsMeans(
  students: StudentSummary[],
  line: number,
): Map<string, { mean: number; count: number }> {
  const given = students.flatMap(({ cells }) => cells[line]?.given ?? []);
  return new Map(
    groupBy(given, ({ by }) => by).map((theirs) => {
      const total = theirs.reduce((sum, { points }) => sum + points, 0);
      return [theirs[0].by, { mean: total / theirs.length, count: theirs.length }];
    }),
  );
}
