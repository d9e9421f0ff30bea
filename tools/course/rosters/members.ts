// `--members`: a table that says who is behind work that has the name of a group or an account.
import { UsageError } from '../../common/exit';
import type { Enrolled } from '../systems/Gradebook';
import { lookupOf, otherIdsOf } from './ids';
import { Sheet } from '../Sheet';

/** As Canvas's and Blackboard's lists of groups and GitHub Classroom's roster have them. */
const OTHER_NAME = /^((group|team)([ _]?(name|code))?|github_username|submission)$/i;
/** These columns hold numbers that could be taken for a student's. */
const OTHER_NUMBER = /group|github/i;

/** The other names that each student's work may have, by the student's id. */
export type Members = Map<string, string[]>;

export function readMembers(file: string, students: Enrolled[]): Members {
  const sheet = Sheet.read(
    file,
    ([headings]) => headings!.length > 1 && headings!.some((each) => OTHER_NAME.test(each)),
  );
  if (!sheet) {
    throw new UsageError(
      `${file} needs a column of students' ids, and one headed group, github_username or submission.`,
    );
  }
  const { headings } = sheet;
  const rows = sheet.rows.slice(1);
  const lookups = [lookupOf(students, ({ id }) => [id]), lookupOf(students, otherIdsOf)];
  // One column and one kind of id serve for the whole table, so that no number fits by chance.
  const readings = headings.flatMap((heading, column) =>
    OTHER_NAME.test(heading) || OTHER_NUMBER.test(heading)
      ? []
      : lookups.map((find) => {
          const members: Members = new Map();
          for (const cells of rows) {
            const id = cells[column] ?? '';
            const found = find(id).length > 0 ? find(id) : find(id.split('@')[0]!);
            const [student, other] = new Set(found.map((each) => each.id));
            const names = cells.filter((cell, at) => cell && OTHER_NAME.test(headings[at] ?? ''));
            if (student && !other)
              members.set(student, [...(members.get(student) ?? []), ...names]);
          }
          return members;
        }),
  );
  const [best] = readings.sort((a, b) => b.size - a.size);
  if (best?.size) return best;
  throw new UsageError(
    `No column of ${file} has the ids, usernames or email addresses of the grade sheet's students.`,
  );
}
