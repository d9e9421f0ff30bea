// The store as the review page shows it.
import { basename, resolve } from 'node:path';
import { itemsWith } from '../../marker/Result';
import { inForce } from '../grading/decisions';
import { isUnseenZero, type Grade, type GradeLine } from '../grading/Grade';
import { groupBy } from '../../common/lists';
import { returnsOf, returnsPlot } from '../reports/plot';
import type { Row, MarksFolder } from '../grading/MarksFolder';
import { NEEDS, type ClassView, type Need, type StudentSummary, type StudentView } from './api';

const MOST_COMMENTS = 2000;
const scoredLines = ({ lines }: Grade): GradeLine[] =>
  lines.filter(({ kind }) => kind !== 'overall');

function needsOf(grade: Grade): Need[] {
  return NEEDS.filter((need) =>
    need === 'zero'
      ? isUnseenZero(grade)
      : grade.lines.some((line) => (need === 'stale' ? line.isStale : line.state === need)),
  );
}

function summaryOf({ attempt, grade }: Row, place: number): StudentSummary {
  const { key, student, system, result } = attempt;
  return {
    key,
    place,
    name: system === 'plain' ? result.name : student.name,
    id: student.id,
    isLate: grade.isLate,
    score: grade.score,
    cells: scoredLines(grade).map(({ state, points, decisions }) => {
      return { state, points, isDecided: decisions.length > 0 };
    }),
    needs: needsOf(grade),
  };
}

function commentsOf(rows: Row[]): ClassView['comments'] {
  const made = rows
    .flatMap(({ grade }) => grade.lines.flatMap(({ decisions }) => decisions))
    .filter(({ comment }) => comment !== '');
  return groupBy(made, ({ line, comment }) => `${line}\0${comment}`)
    .map((same) => ({ line: same[0].line, text: same[0].comment, uses: same.length }))
    .sort((a, b) => b.uses - a.uses)
    .slice(0, MOST_COMMENTS);
}

export function classView(store: MarksFolder, tutor: string): ClassView {
  const { rows, revision, faults } = store;
  const { grade } = rows[0]!;
  const groups = groupBy(store.firstAttempts, ({ group }) => group[0]!);
  const places = new Map(
    groups.flatMap((members, place) => members.map(({ key }) => [key, place])),
  );
  return {
    revision,
    title: basename(resolve(store.folder)),
    tutor,
    maxScore: grade.maxScore,
    lines: scoredLines(grade).map(({ id, title, kind }) => ({ id, title, kind })),
    students: rows.map((row) => summaryOf(row, places.get(row.attempt.key)!)),
    comments: commentsOf(rows),
    faults,
  };
}

export function studentView(store: MarksFolder, { attempt, grade }: Row): StudentView {
  const { key, group, result } = attempt;
  const decisions = store.decisionsOn(key);
  const live = new Set(inForce(decisions));
  // One submission may have been marked several times.
  const submissions = groupBy(store.attemptsOf(key).toReversed(), ({ hash }) => hash);
  return {
    attempt,
    grade,
    partners: group.flatMap(
      (other) => (other !== key && store.row(other)?.attempt.student.name) || [],
    ),
    attempts: submissions.map(([{ id, hash, handedInAt, receivedAt, result: found }]) => {
      return {
        id,
        hash,
        receivedAt: handedInAt ?? receivedAt,
        passed: itemsWith(found, 'pass').length,
      };
    }),
    history: decisions
      .filter(({ undoes }) => undoes === undefined)
      .map((decision) => ({ ...decision, isUndone: !live.has(decision) }))
      .reverse(),
    plot: returnsOf(result).length > 0 ? returnsPlot(returnsOf(result)).text : undefined,
  };
}
