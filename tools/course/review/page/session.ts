import { createContext } from 'preact';
import type { ClassView } from '../api';
import type { Route } from './kept';

/** What every part of the page may need. */
export interface Session {
  view: ClassView;
  tutor: string;
  go: (route: Route) => void;
  /** Fetches what has changed in the class. */
  refresh: () => void;
  /**
   * Sends a change in the tutor's name, and then refreshes the class. If it is not saved, the page
   * says so with `what` it was about, and the answer is nothing.
   */
  change: <Answer>(kind: string, body: object, what: string) => Promise<Answer | undefined>;
}

export const SessionContext = createContext<Session>(undefined as never);
