import {
  chooseColumn,
  columnsNamed,
  type Candidate,
  type Enrolled,
  type UploadGradebook,
} from '../Gradebook';

/** `Breaker [Total Pts: 12 Score] |4711`. The words in the brackets are in the course's language. */
const GRADED = /^(.*?)\s*\[[^[\]:]*:([^[\]\d]*)([\d.,]+)[^[\]]*\]\s*\|\s*(\d+)$/;
/** The last name, the first name and the username come first, in any language. */
const USERNAME = 2;

function assignmentsIn(headings: string[]): Candidate[] {
  return headings.flatMap((heading, index) => {
    const [, title, before, max, id] = GRADED.exec(heading) ?? [];
    // A total that Blackboard works out itself says "up to".
    return title === undefined || before!.trim() ? [] : [{ index, title, id, max }];
  });
}

/** An attempt's status stands in the cell of its grade until it has one. */
function statusIn(cell = ''): Pick<Enrolled, 'status' | 'parts'> {
  if (/^In Progress/i.test(cell))
    return { status: cell, parts: [{ wording: cell, meaning: 'out' }] };
  return /^Needs (Grading|Marking)/i.test(cell) ? { status: cell } : {};
}

export const blackboard: UploadGradebook = {
  id: 'blackboard',
  title: 'Blackboard',
  expected:
    "the Grade Center's download, with a heading such as Breaker [Total Pts: 12 Score] |4711",
  fits: ([headings]) => headings!.some((heading) => GRADED.test(heading)),

  students(sheet, wanted) {
    const [column, other] = columnsNamed(sheet, assignmentsIn(sheet.headings), wanted);
    const username = sheet.columnOf(/^user ?name$/i) ?? USERNAME;
    const students = sheet.rows.map((cells, row): Enrolled => ({
      row,
      name: cells.slice(0, username).reverse().join(' '),
      id: cells[username] ?? '',
      otherIds: cells.slice(username + 1, username + 2),
      ...(column && !other && statusIn(cells[column.index])),
    }));
    return students.filter(({ row, id }) => row > 0 && id !== '');
  },

  column: (sheet, wanted) => chooseColumn(sheet, assignmentsIn(sheet.headings), wanted),

  // Another assignment's old grades would undo later marking.
  isUploaded: (heading) => assignmentsIn([heading]).length === 0,
};
