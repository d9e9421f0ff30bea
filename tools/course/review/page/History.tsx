import type { VNode } from 'preact';
import { describeDecision } from '../../grading/Entry';
import type { StudentView } from '../api';
import { when } from './words';

/** Every attempt and every decision, also those that were replaced or undone. */
export function History({
  student,
  show,
}: {
  student: StudentView;
  show: (attempt: string) => void;
}): VNode {
  const { attempt, attempts, history, grade } = student;
  const decision = (made: StudentView['history'][number]): VNode => {
    const line = grade.lines.find(({ id }) => id === made.line);
    const stands = line?.decisions.some(({ id }) => id === made.id);
    const fate = made.isUndone ? 'Undone' : !line ? 'Not in the rubric' : !stands && 'Replaced';
    return (
      <li class={fate ? 'past' : ''}>
        <time>{when(made.at)}</time>
        <span>
          <b>{made.line}</b>{' '}
          {describeDecision(line ?? { kind: 'hand', max: 1 }, made, attempt.hash)}
          {fate && <span class="tag">{fate}</span>}
        </span>
      </li>
    );
  };
  return (
    <>
      <h2>Attempts</h2>
      <ul>
        {attempts.map(({ id, hash, receivedAt, passed }, index) => (
          <li>
            <time>{when(receivedAt)}</time>
            <span>
              The marker passed {passed} of its items. <code>{hash.slice(0, 12)}</code>{' '}
              {index === 0 ? (
                <span class="tag pass">Counts</span>
              ) : (
                <button class="link" onClick={() => show(id)}>
                  Show its files
                </button>
              )}
            </span>
          </li>
        ))}
      </ul>
      <p class="hint">
        Breaker {attempt.markerVersion} marked the latest on {when(attempt.markedAt)}.
      </p>
      <h2>Decisions</h2>
      {history.length === 0 ? (
        <p class="hint">Nobody has decided anything yet.</p>
      ) : (
        <ul>{history.map(decision)}</ul>
      )}
    </>
  );
}
