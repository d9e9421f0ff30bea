import type { Timeline } from '../../rules/Timeline';
import type { Pauser } from './Pauser';

/** Plays a game's steps through its timeline: old ones after a rewind, and else the player's. */
export class GameRecorder<Input, Event> {
  /** `isReadOnly` is for a replay, to which nothing may be added. */
  constructor(
    readonly timeline: Timeline<Input, Event>,
    private readonly pauser: Pauser,
    readonly isReadOnly = false,
  ) {}

  /** Whether the player's own game is being shown at an earlier step. */
  get isLookingBack(): boolean {
    return this.timeline.isRewound && !this.isReadOnly;
  }

  get hint(): string | undefined {
    return this.isLookingBack ? 'This is the recording. "Play from here" takes over.' : undefined;
  }

  /** Plays one step. What still moves after the end, such as debris, is not recorded. */
  step(readInput: () => Input, isOver: boolean): Event[] {
    const { timeline } = this;
    if (timeline.isRewound) {
      const events = timeline.forward();
      // Back at the present, the player needs a moment to take over.
      if (!timeline.isRewound) this.pauser.pause();
      return events;
    }
    if (isOver) return timeline.game.step(readInput());
    if (!this.isReadOnly) return timeline.record(readInput());
    this.pauser.pause();
    return [];
  }
}
