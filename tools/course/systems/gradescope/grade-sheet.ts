// Gradescope's "Download Grades" for one assignment. It takes no grades back, but it has each
// student's lateness by their own deadline.
import { UsageError } from '../../../common/exit';
import { timeIn } from '../../facts/times';
import type { Enrolled, Gradebook } from '../Gradebook';

const LATENESS = /^Lateness \(H:M:S\)$/i;

export const gradescope: Gradebook = {
  id: 'gradescope',
  title: 'Gradescope',
  expected: "one assignment's grades, with the heading Lateness (H:M:S)",
  fits: ([headings]) => headings!.some((heading) => LATENESS.test(heading)),

  students: (sheet) =>
    sheet.rows.slice(1).map((cells, index): Enrolled => {
      const under = (heading: RegExp): string => cells[sheet.columnOf(heading) ?? -1] ?? '';
      const [sid, email, status, lateness] = [
        under(/^SID$/i),
        under(/^Email$/i),
        under(/^Status$/i),
        under(LATENESS),
      ];
      const name = under(/^Name$/i) || `${under(/^First Name$/i)} ${under(/^Last Name$/i)}`;
      const student = { row: index + 1, id: sid || email || name, name, otherIds: [email] };
      if (/^Missing$/i.test(status))
        return { ...student, status, parts: [{ wording: status, meaning: 'out' }] };
      if (!/^\d+:\d\d:\d\d$/.test(lateness)) {
        throw new UsageError(
          `${sheet.file} gives ${name} a lateness of "${lateness}", which is not such as 26:05:00. Download it again.`,
        );
      }
      const length = 1000 * lateness.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
      const wording = length > 0 ? `${lateness} late` : 'On time';
      return {
        ...student,
        status: wording,
        parts: [{ wording, meaning: length > 0 ? 'late' : 'in', length }],
        handedInAt: timeIn(under(/^Submission Time$/i)),
      };
    }),
};
