import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ClassView } from '../api';
import { allDrafts, sendDraft, type Draft } from './drafts';
import { ask, inOrder, RECONNECTED } from './server';

const POLL_MS = 2000;

export interface LiveClass {
  view?: ClassView;
  /** Why the server cannot be reached. */
  fault?: string;
  /** The comments that the server has not taken. */
  unsaved: Draft[];
  refresh: () => Promise<void>;
}

function updated(view: ClassView | undefined, news: ClassView): ClassView {
  if (!view || news.isWhole) return news;
  const changed = new Map(news.students.map((student) => [student.key, student]));
  return { ...news, students: view.students.map((each) => changed.get(each.key) ?? each) };
}

/** The class, kept up to date with what other tutors decide. */
export function useClass(): LiveClass {
  const [state, setState] = useState<Omit<LiveClass, 'refresh'>>({ unsaved: [] });
  const latest = useRef(state);
  const refresh = useCallback(
    () =>
      inOrder(async () => {
        const before = latest.current;
        let { view } = before;
        let fault: string | undefined;
        try {
          const news = await ask<ClassView | null>('class', { since: view?.version ?? '' });
          if (news) view = updated(view, news);
          if (before.fault) dispatchEvent(new Event(RECONNECTED));
        } catch (error) {
          fault = (error as Error).message;
        }
        const unsaved = allDrafts().filter((draft) => draft.fault);
        const isQuiet = unsaved.length + before.unsaved.length === 0;
        if (view !== before.view || fault !== before.fault || !isQuiet)
          setState((latest.current = { view, fault, unsaved }));
      }),
    [],
  );
  useLayoutEffect(() => {
    const poll = async (drafts: Draft[]): Promise<void> => {
      await Promise.all(drafts.map(sendDraft));
      await refresh();
      setTimeout(() => poll(allDrafts().filter(({ fault }) => fault)), POLL_MS);
    };
    void poll(allDrafts());
  }, []);
  return { ...state, refresh };
}
