import { STEPS_PER_SECOND } from '../../rules/time';
import type { Timeline } from '../../rules/Timeline';
import type { Message } from '../../view/message';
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

  /** For a replay that has run out, though its game had not ended. There is nothing to resume. */
  get ending(): Message | undefined {
    if (!this.isReadOnly || this.timeline.isRewound) return undefined;
    return { title: 'End of the replay', detail: 'The game was saved at this step' };
  }

  get hint(): string | undefined {
    if (!this.isLookingBack) return undefined;
    const { tape, position } = this.timeline;
    const secondsLeft = Math.ceil((tape.length - position) / STEPS_PER_SECOND);
    return `This is the recording. You take over in ${secondsLeft} s.`;
  }

  /** Plays one step. What still moves after the end, such as debris, is not recorded. */
  step(readInput: () => Input, isOver: boolean): Event[] {
    const { timeline } = this;
    if (timeline.isRewound) return timeline.forward();
    if (isOver) return timeline.game.step(readInput());
    if (!this.isReadOnly) return timeline.record(readInput());
    this.pauser.pause();
    return [];
  }
}
