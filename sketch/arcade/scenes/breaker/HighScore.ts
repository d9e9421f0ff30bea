import { formatScore } from '../../formats/wording';
import type { KeptSave } from '../../platform/kept/KeptSave';
import type { GameEvent } from '../../rules/breaker/events';
import type { Message } from '../../view/message';
import type { Session } from './Session';

/** The best score of a whole game, under one name in the save. */
export class HighScore {
  /** The game that last beat it. The save alone cannot tell a new best from a tie. */
  private beatenBy?: Session;

  constructor(
    private readonly saves: KeptSave,
    private readonly name: string,
  ) {}

  get value(): number {
    return this.saves.current.best[this.name] ?? 0;
  }

  /** It is stored as each level or life ends, so a game that is never finished still counts. */
  record(session: Session, events: readonly GameEvent[]): void {
    const isDue = events.some(({ type }) => type === 'levelCleared' || type === 'lifeLost');
    if (!isDue || session.game.score <= this.value) return;
    this.saves.recordScore(this.name, session.game.score);
    this.beatenBy = session;
  }

  /** The end message of a game, with this score among its figures. */
  addTo(outcome: Message, session: Session): Message {
    const best = formatScore(this.value);
    return {
      ...outcome,
      detail: `${outcome.detail} · Best ${best} · Longest combo ×${session.longestCombo}`,
      figures: [...(outcome.figures ?? []), ['Best', best]],
      badge: this.beatenBy === session ? 'New best' : outcome.badge,
    };
  }
}
