import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../common/wording';
import type { Grade } from '../../grading/Grade';
import type { ClassView, Need, StudentView } from '../api';
import { useShortcuts } from './keys';
import { Lines } from './Lines';
import { Tabs } from './Tabs';
import { useStudent } from './useStudent';

interface Props {
  view: ClassView;
  studentKey: string;
  /** The keys of the students to go through. */
  order: string[];
  tutor: string;
  open: (key: string) => void;
  onSaved: (fault?: string) => void;
}

/** The first line that awaits a person, or else the first that failed. */
function firstLine({ grade }: StudentView): string {
  const failed = grade.lines.find(({ state }) => state === 'fail');
  return grade.awaiting[0] ?? (failed ?? grade.lines[0]!).id;
}

function whatIsLeft({ awaiting }: Grade, needs: Need[]): string {
  if (awaiting.length > 0) return `${awaiting.length} still to decide`;
  return needs.includes('zero') ? 'If this zero is right, fail any line' : 'Every line is marked';
}

export function StudentPage({ view, studentKey, order, tutor, open, onSaved }: Props): VNode {
  const { revision, students, comments } = view;
  const { student, status, decide, undo } = useStudent({
    key: studentKey,
    by: tutor,
    revision,
    onSaved,
  });
  const [lineId, select] = useState<string>();

  const place = order.indexOf(studentKey);
  const waiting = new Set(students.flatMap(({ key, needs }) => (needs.length > 0 ? key : [])));
  const nextWaiting = [...order.slice(place + 1), ...order.slice(0, place)].find((key) =>
    waiting.has(key),
  );
  const goOn = (): void => open(nextWaiting ?? '');
  const step = (by: number): void => void (order[place + by] && open(order[place + by]!));
  const undoLast = (): void => void undo().then((line) => line && select(line));
  useShortcuts({
    n: goOn,
    N: () => step(1),
    b: () => step(-1),
    u: undoLast,
    Escape: () => open(''),
  });
  if (!student) return <main class="student" />;

  if (lineId === undefined) select(firstLine(student));
  const { attempt, grade, partners, attempts } = student;
  const line =
    grade.lines.find(({ id }) => id === (lineId ?? firstLine(student))) ?? grade.lines[0]!;
  const { name, id, needs } = students.find(({ key }) => key === studentKey)!;
  return (
    <main class="student">
      <header>
        <button onClick={() => open('')}>
          Class <kbd>Esc</kbd>
        </button>
        <h1>
          <bdi>{name}</bdi>{' '}
          {id !== name && (
            <small>
              <bdi>{id}</bdi>
            </small>
          )}
          {grade.isLate && <span class="tag">Late</span>}
          {attempts.length > 1 && <span class="tag">Attempt {attempts.length}</span>}
          {partners.length > 0 && (
            <small>
              with <bdi>{partners.join(', ')}</bdi>
            </small>
          )}
        </h1>
        <span role="status">{status}</span>
        <button onClick={undoLast}>
          Undo <kbd>u</kbd>
        </button>
        <nav aria-label="Students">
          <button aria-label="Previous student" disabled={place === 0} onClick={() => step(-1)}>
            ‹
          </button>
          <small>
            {place + 1} of {order.length}
          </small>
          <button
            aria-label="Next student"
            disabled={place === order.length - 1}
            onClick={() => step(1)}
          >
            ›
          </button>
          <button class={grade.awaiting.length === 0 ? 'primary' : ''} onClick={goOn}>
            {nextWaiting ? 'Next to mark' : 'Back to the class'} <kbd>n</kbd>
          </button>
        </nav>
      </header>
      <section class="marks" aria-label="Marks">
        <Lines {...{ attempt, grade, line, select, decide, comments, tutor }} />
        <p class="total">
          <span>{whatIsLeft(grade, needs)}</span>
          <output aria-label="Total" aria-live="off">
            <b>{formatNumber(grade.score)}</b> of {grade.maxScore}
          </output>
        </p>
      </section>
      <Tabs {...{ student, line }} />
    </main>
  );
}
