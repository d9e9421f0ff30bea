import type p5 from 'p5';
import type { GameEvent } from '../../rules/breaker/events';
import { Forecast } from '../../rules/game/Forecast';
import type { Input } from '../../rules/breaker/input';
import { BreakerNotes } from '../../view/study/BreakerNotes';
import { GameRecorder } from '../parts/GameRecorder';
import type { Pauser } from '../parts/Pauser';
import type { Stage } from '../Scene';
import { BreakerDisplay } from './BreakerDisplay';
import type { Session } from './Session';

/** A session while it is on the screen: its recorder, its display and the study view's notes. */
export class SessionView {
  readonly recorder: GameRecorder<readonly Input[], GameEvent>;
  private display: BreakerDisplay;
  private notes: BreakerNotes;
  private forecast?: Forecast;

  constructor(
    private readonly stage: Stage,
    readonly session: Session,
    pauser: Pauser,
  ) {
    const { recording, kind, game, skipped } = session;
    this.recorder = new GameRecorder<readonly Input[], GameEvent>(
      recording,
      pauser,
      kind === 'replay',
    );
    this.display = new BreakerDisplay(stage, game, skipped);
    this.notes = new BreakerNotes(game);
  }

  playStep(readInput: () => Input[]): GameEvent[] {
    const { session, display } = this;
    // Taken first, since the brick that clears a level also ends the rally and its combo.
    const { combo } = display;
    display.beforeStep();
    const events = this.recorder.step(readInput, session.game.isOver);
    display.afterStep(events);
    this.notes.note(events);
    session.longestCombo = Math.max(session.longestCombo, combo.count);
    return events;
  }

  jumpTo(step: number): void {
    const { recording, game, skipped } = this.session;
    this.notes = new BreakerNotes(game);
    recording.seek(step, (events) => this.notes.note(events));
    this.display = new BreakerDisplay(this.stage, game, skipped);
  }

  draw(p: p5, blend: number, showsWords: boolean): void {
    this.display.draw(p, blend, showsWords);
  }

  /** Draws the study view's marks, and gives its live numbers. */
  drawNotes(p: p5): string[] {
    this.forecast ??= new Forecast(this.session.game);
    this.forecast.update();
    this.notes.draw(p, this.forecast);
    return this.notes.readout();
  }
}
