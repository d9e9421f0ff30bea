// What the course system and the tutors have said of each student's attempts.
import type { MarkedAttempt, Settlement, StoredRoster } from '../store/records';
import type { Circumstances } from './Grade';

export interface Standing extends Pick<Circumstances, 'isPenalisedElsewhere' | 'hasRoster'> {
  /** The one that counts. */
  attempt: MarkedAttempt;
  lateBy: number | null;
  holds: NonNullable<Circumstances['holds']>;
}

export class Facts {
  constructor(
    readonly rosters: StoredRoster[],
    readonly settlements: Settlement[],
  ) {}

  standingOf(_key: string, attempts: MarkedAttempt[], late?: { due?: string }): Standing {
    const attempt = attempts.at(-1)!;
    const overdue = Date.parse(attempt.handedInAt ?? '') - Date.parse(late?.due ?? '');
    return { attempt, lateBy: overdue > 0 ? overdue : attempt.student.late ? null : 0, holds: [] };
  }
}
