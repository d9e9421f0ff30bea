import { chooseColumn, type Column, type Enrolled, type Gradebook } from '../../sheets/Gradebook';
import { numberIn } from '../../sheets/Sheet';

/** `Breaker [Total Pts: 12 Score] |4711`. The words in the brackets are in the course's language. */
const GRADED = /^(.*?)\s*\[[^[\]:]*:([^[\]\d]*)([\d.,]+)[^[\]]*\]\s*\|\s*(\d+)$/;
/** The last name, the first name and the username come first, in any language. */
const USERNAME = 2;

export const blackboard: Gradebook = {
  title: 'Blackboard',
  expected:
    "the Grade Center's download, with a heading such as Breaker [Total Pts: 12 Score] |4711",
  fits: ([headings]) => headings!.some((heading) => GRADED.test(heading)),

  roster(sheet, wanted) {
    const { rows, headings } = sheet;
    const columns = headings.flatMap((heading, index): Column[] => {
      const [, title, before, max, id] = GRADED.exec(heading) ?? [];
      // A total that Blackboard works out itself says "up to".
      return title === undefined || before!.trim()
        ? []
        : [{ index, title, id, max: numberIn(max) }];
    });
    const { index: column, max } = chooseColumn(sheet, columns, wanted);
    const username = sheet.columnOf(/^user ?name$/i) ?? USERNAME;
    const students = rows.map((cells, row): Enrolled => ({
      row,
      name: cells.slice(0, username).reverse().join(' '),
      id: cells[username] ?? '',
      otherIds: cells.slice(username + 1, username + 2),
      hasHandedIn: /^Needs (Grading|Marking)/i.test(cells[column] ?? ''),
    }));
    return { column, max, students: students.filter(({ row, id }) => row > 0 && id !== '') };
  },
};
