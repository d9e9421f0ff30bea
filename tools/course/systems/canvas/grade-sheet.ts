import { UsageError } from '../../../common/exit';
import { chooseColumn, type Candidate, type Enrolled, type UploadGradebook } from '../Gradebook';

/** `Breaker (4711)` */
const ASSIGNMENT = /^(.*?)\s*\((\d+)\)$/;
const NAME = /^(Student|LastName|FirstName)$/i;
const ID = /^ID$/i;
const OTHER_ID = /^(SIS User|SIS Login|Integration) ID$/i;

export const canvas: UploadGradebook = {
  id: 'canvas',
  title: 'Canvas',
  expected: "the gradebook's export, whose headings start Student, ID",
  fits: ([headings]) => [NAME, ID].every((name) => headings!.some((each) => name.test(each))),

  students({ rows, headings }) {
    const under = (name: RegExp, cells: string[]): string[] =>
      cells.filter((_, index) => name.test(headings[index] ?? ''));
    const students = rows.map((cells, row): Enrolled => ({
      row,
      name: under(NAME, cells).join(', '),
      id: under(ID, cells)[0] ?? '',
      otherIds: under(OTHER_ID, cells),
    }));
    return students.filter(({ row, id }) => row > 0 && id !== '');
  },

  column(sheet, wanted) {
    const { rows, headings, file } = sheet;
    const possible = rows.find((row) => row.some((cell) => /^Points Possible$/i.test(cell)));
    if (!possible)
      throw new UsageError(`${file} lacks the row "Points Possible". Export it again.`);
    const columns = headings.flatMap((text, index): Candidate[] => {
      const [, title, id] = ASSIGNMENT.exec(text) ?? [];
      const isOpen = title !== undefined && !/read only/i.test(possible[index] ?? '');
      return isOpen ? [{ index, title, id, max: possible[index] }] : [];
    });
    return chooseColumn(sheet, columns, wanted);
  },

  // Canvas takes every column of an upload as new grades, and an old one would undo later marking.
  isUploaded: (heading) =>
    [NAME, ID, OTHER_ID, /^(Root Account|Section)$/i].some((name) => name.test(heading)),

  // Canvas needs the id of one of the student's uploads, and passes a group's feedback on itself.
  feedbackName: (_, offered, isOwn) => (isOwn ? offered : undefined),
};
