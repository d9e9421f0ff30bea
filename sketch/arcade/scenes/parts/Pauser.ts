import { BUTTON } from '../../platform/Gamepads';
import { seconds } from '../../rules/time';
import type { Stage } from '../Scene';

const BEATS = 3;
const BEAT_STEPS = seconds(0.4);

/** What a pauser needs to know of its game. */
export interface Pausable {
  /** Whether a player who resumes by a click or a tap is given time to get ready. */
  countsIn?: boolean;
  isOver(): boolean;
  /** The button that pauses a game also starts the next one. */
  playAgain(): void;
  /** Whether a life could be lost at once. If not, the game goes on when a dialog closes. */
  isInMotion?(): boolean;
  /** Unless this is given, any game that is not over can be paused. */
  mayPause?(): boolean;
  onPause?(): void;
  onResume?(): void;
}

/** Whether a game is paused, and the keys and buttons that pause it, resume it and replay it. */
export class Pauser {
  isPaused = false;
  private countSteps = 0;

  constructor(
    private readonly stage: Stage,
    private readonly game: Pausable,
  ) {}

  /** The number that the count-in has reached: 3, 2, 1, and 0 when there is none. */
  get count(): number {
    return Math.ceil(this.countSteps / BEAT_STEPS);
  }

  /** Whether the game stands still, for any reason. */
  get isStopped(): boolean {
    return this.isPaused || this.countSteps > 0 || this.stage.page.hasDialog;
  }

  pause(): void {
    this.game.onPause?.();
    const isOnlyHeld = this.stage.page.hasDialog && this.game.isInMotion?.() === false;
    if (!isOnlyHeld && !this.game.isOver() && (this.game.mayPause?.() ?? true)) this.hold();
  }

  /** Stops the clock even after the end, for somebody who is stepping through the game. */
  hold(): void {
    this.isPaused = true;
    this.countSteps = 0;
  }

  resume(): void {
    this.isPaused = false;
    this.countSteps = 0;
    // Where the pointer went during the pause is not where the player wants the paddle.
    this.stage.pointer.release();
    this.game.onResume?.();
  }

  /** Resumes, after a count-in: the hand that clicked or tapped is not yet where it plays. */
  countIn(): void {
    if (!this.isPaused) return;
    this.resume();
    if (this.game.countsIn) this.countSteps = BEATS * BEAT_STEPS;
  }

  /** For the Pause button. */
  toggle(): void {
    if (this.isPaused) this.countIn();
    else this.pause();
  }

  /** Call it at the start of each step. It gives whether the game should play that step. */
  step(): boolean {
    const { keyboard, bindings, pointer, gamepads, page } = this.stage;
    // A dialog keeps the keys and the pointer to itself, but not a gamepad.
    if (page.hasDialog) return false;
    // The second half of a double click on the field must not send the paddle there either.
    if (this.countSteps > 0 && pointer.wasTapped) pointer.release();
    if (this.countSteps > 0) this.countSteps--;
    if (gamepads.wasPressed(BUTTON.start)) {
      if (this.game.isOver()) this.game.playAgain();
      else this.toggleAtOnce();
    } else if (this.isPaused && pointer.wasTapped) {
      this.countIn();
      // Or a game with no count-in would take the same tap for a serve.
      pointer.endStep();
    } else if (keyboard.wasPressed(bindings.code('launch')) || gamepads.wasPressed(BUTTON.a)) {
      if (this.isStopped) this.resume();
    }
    return !this.isStopped;
  }

  keyPressed(code: string): void {
    if (code === 'KeyP' || code === 'Escape') this.toggleAtOnce();
    if ((code === 'Enter' || code === 'KeyR') && this.game.isOver()) this.game.playAgain();
  }

  private toggleAtOnce(): void {
    if (this.isPaused) this.resume();
    else this.pause();
  }
}
