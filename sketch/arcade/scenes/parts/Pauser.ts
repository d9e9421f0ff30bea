import { BUTTON } from '../../platform/Gamepads';
import type { Stage } from '../Scene';

/** What a pauser needs to know of its game. */
export interface Pausable {
  isOver(): boolean;
  /** The button that pauses a game also starts the next one. */
  playAgain(): void;
  /** Unless this is given, any game that is not over can be paused. */
  mayPause?(): boolean;
  onPause?(): void;
}

/** Whether a game is paused, and the keys and buttons that pause it, resume it and replay it. */
export class Pauser {
  isPaused = false;

  constructor(
    private readonly stage: Stage,
    private readonly game: Pausable,
  ) {}

  pause(): void {
    this.game.onPause?.();
    if (!this.game.isOver() && (this.game.mayPause?.() ?? true)) this.isPaused = true;
  }

  /** Stops the clock even after the end, for somebody who is stepping through the game. */
  hold(): void {
    this.isPaused = true;
  }

  resume(): void {
    this.isPaused = false;
  }

  toggle(): void {
    if (this.isPaused) this.resume();
    else this.pause();
  }

  /** Call it at the start of each step. */
  step(): void {
    const { keyboard, pointer, gamepads } = this.stage;
    if (gamepads.wasPressed(BUTTON.start)) {
      if (this.game.isOver()) this.game.playAgain();
      else this.toggle();
    } else if (keyboard.wasPressed('Space') || pointer.wasTapped || gamepads.wasPressed(BUTTON.a)) {
      this.resume();
    }
  }

  keyPressed(code: string): void {
    if (code === 'KeyP' || code === 'Escape') this.toggle();
    if ((code === 'Enter' || code === 'KeyR') && this.game.isOver()) this.game.playAgain();
  }
}
