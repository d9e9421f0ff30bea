// Turns what a tutor did on the page into a decision in the store. Whatever a decision replaces, it
// takes over the words, so a comment goes only when a tutor deletes it.
import * as v from 'valibot';
import { BY_SHEET, inForce, currentDecisions } from '../grading/decisions';
import type { MarksFolder, Row } from '../grading/MarksFolder';
import { EXTENSION_LINE, LATE_LINE, OVERALL_LINE } from '../rubric/Rubric';
import { mostValueOf, type Decision } from '../store/records';
import {
  commentOf,
  LONGEST_COMMENT,
  type ChangeRequest,
  type CommentRequest,
  type DecisionRequest,
} from './api';
import { BadRequest } from './BadRequest';

export const Tutor = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('Give your name first.'),
  v.maxLength(80),
);
const ABOUT = { key: v.string(), line: v.string(), by: Tutor, hash: v.string() };
const CHANGE = { ...ABOUT, seen: v.array(v.string()), step: v.optional(v.string()) };
export const DecisionRequestSchema: v.GenericSchema<unknown, DecisionRequest> = v.variant(
  'action',
  [
    v.object({ ...CHANGE, action: v.literal('score'), value: v.number() }),
    v.object({ ...CHANGE, action: v.literal('keep') }),
    v.object({ ...CHANGE, action: v.literal('clear') }),
    v.object({
      ...ABOUT,
      action: v.literal('comment'),
      comment: v.pipe(
        v.string(),
        v.trim(),
        v.maxLength(LONGEST_COMMENT, `A comment may have ${LONGEST_COMMENT} characters.`),
      ),
      was: v.string(),
      place: v.optional(
        v.object({
          path: v.string(),
          line: v.pipe(v.number(), v.integer(), v.minValue(1)),
          code: v.array(v.string()),
        }),
      ),
      isPrivate: v.optional(v.literal(true)),
    }),
  ],
);

type Outcome = Pick<Decision, 'value' | 'comment' | 'hash' | 'place' | 'isPrivate' | 'step'> & {
  replaced: Decision[];
};

const valuesOf = (some: Decision[]): number[] => [
  ...new Set(some.flatMap(({ value }) => value ?? [])),
];

/** Nothing if the comment is as it was. A request may come twice, after a reload. */
function commented(request: CommentRequest, onLine: Decision[]): Outcome | undefined {
  const { by, was, place, isPrivate } = request;
  if (Number(request.line !== '') + Number(!!place) + Number(!!isPrivate) !== 1)
    throw new BadRequest(400, 'A comment is on one line, on code, or private.');
  const own = onLine.filter(
    (each) =>
      each.by === by &&
      each.isPrivate === isPrivate &&
      each.place?.path === place?.path &&
      each.place?.line === place?.line &&
      (!place || each.hash === request.hash),
  );
  const current = commentOf(own);
  // The tutor may have changed it in another tab meanwhile, and then both versions stay.
  const isOvertaken = current !== was && !request.comment.includes(current);
  const isIncluded = isOvertaken && current.includes(request.comment);
  if (request.comment === current || isIncluded) return undefined;
  const comment = isOvertaken ? `${current}\n${request.comment}` : request.comment;
  // Writing a comment does not confirm a score that was given to an earlier attempt.
  const { value = null, hash = request.hash } = own.findLast((each) => each.value !== null) ?? {};
  return { value, comment, hash, place, isPrivate, replaced: own };
}

/**
 * A tutor replaces their own decisions, the grade sheet's, and those on earlier attempts. A score that
 * differs from a colleague's is therefore a conflict, and a score given in sight of a conflict settles it.
 */
function changed(request: ChangeRequest, onLine: Decision[]): Outcome {
  const { by, line, hash, step } = request;
  const seen = onLine.filter(({ id }) => request.seen.includes(id));
  const own = onLine.filter((each) => each.by === by);
  const stale = seen.filter((each) => each.hash !== hash);
  const outcome = (value: number | null, others: Decision[]): Outcome => {
    const replaced = [...new Set([...own, ...stale, ...others])];
    const comment = commentOf(replaced.filter((each) => each.by !== BY_SHEET));
    return { value, comment, hash, step, replaced };
  };

  if (request.action === 'clear') return outcome(null, seen);
  if (request.action === 'keep') {
    // Lateness belongs to an attempt, so only the words on that line are kept.
    const kept = [...own, ...stale].filter((each) => line !== LATE_LINE || each.hash === hash);
    const [value = null, other] = valuesOf(kept);
    if (stale.length === 0 || other !== undefined)
      throw new BadRequest(409, 'Give this line a score.');
    return outcome(value, []);
  }
  const { value } = request;
  if (line === OVERALL_LINE || !(value >= 0 && value <= mostValueOf(line)))
    throw new BadRequest(400, 'That score is out of range.');
  const isSettling = valuesOf(seen).length > 1 || line === EXTENSION_LINE;
  const isOutvoted = (each: Decision): boolean =>
    each.by === BY_SHEET || (isSettling && each.value !== null && each.value !== value);
  return outcome(value, seen.filter(isOutvoted));
}

export async function decide(
  store: MarksFolder,
  row: Row,
  request: DecisionRequest,
): Promise<void> {
  const { attempt, grade } = row;
  const { line, by } = request;
  const shownOn = line === EXTENSION_LINE ? LATE_LINE : line;
  const isRemark = line === '' && request.action === 'comment';
  if (!isRemark && !grade.lines.some(({ id }) => id === shownOn))
    throw new BadRequest(409, 'The rubric no longer has this line.');
  const onLine = currentDecisions(store.decisionsOn(attempt.key), line);
  const outcome =
    request.action === 'comment' ? commented(request, onLine) : changed(request, onLine);
  if (!outcome) return;
  const { replaced, ...made } = outcome;
  // A decision is for all of a group for whom the same submission counts.
  const keys = attempt.group.filter((key) => store.row(key)?.attempt.hash === attempt.hash);
  const replaces = replaced.map(({ id }) => id);
  await store.decisions.add({ keys, line, by, at: new Date().toISOString(), replaces, ...made });
}

/** Undoes the tutor's latest step on the student that still stands, and gives what it had decided. */
export async function undo(store: MarksFolder, { attempt }: Row, by: string): Promise<Decision[]> {
  const live = inForce(store.decisionsOn(attempt.key));
  const replaced = new Set(live.flatMap(({ replaces }) => replaces));
  const own = live.filter((each) => each.by === by && !replaced.has(each.id));
  const last = own.at(-1);
  if (!last) throw new BadRequest(409, 'You have no decision on this student to undo.');
  const undone = last.step ? own.filter(({ step }) => step === last.step) : [last];
  for (const { keys, line, hash, id } of undone) {
    const made = { by, at: new Date().toISOString(), value: null, comment: '', replaces: [] };
    await store.decisions.add({ keys, line, hash, undoes: id, ...made });
  }
  return undone;
}
