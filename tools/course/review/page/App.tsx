import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ClassPage } from './ClassPage';
import { CopiesPage } from './CopiesPage';
import { dropDraft } from './drafts';
import { filtered, NO_FILTER, partOf, type Filter } from './filter';
import { Help } from './Help';
import { useKept, useRoute } from './kept';
import { useShortcuts } from './keys';
import { inOrder, send } from './server';
import { SessionContext, type Session } from './session';
import { StudentPage } from './StudentPage';
import { useClass } from './useClass';

export function App(): VNode {
  const { view, fault, unsaved, refresh } = useClass();
  const [route, go] = useRoute();
  const [filter, setFilter] = useKept<Filter>('filter', NO_FILTER);
  const [typedName, setTypedName] = useKept<string | null>('tutor', null);
  /** The table's order when a student was opened. It holds still while their marks change. */
  const [order, setOrder] = useKept<string[]>('order', []);
  /** It stays in sight when the tutor has gone on to another student. */
  const [refusal, setRefusal] = useState<string>();
  /** A server that is started again under another name does not change who marks in this tab. */
  const firstName = useRef<string>();
  firstName.current ??= view?.tutor;
  const lastKey = useRef('');
  lastKey.current = route.student ?? lastKey.current;
  const help = useRef<HTMLDialogElement>(null);
  const showHelp = (): void => help.current?.showModal();
  const showCopies = (): void => go({ copies: 'all' });
  useShortcuts({ '?': showHelp, c: route.student ? undefined : showCopies });

  const alerts = (
    <div role="alert" class="banner">
      {[refusal, fault, ...(view?.faults ?? [])].map((text) => text && <p>{text}</p>)}
      {unsaved.map((draft) => (
        <p>
          {draft.label} is not saved yet, and this browser keeps it: “{draft.request.comment}”{' '}
          {draft.fault !== fault && draft.fault}{' '}
          <button onClick={() => confirm('Discard these words?') && (dropDraft(draft), refresh())}>
            Discard
          </button>
        </p>
      ))}
    </div>
  );
  if (!view) return <main class="empty">{alerts}</main>;

  const tutor = typedName?.trim() || firstName.current!;
  const change: Session['change'] = async (kind, body, what) => {
    try {
      const answer = await inOrder(() => send<never>(kind, { ...body, by: tutor }));
      setRefusal(undefined);
      return answer;
    } catch (error) {
      const { message } = error as Error;
      setRefusal(`Nothing was saved for ${what}. ${message === fault ? '' : message}`);
      return undefined;
    } finally {
      void refresh();
    }
  };
  const page = (): VNode => {
    if (route.copies) return <CopiesPage chosen={route.copies} />;
    const student = view.students.find(({ key }) => key === route.student);
    if (student) {
      const keys = order.includes(student.key) ? order : view.students.map(({ key }) => key);
      return <StudentPage key={student.key} summary={student} order={keys} />;
    }
    const open = (key: string): void => {
      setOrder(filtered(view.students, filter).map((each) => each.key));
      go({ student: key });
    };
    return <ClassPage {...{ filter, setFilter, open }} lastKey={lastKey.current} />;
  };
  const mine = partOf(view.students, filter);
  const finished = mine.filter(({ needs }) => needs.length === 0).length;
  return (
    <SessionContext.Provider value={{ view, tutor, go, refresh, change }}>
      <header class="top">
        <button class="plain brand" onClick={() => go({})}>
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
            placeholder={firstName.current}
            value={typedName ?? tutor}
            onInput={({ currentTarget }) => setTypedName(currentTarget.value)}
            onKeyDown={({ key, currentTarget }) =>
              ['Enter', 'Escape'].includes(key) && currentTarget.blur()
            }
          />
        </label>
        <button onClick={showCopies}>Copies</button>
        <button onClick={showHelp}>
          Keys <kbd>?</kbd>
        </button>
      </header>
      {alerts}
      {page()}
      <Help dialog={help} />
    </SessionContext.Provider>
  );
}
