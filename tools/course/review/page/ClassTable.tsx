import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../common/wording';
import type { ClassView, StudentSummary } from '../api';
import { keepInView } from './keys';
import { NEED_WORDS, SIGNS } from './words';

/** Rows are added as the tutor nears them, so that a class of thousands opens at once. */
const BATCH = 80;

interface Props {
  view: ClassView;
  students: StudentSummary[];
  selected: number;
  open: (key: string) => void;
}

export function ClassTable({ view, students, selected, open }: Props): VNode {
  const [scrolledTo, setScrolledTo] = useState(0);
  // The page opens at its top, where the questions for the whole class are.
  const hasMoved = useRef(false);
  hasMoved.current ||= selected > 0;
  const shown = Math.max(scrolledTo, selected) + BATCH;
  const showMore = ({ scrollTop, clientHeight, scrollHeight }: Element): void => {
    if (scrollTop + 2 * clientHeight > scrollHeight && shown < students.length)
      setScrolledTo(shown);
  };
  const row = (
    { key, name, id, lateness, hasNote, cells, score, needs, holds }: StudentSummary,
    index: number,
  ): VNode => (
    <tr
      key={key}
      ref={index === selected && hasMoved.current ? keepInView : undefined}
      aria-current={index === selected}
      onClick={() => open(key)}
    >
      <th scope="row">
        <button class="plain">
          <bdi>{name}</bdi>
        </button>{' '}
        {id !== name && (
          <small>
            <bdi>{id}</bdi>
          </small>
        )}
        {lateness && <span class="tag">{lateness}</span>}
        {hasNote && <span class="tag">Note</span>}
      </th>
      <td class="needs">
        {needs.map((need) => (
          <span class={`tag ${need}`} title={need === 'held' ? holds[0]?.reason : undefined}>
            {NEED_WORDS[need]}
          </span>
        ))}
        {needs.length === 0 && <small>Finished</small>}
      </td>
      {cells.map(({ state, points, given }, line) => {
        const { kind, title } = view.lines[line]!;
        const isNumber =
          state === 'partial' ||
          (kind === 'hand' && ['pass', 'fail'].includes(state)) ||
          points < 0;
        return (
          <td title={`${title}: ${state}${given ? ', by a tutor' : ''}`}>
            <span class={`sign ${state} ${given ? 'decided' : ''}`}>
              {isNumber ? formatNumber(points) : state !== 'none' && SIGNS[state]}
            </span>
          </td>
        );
      })}
      <td class={needs.length > 0 ? 'score open' : 'score'}>{formatNumber(score)}</td>
    </tr>
  );
  return (
    <div class="table" onScroll={({ currentTarget }) => showMore(currentTarget)}>
      <table>
        <thead>
          <tr>
            <th>Student</th>
            <th class="needs">Needs</th>
            {view.lines.map(({ id, title }) => (
              <th title={title}>{id}</th>
            ))}
            <th class="score">of {view.maxScore}</th>
          </tr>
        </thead>
        <tbody>{students.slice(0, shown).map(row)}</tbody>
      </table>
      {students.length === 0 && <p class="empty">No student matches.</p>}
    </div>
  );
}
