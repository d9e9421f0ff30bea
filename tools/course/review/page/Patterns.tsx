import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, formatNumber } from '../../../common/wording';
import type { ClassView } from '../api';
import { useKept } from './kept';
import { causesOfFails, tutorsMeans } from './tallies';

const MOST_CAUSES = 50;

interface Props {
  view: ClassView;
  /** The cause whose students the table shows. */
  picked?: string;
  pick: (cause?: string) => void;
}

function Means({ view }: Pick<Props, 'view'>): VNode | null {
  const columns = view.lines.flatMap((line, index) =>
    line.kind === 'hand' ? { ...line, means: tutorsMeans(view.students, index) } : [],
  );
  const tutors = [...new Set(columns.flatMap(({ means }) => [...means.keys()]))].sort();
  if (tutors.length === 0) return null;
  return (
    <div>
      <table>
        <caption>Each tutor’s mean, and how many they marked</caption>
        <tr>
          <td />
          {columns.map(({ id, title, max }) => (
            <th title={title}>
              {id} <small>of {max}</small>
            </th>
          ))}
        </tr>
        {tutors.map((tutor) => (
          <tr>
            <th scope="row">{tutor}</th>
            {columns.map(({ means }) => {
              const { mean = 0, count } = means.get(tutor) ?? {};
              return (
                <td>
                  {count ? formatNumber(mean) : '–'} {count && <small>({count})</small>}
                </td>
              );
            })}
          </tr>
        ))}
      </table>
    </div>
  );
}

/** What helps tutors to mark alike: the causes of the fails, and what each tutor gives. */
export function Patterns({ view, picked, pick }: Props): VNode {
  const [isOpen, setOpen] = useKept('patterns', true);
  const causes = useMemo(() => causesOfFails(view.students), [view]);
  return (
    <details
      class="patterns"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Fails by cause, and tutors’ means</summary>
      <div>
        <ul aria-label="Fails by cause">
          {causes.slice(0, MOST_CAUSES).map(({ cause, reason, lines, students }) => (
            <li>
              <button
                class="plain"
                title={reason}
                aria-pressed={cause === picked}
                onClick={() => pick(cause === picked ? undefined : cause)}
              >
                <span class="tag fail">{counted(students, 'student')}</span>{' '}
                <b>{lines.map((line) => view.lines[line]?.id).join(', ')}</b> {reason}
              </button>
            </li>
          ))}
          {causes.length === 0 && <li class="hint">No item has failed.</li>}
          {causes.length > MOST_CAUSES && (
            <li class="hint">There are {causes.length - MOST_CAUSES} rarer causes.</li>
          )}
        </ul>
        <Means view={view} />
      </div>
    </details>
  );
}
