import type { VNode } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ClassView } from '../api';
import { ClassPage } from './ClassPage';
import { filtered, NO_FILTER, partOf, type Filter } from './filter';
import { Help } from './Help';
import { useShortcuts } from './keys';
import { ask } from './server';
import { StudentPage } from './StudentPage';

const POLL_MS = 4000;

/** The class, kept up to date with what other tutors decide. */
function useClass(): { view?: ClassView; fault?: string; refresh: () => void } {
  const [view, setView] = useState<ClassView>();
  const [fault, setFault] = useState<string>();
  const revision = useRef(-1);
  const refresh = useCallback((): void => {
    ask<ClassView | null>('class', { since: String(revision.current) }).then(
      (newer) => {
        setFault(undefined);
        if (!newer || newer.revision < revision.current) return;
        revision.current = newer.revision;
        setView(newer);
      },
      (error: Error) => setFault(error.message),
    );
  }, []);
  useLayoutEffect(() => {
    refresh();
    const timer = setInterval(refresh, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return { view, fault, refresh };
}

/** The open student is in the address, so that Back and a reload work. */
function useOpenKey(): [string, (key: string) => void] {
  const inAddress = (): string => new URLSearchParams(location.hash.slice(1)).get('student') ?? '';
  const [key, setKey] = useState(inAddress);
  useEffect(() => addEventListener('popstate', () => setKey(inAddress())), []);
  const open = (student: string): void => {
    history.pushState(null, '', `#${student && new URLSearchParams({ student })}`);
    setKey(student);
  };
  return [key, open];
}

/** State that survives a reload of this tab. */
function useKept<Value>(name: string, first: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(
    () => JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? first,
  );
  const keep = (next: Value): void => {
    sessionStorage.setItem(name, JSON.stringify(next));
    setValue(next);
  };
  return [value, keep];
}

export function App(): VNode {
  const { view, fault, refresh } = useClass();
  const [openKey, open] = useOpenKey();
  const [filter, setFilter] = useKept<Filter>('filter', NO_FILTER);
  const [typedName, setTypedName] = useKept<string | null>('tutor', null);
  /** The table's order when a student was opened. It holds still while their marks change. */
  const [order, setOrder] = useKept<string[]>('order', []);
  /** It stays in sight when the tutor has gone on to another student. */
  const [unsaved, setUnsaved] = useState<string>();
  const lastKey = useRef('');
  lastKey.current = openKey || lastKey.current;
  const help = useRef<HTMLDialogElement>(null);
  const showHelp = (): void => help.current?.showModal();
  useShortcuts({ '?': showHelp });

  const alerts = [unsaved ?? fault, ...(view?.faults ?? [])].filter(Boolean).map((text) => (
    <p role="alert" class="banner">
      {text}
    </p>
  ));
  if (!view) return <main class="empty">{alerts}</main>;

  const tutor = typedName ?? view.tutor;
  const mine = partOf(view.students, filter);
  const finished = mine.filter(({ needs }) => needs.length === 0).length;
  const keysInTable = (): string[] => filtered(view.students, filter).map(({ key }) => key);
  return (
    <>
      <header class="top">
        <button class="plain brand" onClick={() => open('')}>
          Breaker review <bdi>{view.title}</bdi>
        </button>
        <label class="finished">
          <progress max={mine.length} value={finished} /> {finished} of {mine.length} finished
        </label>
        <label>
          Marking as{' '}
          <input
            size={12}
            maxLength={80}
            value={tutor}
            onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
            onKeyDown={({ key, currentTarget }) =>
              ['Enter', 'Escape'].includes(key) && currentTarget.blur()
            }
          />
        </label>
        <button onClick={showHelp}>
          Keys <kbd>?</kbd>
        </button>
      </header>
      {alerts}
      {view.students.some(({ key }) => key === openKey) ? (
        <StudentPage
          key={openKey}
          studentKey={openKey}
          order={order.includes(openKey) ? order : view.students.map(({ key }) => key)}
          {...{ view, tutor, open }}
          onSaved={(refusal) => (setUnsaved(refusal), refresh())}
        />
      ) : (
        <ClassPage
          {...{ view, filter, setFilter }}
          lastKey={lastKey.current}
          open={(key) => (setOrder(keysInTable()), open(key))}
        />
      )}
      <Help dialog={help} />
    </>
  );
}
