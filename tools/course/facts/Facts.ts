import { byKey } from '../../common/lists';
import type {
  MarkedAttempt,
  RosterRow,
  Settlement,
  StoredRoster,
  SystemId,
} from '../store/records';
import { checkAgreement, checkNoEarlier } from './agreement';
import { isPenalisedByCanvas, latenessOf } from './lateness';
import { latestFirst } from './order';
import { Questions, type Hold, type Settled } from './Questions';
import { currentStatus, type Mention } from './statuses';

/** What is known of one student's work, apart from its marks. */
export interface Standing {
  /** The attempt that counts. */
  attempt: MarkedAttempt;
  /** In milliseconds. It is null for work that is late by an unknown time. */
  lateBy: number | null;
  /** The course system takes the penalty off the uploaded grade. */
  isPenalisedElsewhere: boolean;
  /** The course system has given an extension, and `lateBy` counts from its end. */
  isExtended: boolean;
  holds: Hold[];
  settled: Settled[];
  /** A grade sheet has told whether it is late. */
  hasRoster: boolean;
  /** What the grade sheets call the students who get this grade. */
  otherIds: string[];
  /** The rows of the grade sheets that get this grade, with their status, time and lock. */
  rosterRows: (RosterRow & { system: SystemId })[];
}

const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/** One student may have withdrawn their work, but several have handed in since the sheet was made. */
function lacksHandIns(rows: RosterRow[]): boolean {
  const untimed = rows.filter(({ handedInAt }) => !handedInAt);
  return untimed.length < rows.length && new Set(untimed.flatMap(({ keys }) => keys)).size > 1;
}

/** The grade sheets and people's answers in a store, and what follows from them for each student. */
export class Facts {
  private readonly settlements: Map<string, Settlement[]>;
  /** By a system and a student's id in it, in the order in which the sheets were given. */
  private readonly mentions = new Map<string, Mention[]>();
  /** By the key of a student's marks: the rows that claim them, in each system's last sheet to do so. */
  private readonly claims = new Map<string, Map<SystemId, RosterRow[]>>();

  constructor(rosters: StoredRoster[], settlements: Settlement[]) {
    this.settlements = byKey(settlements, ({ about }) => about);
    for (const roster of rosters.toSorted(byId)) {
      const { id: rosterId, system, file, savedAt, students, offsets = {} } = roster;
      const lacksWork = lacksHandIns(students);
      const [firstMissed] = students
        .filter(({ keys, parts }) => keys.length === 0 && parts?.[0]?.meaning !== 'out')
        .flatMap(({ handedInAt }) => handedInAt ?? [])
        .sort();
      for (const [id, rows] of byKey(students, ({ id }) => `${system}:${id}`)) {
        this.mentions.set(id, [
          ...(this.mentions.get(id) ?? []),
          { rosterId, file, savedAt, lacksWork, firstMissed, offsets, rows },
        ]);
      }
      const claims = students.flatMap((row) => row.keys.map((key) => ({ key, row })));
      for (const [key, same] of byKey(claims, ({ key }) => key)) {
        const rows = same.map(({ row }) => row);
        this.claims.set(key, (this.claims.get(key) ?? new Map()).set(system, rows));
      }
    }
  }

  /** `late` is the rubric's late policy, if it has one. */
  standingOf(key: string, attempts: MarkedAttempt[], late?: { due?: string }): Standing {
    const questions = new Questions(this.settlements);
    const works = latestFirst(key, attempts, questions);
    const claims = [...(this.claims.get(key) ?? [])];
    const comparisons = claims.flatMap(([system, rows]) =>
      this.owners(key, rows, questions).map(({ id }) => {
        const mentions = this.mentions.get(`${system}:${id}`)!;
        return { system, mentions, works, status: currentStatus(mentions, questions, !!late) };
      }),
    );
    for (const comparison of comparisons) checkAgreement(comparison, questions);

    const telling = comparisons.filter(({ status }) => status.lateBy !== undefined);
    if (late && !questions.isOpen('order')) {
      for (const comparison of telling) checkNoEarlier(comparison, questions);
    }
    const statuses = comparisons.map(({ status }) => status);
    const lateBy = latenessOf(works, statuses, late?.due, late ? questions : questions.aside());
    const systems = claims.map(([system]) => system);
    return {
      attempt: works[0].attempt,
      lateBy,
      isPenalisedElsewhere:
        !!late && lateBy !== 0 && isPenalisedByCanvas(works, systems, questions),
      isExtended: statuses.some(({ hasExtension }) => hasExtension),
      holds: questions.holds,
      settled: questions.settled,
      hasRoster: telling.length > 0,
      otherIds: statuses.flatMap(({ row }) => [row.id, ...row.otherIds]),
      rosterRows: comparisons.map(({ system, status }) => ({ ...status.row, system })),
    };
  }

  /** Of the rows that claim some marks, those that no person has ruled out. */
  private owners(key: string, rows: RosterRow[], questions: Questions): RosterRow[] {
    const groups = [...new Set(rows.flatMap(({ namesakes = {} }) => namesakes[key] ?? []))];
    if (groups.length > 0) {
      const reason = `The download does not tell the groups "${groups.join('" and "')}" apart. Whose work is this?`;
      const labels = Object.fromEntries(groups.map((group) => [group, group]));
      questions.ask({ about: `whose:${key}`, reason }, labels);
    }
    const isTheirs = ({ namesakes = {} }: RosterRow, each: string): boolean =>
      !namesakes[each] ||
      [undefined, namesakes[each]].includes(questions.answerTo(`whose:${each}`));
    return rows.filter((row) => {
      const keys = row.keys.filter((each) => isTheirs(row, each));
      if (!keys.includes(key)) return false;
      if (keys.length === 1) return true;
      const labels = keys.map((each) => row.labels![row.keys.indexOf(each)]!);
      const answer = questions.ask(
        {
          about: `which:${keys.join()}`,
          reason: `One student has several submissions in the store: ${labels.join(', ')}. Choose the one that counts.`,
        },
        Object.fromEntries(keys.map((each, at) => [each, labels[at]!])),
      );
      return answer === undefined || answer === key;
    });
  }
}
