import type p5 from 'p5';
import { BUTTON } from '../platform/Gamepads';
import type { Size } from '../rules/geometry';
import { button, setHidden, setText } from '../view/dom';
import { drawMessage, messageText, type Message } from '../view/message';
import type { Scene, Stage } from './Scene';

const PAUSED: Message = { title: 'Paused', detail: 'Press P, click or tap to carry on' };

/** What every game on this computer shares: pause, the end message and playing again. */
export abstract class GameScene implements Scene {
  abstract readonly field: Size;
  protected isPaused = false;
  /** For the subclass to place in its panel. */
  protected readonly pauseButton = button('Pause', () => this.togglePause());
  private readonly againButton = button('Play again', () => this.playAgain(), {
    class: 'primary',
    hidden: '',
  });

  constructor(protected readonly stage: Stage) {
    stage.page.overlay.append(this.againButton);
  }

  /** Reads the input and plays one step. Not called while paused, but still called after the end. */
  protected abstract play(): void;
  protected abstract drawGame(p: p5, blend: number): void;
  protected abstract restart(): void;
  /** How the game ended, or undefined while it goes on. */
  protected abstract outcome(): Message | undefined;
  /** The line under the field while the game goes on. */
  protected abstract hint(): string;

  step(): void {
    const { page, keyboard, pointer, gamepads } = this.stage;
    // A dialog keeps the keys and the pointer to itself, but not a gamepad.
    if (page.hasDialog) return;
    if (gamepads.wasPressed(BUTTON.start)) {
      if (this.outcome()) this.playAgain();
      else this.togglePause();
    } else if (keyboard.wasPressed('Space') || pointer.wasTapped || gamepads.wasPressed(BUTTON.a)) {
      this.isPaused = false;
    }
    if (!this.isPaused) this.play();
  }

  draw(p: p5, blend: number): void {
    const outcome = this.outcome();
    const message = this.message();
    // While paused there is no next step to draw toward.
    this.drawGame(p, this.isPaused ? 1 : blend);
    if (message && this.showsMessage) drawMessage(p, this.field, message);
    this.stage.page.say(this.statusLine());
    setText(this.pauseButton, this.isPaused ? 'Resume' : 'Pause');

    const hasJustEnded = outcome && this.againButton.hidden;
    setHidden(this.againButton, !outcome);
    if (hasJustEnded && !this.isPaused) this.againButton.focus({ preventScroll: true });
  }

  keyPressed(code: string): void {
    if (code === 'KeyP' || code === 'Escape') this.togglePause();
    if ((code === 'Enter' || code === 'KeyR') && this.outcome()) this.playAgain();
  }

  pause(): void {
    if (!this.outcome()) this.isPaused = true;
  }

  /** Whether messages are drawn on the field, as well as said under it. */
  protected get showsMessage(): boolean {
    return true;
  }

  protected statusLine(): string {
    const message = this.message();
    return message ? messageText(message) : this.hint();
  }

  protected playAgain(): void {
    this.isPaused = false;
    this.restart();
  }

  private message(): Message | undefined {
    return this.outcome() ?? (this.isPaused ? PAUSED : undefined);
  }

  private togglePause(): void {
    if (this.isPaused) this.isPaused = false;
    else this.pause();
  }
}
