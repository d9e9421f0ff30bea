import type { VNode } from 'preact';
import { counted } from '../../../common/wording';
import { describeDecision } from '../../grading/Entry';
import { EXTENSION_LINE } from '../../rubric/Rubric';
import type { StudentView } from '../api';
import { when } from './words';

interface Props {
  student: StudentView;
  /** Shows the files of the submission with this hash. */
  show: (hash: string) => void;
}

/** Every attempt and every decision, also those that were replaced or undone. */
export function History({ student, show }: Props): VNode {
  const { attempt, attempts, history, grade, rosterRows } = student;
  const decision = (made: StudentView['history'][number]): VNode => {
    const { by, value, comment, place, isPrivate } = made;
    const line = grade.lines.find(({ id }) => id === made.line);
    const isExtension = made.line === EXTENSION_LINE;
    const fate = made.fate ?? (made.line && !line && !isExtension && 'Not in the rubric');
    const topic = place ? `${place.path}:${place.line}` : isPrivate ? 'Private note' : made.line;
    const words = isExtension
      ? `${by} gave ${counted(value ?? 0, 'day')} more.`
      : value === null && !comment
        ? `${by} cleared it.`
        : describeDecision(line ?? { kind: 'hand', max: 1 }, made, attempt.hash);
    return (
      <li class={fate ? 'past' : ''}>
        <time>{when(made.at)}</time>
        <span>
          <b>{isExtension ? 'Extension' : topic}</b> {words}
          {fate && <span class="tag">{fate}</span>}
        </span>
      </li>
    );
  };
  return (
    <>
      <h2>Attempts</h2>
      <ul>
        {attempts.map(({ hash, receivedAt, passed }) => (
          <li>
            <time>{when(receivedAt)}</time>
            <span>
              The marker passed {passed} of its items. <code>{hash.slice(0, 12)}</code>{' '}
              {hash === attempt.hash ? (
                <span class="tag pass">Counts</span>
              ) : (
                <button class="link" onClick={() => show(hash)}>
                  Show its files
                </button>
              )}
            </span>
          </li>
        ))}
      </ul>
      <p class="hint">
        Breaker {attempt.markerVersion} marked the one that counts on {when(attempt.markedAt)}.
      </p>
      {rosterRows.map(({ status, handedInAt, isLocked }) => (
        <p class="hint">
          {status && `The grade sheet says “${status}”. `}
          {handedInAt && `It gives ${when(handedInAt)} as the time of the hand-in. `}
          {isLocked && 'The grade is locked there.'}
        </p>
      ))}
      <h2>Decisions</h2>
      {history.length === 0 ? (
        <p class="hint">Nobody has decided anything yet.</p>
      ) : (
        <ul>{history.map(decision)}</ul>
      )}
    </>
  );
}
