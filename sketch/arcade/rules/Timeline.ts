import { clamp } from '../../algorithms';
import { refuse } from './refusals';
import { Tape } from './Tape';
import { seconds } from './time';

/** A deterministic game that can be copied: Breaker, Space Wars or free flight. */
export interface Rewindable<Input, Event, Snapshot = unknown> {
  step(input: Input): Event[];
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
}

const KEYFRAME_GAP = seconds(20);

/** Records a game's inputs, and goes to any earlier step by playing them again. */
export class Timeline<Input, Event> {
  /** How many steps of the tape the game has had. */
  position = 0;
  /** Whether the player has gone back and played something else. */
  wasRewritten = false;
  /** A snapshot every KEYFRAME_GAP steps. Only seeking makes them, so plain play costs nothing. */
  private readonly keyframes: unknown[];

  constructor(
    readonly game: Rewindable<Input, Event>,
    readonly tape = new Tape<Input>(),
  ) {
    this.keyframes = [game.snapshot()];
  }

  get isRewound(): boolean {
    return this.position < this.tape.length;
  }

  /** Plays a new step and records it, in place of any that followed. */
  record(input: Input): Event[] {
    this.forgetFuture();
    this.tape.append(input);
    return this.forward();
  }

  /** Plays the next recorded step. */
  forward(): Event[] {
    return this.game.step(this.tape.at(this.position++));
  }

  /** Goes to a step. `onStep` hears what led up to it, for 20 s or more where there was as much. */
  seek(step: number, onStep?: (events: Event[]) => void): void {
    if (typeof step !== 'number' || Number.isNaN(step)) refuse('The step', 'a number', step);
    const target = clamp(step, 0, this.tape.length);
    const keyframe = clamp(Math.floor(target / KEYFRAME_GAP) - 1, 0, this.keyframes.length - 1);
    this.game.restore(this.keyframes[keyframe]);
    this.position = keyframe * KEYFRAME_GAP;
    while (this.position < target) {
      const events = this.forward();
      onStep?.(events);
      if (this.position === this.keyframes.length * KEYFRAME_GAP)
        this.keyframes.push(this.game.snapshot());
    }
  }

  forgetFuture(): void {
    if (!this.isRewound) return;
    this.wasRewritten = true;
    this.tape.cut(this.position);
    this.keyframes.splice(Math.floor(this.position / KEYFRAME_GAP) + 1);
  }
}
