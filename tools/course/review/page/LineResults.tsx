import type { VNode } from 'preact';
import { formatNumber } from '../../../common/wording';
import type { LineState } from '../../grading/Grade';
import type { ClassView } from '../api';
import type { Filter } from './filter';

const STATES: LineState[] = ['pass', 'partial', 'fail', 'conflict', 'unsure', 'unmarked'];

/** How the class did on each line. A part of a bar shows its students in the table. */
export function LineResults({
  view,
  pick,
}: {
  view: ClassView;
  pick: (cell: Filter['cell']) => void;
}): VNode {
  const { students, lines, maxScore } = view;
  const mean = students.reduce((sum, { score }) => sum + score, 0) / students.length;
  const result = ({ id, title, kind }: ClassView['lines'][number], index: number): VNode => {
    const count = (state: LineState): number =>
      students.filter(({ cells }) => cells[index]!.state === state).length;
    const open = count('unsure') + count('unmarked') + count('conflict');
    return (
      <li title={title}>
        <span class="name">{id}</span>
        <span class="bar">
          {STATES.filter(count).map((state) => {
            const label = `${id}: ${count(state)} ${state}`;
            const grow = { flexGrow: count(state) };
            return (
              <button
                class={state}
                style={grow}
                title={label}
                aria-label={label}
                onClick={() => pick({ index, state })}
              />
            );
          })}
        </span>
        <small>
          {kind === 'hand'
            ? `${students.length - open} marked`
            : kind === 'late'
              ? `${count('fail')} late`
              : `${Math.round((100 * count('pass')) / students.length)}% pass`}
        </small>
      </li>
    );
  };
  return (
    <section class="results" aria-label="How the class did">
      <p>
        <b>{formatNumber(mean, 1)}</b> of {maxScore}
        <small>mean so far</small>
      </p>
      <ul>{lines.map(result)}</ul>
    </section>
  );
}
