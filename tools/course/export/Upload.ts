import { groupBy } from '../../common/lists';
import { counted } from '../../common/wording';
import { isFinal, isUnseenZero } from '../grading/Grade';
import type { MarksFolder, Row } from '../grading/MarksFolder';
import type { Match } from '../rosters/match';
import { MEMBERS_ADVICE, type Roster } from '../rosters/roster';
import type { Column, Enrolled, UploadGradebook } from '../systems/Gradebook';
import { numberIn } from '../Sheet';

/** What Canvas and Blackboard write for a student who is let off. */
const EXCUSED = /^(EX|Exempt)$/i;
const NO_GRADE = /^(-?|N\/A|(Needs (Grading|Marking)|In Progress).*)$/i;

/** The lists that the command prints, each under its heading. */
const LISTS = {
  absent: 'Handed in nothing, so not exported',
  waiting: 'Still await a person, so not exported',
  held: 'Held, so not exported',
  locked: 'Have a grade that is locked in the course system, so not exported',
  strangers: 'Not on the roster, so not exported',
  kept: 'Keep the grade that the sheet already had',
  replaced: 'Had another grade in the sheet, which is replaced',
  shared: 'Get the mark of a submission under another name',
  zeros: 'Get a zero that no tutor has looked at',
  late: 'Late, so given the late penalty',
  lateElsewhere: 'Late, and left to the late policy of the course system',
  noFeedback: 'Have no file in feedback.zip, for want of an upload to attach it to',
};
type List = keyof typeof LISTS;

export interface Graded {
  student: Enrolled;
  row: Row;
  isOwn: boolean;
  /** On the sheet's scale. */
  points: number;
}

const nameOf = ({ name, id }: Enrolled): string => `${name} (${id})`;

/** Puts each final grade into a roster's sheet, and keeps a note of what will happen to everyone else. */
export class Upload {
  readonly grades: Graded[] = [];
  readonly studentCount: number;
  private readonly lists = new Map(
    Object.keys(LISTS).map((list) => [list as List, [] as string[]]),
  );
  /** The students whom each question for the whole class holds, by its reason. */
  private readonly classHolds = new Map<string, string[]>();

  constructor(
    private readonly store: MarksFolder,
    private readonly roster: Roster,
    matches: Map<string, Match>,
    private readonly column: Column,
  ) {
    this.studentCount = matches.size;
    for (const copies of groupBy(roster.students, ({ id }) => id)) {
      this.fillIn(copies, matches.get(copies[0].id)!);
    }
    const claimed = new Set(
      [...matches.values()].flatMap(({ attempts }) => attempts.map(({ key }) => key)),
    );
    for (const { attempt } of store.rows) {
      if (!claimed.has(attempt.key)) this.note('strangers', attempt.result.name);
    }
  }

  /** By their names in feedback.zip. A group has one between them. */
  feedbackFiles({ id, feedbackName }: UploadGradebook): Map<string, Graded> {
    const files = new Map<string, Graded>();
    for (const graded of this.grades) {
      const { student, row, isOwn } = graded;
      const offered = row.attempt.system === id ? row.attempt.feedbackName : undefined;
      const name = feedbackName!(student, offered, isOwn);
      if (name) files.set(name, graded);
      else this.note('noFeedback', nameOf(student));
    }
    return files;
  }

  describe(): string[] {
    const lists = [...this.lists].map(([list, lines]): [string, string[]] => [LISTS[list], lines]);
    const questions = [...this.classHolds].map(([reason, names]): [string, string[]] => [
      `${reason} Held until that is settled`,
      names,
    ]);
    const has = (list: List): boolean => this.lists.get(list)!.length > 0;
    return [
      ...[...questions, ...lists].flatMap(([heading, lines]) =>
        lines.length > 0
          ? [`${heading} (${lines.length}):`, ...lines.map((line) => `  ${line}`)]
          : [],
      ),
      ...(has('strangers') && !this.roster.members ? [MEMBERS_ADVICE] : []),
      ...(has('waiting') || has('held') || questions.length > 0
        ? [`To settle what is open, run: breaker review "${this.store.folder}"`]
        : []),
    ];
  }

  private note(list: List, line: string): void {
    this.lists.get(list)!.push(line);
  }

  /** `copies` has the student's row, and any that repeats it. */
  private fillIn(copies: [Enrolled, ...Enrolled[]], { attempts, isOwn }: Match): void {
    const { sheet, gradebook, members } = this.roster;
    const [student] = copies;
    const name = nameOf(student);
    const cells = copies.map(({ row }) => sheet.rows[row]![this.column.index] ?? '');
    const before =
      cells.find((cell) => EXCUSED.test(cell)) ?? cells.find((cell) => !NO_GRADE.test(cell));
    const rows = attempts
      .map(({ key }) => this.store.row(key)!)
      .filter(({ standing }) =>
        standing.rosterRows.some(({ system, id }) => system === gradebook.id && id === student.id),
      );
    const row = EXCUSED.test(before ?? '') ? undefined : this.finalRow(copies, rows);
    const points =
      row && Number(((row.grade.score / row.grade.maxScore) * this.column.max + 1e-9).toFixed(2));
    // An empty cell would wipe out a grade that somebody gave in the system itself.
    if (!row && before) return this.note('kept', `${name}: ${before}`);
    for (const copy of copies) sheet.set(copy.row, this.column.index, String(points ?? ''));
    if (!row) return;

    this.grades.push({ student, row, isOwn, points: points! });
    const late = row.grade.lines.find(({ kind }) => kind === 'late');
    if (before && numberIn(before) !== points)
      this.note('replaced', `${name}: ${before}, now ${points}`);
    if (!isOwn && members?.has(student.id))
      this.note('shared', `${name}: ${row.attempt.result.name}`);
    if (isUnseenZero(row.grade)) this.note('zeros', name);
    if (late?.value)
      this.note('late', late.perDay ? `${name}: ${counted(late.value, 'day')}` : name);
    if (row.standing.isPenalisedElsewhere) this.note('lateElsewhere', name);
  }

  /** The row whose grade the system will take, or else the student goes on the list that says why not. */
  private finalRow(copies: [Enrolled, ...Enrolled[]], [row]: Row[]): Row | undefined {
    const name = nameOf(copies[0]);
    if (!row) {
      const { status } = copies[0];
      const isSilent = !status || copies[0].parts?.[0]?.meaning === 'out';
      this.note('absent', isSilent ? name : `${name}, though the sheet says "${status}"`);
    } else if (copies.some(({ isLocked }) => isLocked)) {
      this.note('locked', name);
    } else if (isFinal(row.grade)) {
      return row;
    } else {
      const { awaiting, holds } = row.grade;
      if (awaiting.length > 0) this.note('waiting', `${name}: ${awaiting.join(', ')}`);
      for (const { reason, isForClass } of holds) {
        if (!isForClass) this.note('held', `${name}: ${reason}`);
        else if (this.classHolds.has(reason)) this.classHolds.get(reason)!.push(name);
        else this.classHolds.set(reason, [name]);
      }
    }
    return undefined;
  }
}
