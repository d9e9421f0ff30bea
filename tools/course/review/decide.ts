// Turns what a tutor did on the page into a decision in the store.
import * as v from 'valibot';
import { BY_SHEET } from '../grading/decisions';
import type { GradeLine } from '../grading/Grade';
import { MOST_DAYS_LATE } from '../rubric/Rubric';
import type { Decision } from '../store/records';
import type { Row, MarksFolder } from '../grading/MarksFolder';
import type { DecisionRequest } from './api';
import { BadRequest } from './BadRequest';

const LONGEST_COMMENT = 5000;

const Tutor = v.pipe(v.string(), v.trim(), v.nonEmpty('Give your name first.'), v.maxLength(80));
const ABOUT = {
  key: v.string(),
  line: v.string(),
  by: Tutor,
  hash: v.string(),
  seen: v.array(v.string()),
};
export const DecisionRequestSchema: v.GenericSchema<unknown, DecisionRequest> = v.variant(
  'action',
  [
    v.object({ ...ABOUT, action: v.literal('score'), value: v.number() }),
    v.object({ ...ABOUT, action: v.literal('keep') }),
    v.object({
      ...ABOUT,
      action: v.literal('comment'),
      comment: v.pipe(
        v.string(),
        v.trim(),
        v.maxLength(LONGEST_COMMENT, `A comment may have ${LONGEST_COMMENT} characters.`),
      ),
    }),
  ],
);
export const UndoRequestSchema = v.object({ key: v.string(), by: Tutor });

type Outcome = Pick<Decision, 'value' | 'comment'> & { replaced: Decision[] };

/**
 * A tutor replaces their own decisions, the grade sheet's, and those on earlier attempts. A score that
 * differs from a colleague's is therefore a conflict, and a score given in sight of a conflict settles it.
 */
function outcomeOf(request: DecisionRequest, line: GradeLine): Outcome {
  const seen = line.decisions.filter(({ id }) => request.seen.includes(id));
  const own = line.decisions.filter(({ by }) => by === request.by);
  const stale = seen.filter(({ hash }) => hash !== request.hash);
  const valueOf = (some: Decision[]): number | null =>
    some.find(({ value }) => value !== null)?.value ?? null;
  const commentOf = (some: Decision[]): string =>
    [...new Set(some.map(({ comment }) => comment).filter(Boolean))].join('\n');

  if (request.action === 'comment')
    return { value: valueOf(own), comment: request.comment, replaced: own };
  if (request.action === 'keep') {
    if (stale.length === 0 || line.state === 'conflict')
      throw new BadRequest(409, 'Give this line a score.');
    return { value: valueOf(stale), comment: commentOf(stale), replaced: stale };
  }
  const most = { item: 1, hand: 1, late: MOST_DAYS_LATE, overall: -1 }[line.kind];
  if (!(request.value >= 0 && request.value <= most))
    throw new BadRequest(400, 'That score is out of range.');
  const isSettling = new Set(seen.flatMap(({ value }) => value ?? [])).size > 1;
  const outvoted = isSettling
    ? seen.filter(({ value }) => value !== null && value !== request.value)
    : [];
  return {
    value: request.value,
    comment: commentOf(own.filter((each) => !stale.includes(each) && !outvoted.includes(each))),
    replaced: [...own, ...stale, ...outvoted, ...seen.filter(({ by }) => by === BY_SHEET)],
  };
}

/** The student, and those of their group for whom the same submission counts. */
function sharing(store: MarksFolder, { attempt }: Row): string[] {
  return attempt.group.filter((key) => store.row(key)?.attempt.hash === attempt.hash);
}

export async function decide(
  store: MarksFolder,
  row: Row,
  request: DecisionRequest,
): Promise<void> {
  const line = row.grade.lines.find(({ id }) => id === request.line);
  if (!line) throw new BadRequest(409, 'The rubric no longer has this line.');
  const { value, comment, replaced } = outcomeOf(request, line);
  await store.decisions.add({
    keys: sharing(store, row),
    line: line.id,
    value,
    comment,
    by: request.by,
    at: new Date().toISOString(),
    hash: request.hash,
    replaces: [...new Set(replaced.map(({ id }) => id))],
  });
}

/** Undoes the tutor's latest decision on the student that still stands, and gives its line. */
export async function undo(
  store: MarksFolder,
  { attempt, grade }: Row,
  by: string,
): Promise<string> {
  const stands = new Set(grade.lines.flatMap(({ decisions }) => decisions));
  const last = store
    .decisionsOn(attempt.key)
    .findLast((decision) => decision.by === by && stands.has(decision));
  if (!last) throw new BadRequest(409, 'You have no decision on this student to undo.');
  const { keys, line, hash, id } = last;
  const at = new Date().toISOString();
  await store.decisions.add({
    keys,
    line,
    value: null,
    comment: '',
    by,
    at,
    hash,
    replaces: [],
    undoes: id,
  });
  return line;
}
