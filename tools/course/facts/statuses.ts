// What the grade sheets, one after another, have said of one student's hand-in.
import type { RosterRow } from '../store/records';
import type { Questions } from './Questions';
import { msOf } from './times';
import type { Offsets } from './uploads';

/** A student's rows in one sheet. More than one is a fault of the sheet. */
export interface Mention {
  rosterId: string;
  file?: string;
  savedAt?: string;
  /** That sheet has no hand-in for work that the store has, so it is older than the download. */
  lacksWork: boolean;
  /** The time of that sheet's first hand-in whose work the store does not have. */
  firstMissed?: string;
  offsets: Offsets;
  rows: RosterRow[];
}

export interface Status {
  rosterId: string;
  row: RosterRow;
  isHandedIn: boolean;
  hasExtension: boolean;
  /** Null if it is late by an unknown time, and nothing if the sheet does not tell. */
  lateBy?: number | null;
}

/** A part that only English has a rule for is put to a person, once for the whole class. */
function statusOf(
  rosterId: string,
  row: RosterRow,
  questions: Questions,
  hasPenalty: boolean,
): Status {
  const parts = (row.parts ?? []).map(({ wording, meaning, length }, index) => {
    // The first part says whether work came in. The others matter only for lateness.
    if (meaning || (index > 0 && !hasPenalty)) return { meaning, length };
    const answer = questions.ask(
      {
        about: `wording:${wording}`,
        reason: `The grade sheet's status says "${wording}", which Breaker does not understand. What does it mean?`,
        isForClass: true,
      },
      {
        in: index === 0 ? 'Handed in' : 'Nothing about lateness',
        late: 'Handed in late',
        out: 'A draft, or nothing handed in',
      },
    );
    return { meaning: answer, length };
  });
  const part = (wanted: string): (typeof parts)[0] | undefined =>
    parts.find(({ meaning }) => meaning === wanted);
  const late = part('late');
  return {
    rosterId,
    row,
    isHandedIn: !part('out'),
    hasExtension: part('extension') !== undefined,
    lateBy: late ? (late.length ?? null) : row.parts && !part('out') ? 0 : undefined,
  };
}

function chosenRow({ rosterId, rows }: Mention, questions: Questions): RosterRow {
  if (rows.length === 1) return rows[0]!;
  const answer = questions.ask(
    {
      about: `doubled:${rosterId}:${rows[0]!.id}`,
      reason: `The grade sheet has ${rows.length} rows for ${rows[0]!.id}. Download it again, or choose the row to go by.`,
    },
    Object.fromEntries(
      rows.map(({ status }, at) => [at, `Row ${at + 1}: ${status ?? 'no status'}`]),
    ),
  );
  return rows[Number(answer ?? 0)]!;
}

/** Whether `next` may be taken in place of `known`: it says the same, or it is plainly newer. */
function follows(next: Status, known: Status, hasPenalty: boolean): boolean {
  const [time, knownTime] = [next.row.handedInAt, known.row.handedInAt];
  if (time && knownTime && time !== knownTime) return msOf(time) > msOf(knownTime);
  if (next.isHandedIn !== known.isHandedIn) return next.isHandedIn;
  if (!hasPenalty || known.lateBy === undefined || next.lateBy === known.lateBy) return true;
  return next.hasExtension && (next.lateBy ?? Infinity) < (known.lateBy ?? Infinity);
}

/** The status that holds. A sheet that was given later, but may be older, is put to a person. */
export function currentStatus(
  mentions: Mention[],
  questions: Questions,
  hasPenalty: boolean,
): Status {
  // What has since been overtaken is no reason for a hold, so its questions are asked aside.
  const aside = questions.aside();
  const statusIn = (mention: Mention, asked: Questions): Status =>
    statusOf(mention.rosterId, chosenRow(mention, asked), asked, hasPenalty);
  // A sheet with a doubled row is passed over once there is a newer one.
  const [first, ...later] = mentions
    .filter((mention) => mention.rows.length === 1 || mention === mentions.at(-1))
    .map((mention) => statusIn(mention, mention === mentions.at(-1) ? questions : aside));

  let known = first!;
  // The sheets that contradict what was known, and that no newer sheet has overtaken.
  let doubted: Status[] = [];
  for (const next of later) {
    const answer = questions.answerTo(`sheet:${next.rosterId}`);
    if (follows(next, known, hasPenalty)) {
      known = next;
      doubted = doubted.filter((each) => !follows(next, each, hasPenalty));
    } else {
      if (answer === 'given') known = next;
      doubted.push(next);
    }
  }
  const status = statusOf(known.rosterId, known.row, questions, hasPenalty);
  for (const { rosterId } of questions.isOpen('wording') ? [] : doubted) {
    const { file } = mentions.find((each) => each.rosterId === rosterId)!;
    const reason = `${file} shows an earlier hand-in, or another status, than a grade sheet that was given before it, so it may be the older one. Give the newest sheet, or say which is right.`;
    const labels = { given: `${file}, which was given later`, before: 'The sheet before it' };
    questions.ask({ about: `sheet:${rosterId}`, reason, isForClass: true }, labels);
  }
  return status;
}
