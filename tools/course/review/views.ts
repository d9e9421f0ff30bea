// A student as the review page shows them.
import { renderToString } from 'preact-render-to-string';
import { groupBy } from '../../common/lists';
import { itemsWith } from '../../marker/Result';
import { inForce, currentDecisions } from '../grading/decisions';
import { describeValue, scoredLines } from '../grading/Entry';
import { isUnseenZero, type Grade } from '../grading/Grade';
import type { MarksFolder, Row } from '../grading/MarksFolder';
import type { Decision } from '../store/records';
import {
  commentOf,
  NEEDS,
  type Cell,
  type Need,
  type StudentSummary,
  type StudentView,
} from './api';

function needsOf(grade: Grade): Need[] {
  const needs = grade.lines
    .filter(({ awaitsPerson }) => awaitsPerson)
    .flatMap(({ kind, state, isStale }) => [
      kind === 'item' && state === 'unmarked' ? 'unplayed' : state,
      isStale && 'stale',
    ]);
  needs.push(grade.holds.length > 0 && 'held', isUnseenZero(grade) && 'zero');
  return NEEDS.filter((need) => needs.includes(need));
}

function cellOf({ lines, holds }: Grade, id: string): Cell {
  const line = lines.find((each) => each.id === id);
  // What holds the grade may yet show that the work was late.
  const isInDoubt = line?.kind === 'late' && line.value === 0 && holds.length > 0;
  if (!line || isInDoubt) return { state: 'none', points: 0 };
  const { kind, state, points, max, finding, decisions } = line;
  const given = decisions.flatMap(({ by, value }) =>
    value === null ? [] : { by, points: value * max },
  );
  const reason = finding?.verdict === 'fail' ? finding.reason : commentOf(decisions);
  return {
    state,
    points,
    given: given.length > 0 ? given : undefined,
    reason: kind === 'item' && state === 'fail' ? reason || 'A tutor failed it.' : undefined,
  };
}

function latenessOf({ lines, isLate }: Grade): string | undefined {
  const line = lines.find(({ kind }) => kind === 'late');
  if (line?.perDay && line.value) return describeValue(line, line.value);
  return isLate ? 'Late' : line?.found ? 'Late, excused' : undefined;
}

/** The comments on code and the private notes that stand. */
const remarksOn = (decisions: Decision[]): Decision[] =>
  currentDecisions(decisions, '').filter(({ comment }) => comment !== '');

export function summaryOf(store: MarksFolder, row: Row, place: number): StudentSummary {
  const { attempt, grade } = row;
  const { key, student, system, result } = attempt;
  const remarks = remarksOn(store.decisionsOn(key));
  return {
    key,
    place,
    name: system === 'plain' ? result.name : student.name,
    id: student.id,
    lateness: latenessOf(grade),
    hasNote: remarks.some(({ isPrivate }) => isPrivate),
    score: grade.score,
    cells: scoredLines(store.rubric).map(({ id }) => cellOf(grade, id)),
    needs: needsOf(grade),
    holds: grade.holds,
    settled: row.standing.settled,
    comments: [...grade.lines.flatMap(({ decisions }) => decisions), ...remarks]
      .filter(({ comment, isPrivate }) => comment !== '' && !isPrivate)
      .map(({ line, comment }) => ({ line, text: comment })),
  };
}

export function studentView(store: MarksFolder, row: Row): StudentView {
  const { attempt, grade } = row;
  const { key, group, result } = attempt;
  const decisions = store.decisionsOn(key);
  const live = inForce(decisions);
  const replaced = new Set(live.flatMap(({ replaces }) => replaces));
  const fateOf = (decision: Decision): StudentView['history'][number]['fate'] =>
    !live.includes(decision) ? 'Undone' : replaced.has(decision.id) ? 'Replaced' : undefined;
  // One submission may have been marked several times.
  const submissions = groupBy(store.attemptsOf(key).toReversed(), ({ hash }) => hash);
  const figure = store.assignment.figure?.(result.details);
  return {
    attempt,
    grade,
    isPenalisedElsewhere: row.standing.isPenalisedElsewhere,
    rosterRows: row.standing.rosterRows,
    partners: group.flatMap(
      (other) => (other !== key && store.row(other)?.attempt.student.name) || [],
    ),
    attempts: submissions.map(([{ id, hash, handedInAt, receivedAt, result: found }]) => {
      const passed = itemsWith(found, 'pass').length;
      return { id, hash, receivedAt: handedInAt ?? receivedAt, passed };
    }),
    remarks: remarksOn(decisions),
    history: decisions
      .filter(({ undoes }) => undoes === undefined)
      .map((decision) => ({ ...decision, fate: fateOf(decision) }))
      .reverse(),
    figure: figure && { ...figure, svg: renderToString(figure.svg) },
  };
}
