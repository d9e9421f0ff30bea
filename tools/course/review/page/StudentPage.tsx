import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { formatNumber } from '../../../common/wording';
import type { Grade } from '../../grading/Grade';
import type { Need, StudentSummary } from '../api';
import { Holds } from './Holds';
import { useShortcuts } from './keys';
import { Lines } from './Lines';
import { PrivateNotes } from './PrivateNotes';
import { SessionContext } from './session';
import { Tabs } from './Tabs';
import { useStudent } from './useStudent';

interface Props {
  summary: StudentSummary;
  /** The keys of the students to go through. */
  order: string[];
}

/** The first line that awaits a person, or else the first that failed. */
function firstLine({ lines, awaiting }: Grade): string {
  return awaiting[0] ?? (lines.find(({ state }) => state === 'fail') ?? lines[0]!).id;
}

/** A question for the whole class is answered once, and not on each student's page. */
const needsVisit = ({ needs, holds }: StudentSummary): boolean =>
  needs.some((need) => need !== 'held') || holds.some(({ isForClass }) => !isForClass);

function whatIsLeft({ awaiting, holds }: Grade, needs: Need[]): string {
  if (awaiting.length > 0) return `${awaiting.length} still to decide`;
  if (holds.length > 0) return 'Marked, but held';
  return needs.includes('zero') ? 'If this zero is right, fail any line' : 'Every line is marked';
}

export function StudentPage({ summary, order }: Props): VNode {
  const { view, go } = useContext(SessionContext);
  const student = useStudent(summary);
  // The history's entry keeps the line, so that a reload comes back to it.
  const [lineId, setLineId] = useState<string | undefined>(history.state?.line);
  const select = (line: string): void => (history.replaceState({ line }, ''), setLineId(line));

  const open = (key?: string): void => go(key ? { student: key } : {});
  const place = order.indexOf(summary.key);
  const waiting = new Set(view.students.filter(needsVisit).map(({ key }) => key));
  const nextWaiting = [...order.slice(place + 1), ...order.slice(0, place)].find((key) =>
    waiting.has(key),
  );
  const goOn = (): void => open(nextWaiting);
  const step = (by: number): void => void (order[place + by] && open(order[place + by]));
  const undoLast = async (): Promise<void> => {
    const undone = await student?.undo();
    // A tutor who has moved on meanwhile is about to score the line that they moved to.
    if (undone && history.state?.line === lineId) select(undone);
  };
  useShortcuts({ n: goOn, N: () => step(1), b: () => step(-1), u: undoLast, Escape: () => open() });
  if (!student) return <main class="student" />;

  const { grade, partners, attempts, status } = student;
  if (lineId === undefined) select(firstLine(grade));
  const line = grade.lines.find(({ id }) => id === (lineId ?? firstLine(grade))) ?? grade.lines[0]!;
  const { name, id, needs, lateness } = summary;
  return (
    <main class="student">
      <header>
        <button onClick={() => open()}>
          Class <kbd>Esc</kbd>
        </button>
        <h1>
          <bdi>{name}</bdi>{' '}
          {id !== name && (
            <small>
              <bdi>{id}</bdi>
            </small>
          )}
          {lateness && <span class="tag">{lateness}</span>}
          {attempts.length > 1 && <span class="tag">{attempts.length} attempts</span>}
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
        <Holds students={[summary]} />
        <Lines {...{ student, line, select }} />
        {student.isPenalisedElsewhere && lateness && (
          <p class="notes hint">The course system takes off its own late penalty.</p>
        )}
        <PrivateNotes student={student} />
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
