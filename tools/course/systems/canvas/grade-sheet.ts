import { UsageError } from '../../../common/exit';
import { chooseColumn, type Column, type Enrolled, type Gradebook } from '../../sheets/Gradebook';
import { numberIn } from '../../sheets/Sheet';

/** `Breaker (4711)` */
const ASSIGNMENT = /^(.*?)\s*\((\d+)\)$/;

export const canvas: Gradebook = {
  title: 'Canvas',
  expected: "the gradebook's export, whose headings start Student, ID",
  fits: ([headings]) =>
    [/^(Student|LastName)$/i, /^ID$/i].every((name) => headings!.some((each) => name.test(each))),

  roster(sheet, wanted) {
    const { rows, headings, file } = sheet;
    const possible = rows.find((row) => row.some((cell) => /^Points Possible$/i.test(cell)));
    if (!possible)
      throw new UsageError(`${file} lacks the row "Points Possible". Export it again.`);
    const columns = headings.flatMap((text, index): Column[] => {
      const [, title, id] = ASSIGNMENT.exec(text) ?? [];
      const isOpen = title !== undefined && !/read only/i.test(possible[index] ?? '');
      return isOpen ? [{ index, title, id, max: numberIn(possible[index]) }] : [];
    });
    const { index: column, max } = chooseColumn(sheet, columns, wanted);

    const under = (name: RegExp, cells: string[]): string[] =>
      cells.filter((_, index) => name.test(headings[index] ?? ''));
    const students = rows.map((cells, row): Enrolled => ({
      row,
      name: under(/^(Student|LastName|FirstName)$/i, cells).join(', '),
      id: under(/^ID$/i, cells)[0] ?? '',
      otherIds: under(/^(SIS User|SIS Login|Integration) ID$/i, cells),
    }));
    return { column, max, students: students.filter(({ row, id }) => row > 0 && id !== '') };
  },

  // Canvas needs the id of one of the student's uploads, which only its own download has.
  feedbackName: (_, offered) => offered,
};
