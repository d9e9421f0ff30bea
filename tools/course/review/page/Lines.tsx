import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../marker/driver/geometry';
import { formatNumber } from '../../../common/wording';
import type { Grade, GradeLine } from '../../grading/Grade';
import { describeDecision } from '../../grading/Entry';
import type { MarkedAttempt } from '../../store/records';
import type { ClassView } from '../api';
import { CommentBox } from './CommentBox';
import { keepInView, listKeys, useShortcuts, type Shortcuts } from './keys';
import { PointsBox } from './PointsBox';
import type { Student } from './useStudent';
import { SIGNS, when } from './words';

interface Props {
  attempt: MarkedAttempt;
  grade: Grade;
  line: GradeLine;
  select: (id: string) => void;
  decide: Student['decide'];
  comments: ClassView['comments'];
  tutor: string;
}

type Choice = [key: string, label: string, value: number];
const CHOICES: Record<GradeLine['kind'], Choice[]> = {
  item: [
    ['p', 'Pass', 1],
    ['h', 'Half', 0.5],
    ['f', 'Fail', 0],
  ],
  hand: [
    ['p', 'Full', 1],
    ['h', 'Half', 0.5],
    ['f', 'None', 0],
  ],
  late: [
    ['p', 'No penalty', 0],
    ['f', 'Late', 1],
  ],
  overall: [],
};

function pointsOf({ kind, value, points, max }: GradeLine): string {
  if (kind === 'overall') return '';
  const given = value === null ? '–' : formatNumber(points);
  return kind === 'late' ? given : `${given} / ${max}`;
}

/** The student's lines. The selected one has the controls, and takes the keys. */
export function Lines({ attempt, grade, line, select, decide, comments, tutor }: Props): VNode {
  const { lines } = grade;
  const index = lines.indexOf(line);
  const [editing, setEditing] = useState<{ id: string; box: 'comment' | 'points' }>();
  const box = editing?.id === line.id && editing.box;
  const close = (): void => setEditing(undefined);

  const advance = (): void => {
    const next = [...lines.slice(index + 1), ...lines.slice(0, index)].find(
      (each) => each.awaitsPerson,
    );
    if (next) select(next.id);
  };
  const score = (value: number): void => {
    void decide(line, { action: 'score', value });
    // Lost points usually get a comment, so the selection stays for one.
    if (value === CHOICES[line.kind][0]![2]) advance();
  };
  const actions: [key: string, label: string, run: () => void][] = CHOICES[line.kind].map(
    ([key, label, value]) => [key, label, () => score(value)],
  );
  if (line.max > 0 || line.perDay) {
    actions.push([
      's',
      line.kind === 'late' ? 'Days' : 'Points',
      () => setEditing({ id: line.id, box: 'points' }),
    ]);
  }
  actions.push(['c', 'Comment', () => setEditing({ id: line.id, box: 'comment' })]);
  const undecided = lines
    .filter(({ state }) => state === 'unsure' || state === 'unmarked')
    .filter(({ kind }) => kind !== 'late');
  if (attempt.result.page === null && undecided.length > 1) {
    const giveNone = (): void =>
      undecided.forEach((each) => void decide(each, { action: 'score', value: 0 }));
    actions.push(['F', 'No game: none for every open line', giveNone]);
  }
  if (line.isStale && line.state !== 'conflict') {
    actions.unshift(['y', 'Keep', () => (void decide(line, { action: 'keep' }), advance())]);
  }
  const shortcuts: Shortcuts = Object.fromEntries(actions.map(([key, , run]) => [key, run]));
  useShortcuts({
    ...listKeys((step) => select(lines[clamp(index + step, 0, lines.length - 1)]!.id)),
    ...shortcuts,
  });

  const controls = (
    <div class="controls">
      {line.state === 'conflict' && (
        <p class="notice">Tutors disagree. The score that you give now settles it.</p>
      )}
      {line.isStale && (
        <p class="notice">This was decided on an earlier attempt. Keep it, or score it again.</p>
      )}
      {box === 'comment' ? (
        <CommentBox
          draftName={`${attempt.key} ${line.id}`}
          first={line.decisions.findLast(({ by }) => by === tutor.trim())?.comment ?? ''}
          earlier={comments.toSorted(
            (a, b) => Number(b.line === line.id) - Number(a.line === line.id),
          )}
          save={(comment) => (close(), decide(line, { action: 'comment', comment }).then(Boolean))}
          cancel={close}
        />
      ) : box === 'points' ? (
        <PointsBox line={line} save={(value) => (close(), score(value))} cancel={close} />
      ) : (
        actions.map(([key, label, run]) => (
          <button onClick={run}>
            {label} <kbd>{key}</kbd>
          </button>
        ))
      )}
    </div>
  );
  const item = (each: GradeLine): VNode => (
    <li
      key={each.id}
      ref={each === line ? (element) => keepInView(element) : undefined}
      aria-current={each === line}
    >
      <button class="plain line" onClick={() => select(each.id)}>
        <span class={`sign ${each.state}`} role="img" aria-label={each.state}>
          {SIGNS[each.state]}
        </span>
        <span class="title">{each.title}</span>
        {each.isStale && <span class="tag stale">Earlier attempt</span>}
        <span class="points">{pointsOf(each)}</span>
      </button>
      {each.decisions.map((decision) => (
        <p class="decision">
          {describeDecision(each, decision, attempt.hash)} <small>{when(decision.at)}</small>
        </p>
      ))}
      {each === line && controls}
    </li>
  );
  return <ol class="lines">{lines.map(item)}</ol>;
}
