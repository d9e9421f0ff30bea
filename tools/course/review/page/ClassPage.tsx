import type { VNode } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../common/numbers';
import { NEEDS } from '../api';
import { ClassTable } from './ClassTable';
import { filtered, isOfKind, partOf, type Filter, type Kind } from './filter';
import { Holds } from './Holds';
import { listKeys, useShortcuts } from './keys';
import { LineResults } from './LineResults';
import { Patterns } from './Patterns';
import { SessionContext } from './session';
import { NEED_WORDS } from './words';

const KINDS: Kind[] = ['all', 'waiting', ...NEEDS, 'late', 'noted', 'done'];
const KIND_WORDS = {
  ...NEED_WORDS,
  all: 'All',
  waiting: 'Needs a person',
  late: 'Late',
  noted: 'Private note',
  done: 'Finished',
};
const MOST_TUTORS = 12;

interface Props {
  filter: Filter;
  setFilter: (filter: Filter) => void;
  /** The student who was open last. */
  lastKey: string;
  open: (key: string) => void;
}

function Split({ filter, setFilter }: Pick<Props, 'filter' | 'setFilter'>): VNode {
  const { parts, part } = filter;
  const options = (count: number, first: number): VNode[] =>
    Array.from({ length: count }, (_, index) => <option value={index + first}>{index + 1}</option>);
  return (
    <span class="split">
      <label>
        Tutors{' '}
        <select
          value={parts}
          onChange={({ currentTarget }) =>
            setFilter({ ...filter, parts: Number(currentTarget.value), part: 0 })
          }
        >
          {options(MOST_TUTORS, 1)}
        </select>
      </label>
      {parts > 1 && (
        <label>
          My part{' '}
          <select
            value={part}
            onChange={({ currentTarget }) =>
              setFilter({ ...filter, part: Number(currentTarget.value) })
            }
          >
            {options(parts, 0)}
          </select>
        </label>
      )}
    </span>
  );
}

export function ClassPage({ filter, setFilter, lastKey, open }: Props): VNode {
  const { view } = useContext(SessionContext);
  const students = useMemo(() => filtered(view.students, filter), [view, filter]);
  // A student who has just been finished has sunk down the table, and the work goes on at its top.
  const [selectedKey, select] = useState(() =>
    students.some(({ key, needs }) => key === lastKey && needs.length === 0) ? '' : lastKey,
  );
  const selected = Math.max(
    0,
    students.findIndex(({ key }) => key === selectedKey),
  );
  const search = useRef<HTMLInputElement>(null);
  const move = (step: number): void => {
    (document.activeElement as HTMLElement | null)?.blur();
    select(students[clamp(selected + step, 0, students.length - 1)]?.key ?? '');
  };
  const openSelected = (): void => students[selected] && open(students[selected].key);
  useShortcuts({ ...listKeys(move), '/': () => search.current?.select(), Enter: openSelected });

  const mine = partOf(view.students, filter);
  const chip = (kind: Kind): VNode | false => {
    const count = mine.filter((student) => isOfKind(student, kind)).length;
    const isOn = filter.kind === kind;
    return (
      (count > 0 || isOn) && (
        <button class="chip" aria-pressed={isOn} onClick={() => setFilter({ ...filter, kind })}>
          {KIND_WORDS[kind]} <b>{count}</b>
        </button>
      )
    );
  };
  const { cell, cause } = filter;
  const forClass = view.students.map(({ key, holds, settled }) => ({
    key,
    name: 'the class',
    holds: holds.filter(({ isForClass }) => isForClass),
    settled: settled.filter(({ isForClass }) => isForClass),
  }));
  return (
    <main class="class">
      <Holds students={forClass} />
      <LineResults view={view} pick={(picked) => setFilter({ ...filter, cell: picked })} />
      <Patterns
        view={view}
        picked={cause}
        pick={(picked) => setFilter({ ...filter, cause: picked })}
      />
      <div class="filters">
        <input
          ref={search}
          type="search"
          aria-label="Search"
          placeholder="Search by name or id ( / )"
          value={filter.search}
          onInput={({ currentTarget }) => setFilter({ ...filter, search: currentTarget.value })}
          onKeyDown={({ key }) => {
            if (key === 'Enter') openSelected();
            if (key === 'ArrowDown' || key === 'Escape') move(0);
          }}
        />
        {KINDS.map(chip)}
        {cell && (
          <button
            class="chip"
            aria-pressed
            onClick={() => setFilter({ ...filter, cell: undefined })}
          >
            {view.lines[cell.index]?.id}: {cell.state} ✕
          </button>
        )}
        {cause && (
          <button
            class="chip"
            aria-pressed
            onClick={() => setFilter({ ...filter, cause: undefined })}
          >
            One cause ✕
          </button>
        )}
        <Split {...{ filter, setFilter }} />
      </div>
      <ClassTable {...{ view, students, selected, open }} />
    </main>
  );
}
