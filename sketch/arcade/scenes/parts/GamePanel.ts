import type p5 from 'p5';
import type { Size } from '../../rules/geometry';
import { button, element, setHidden, setText } from '../../view/dom';
import { drawMessage, messageText, type Message } from '../../view/message';
import type { Page } from '../../view/Page';
import type { Pauser } from './Pauser';
import type { Study } from './Study';

const PAUSED: Message = { title: 'Paused', detail: 'Press P, click or tap to carry on' };

/** The buttons that every game on this computer has, and its messages. */
export class GamePanel {
  /** For the scene to place, and to add to. */
  readonly buttons: HTMLElement;
  private readonly pauseButton = button('Pause', () => this.pauser.toggle());
  private readonly againButton: HTMLElement;

  constructor(
    private readonly page: Page,
    private readonly pauser: Pauser,
    private readonly study: Study,
    playAgain: () => void,
  ) {
    const restart = button('Restart', playAgain);
    this.buttons = element('div', { class: 'row' }, this.pauseButton, restart, study.button);
    this.againButton = button('Play again', playAgain, { class: 'primary', hidden: '' });
    page.overlay.append(this.againButton);
  }

  /** `outcome` is how the game ended, and `hint` the line under the field while it goes on. */
  draw(p: p5, field: Size, outcome: Message | undefined, hint: string): void {
    const { isPaused } = this.pauser;
    const message = outcome ?? (isPaused ? PAUSED : undefined);
    // A message would dim the very thing that is being studied.
    if (message && !this.study.isOpen) drawMessage(p, field, message);
    this.page.say(message ? messageText(message) : hint);
    setText(this.pauseButton, isPaused ? 'Resume' : 'Pause');

    const hasJustEnded = outcome && this.againButton.hidden;
    setHidden(this.againButton, !outcome);
    if (hasJustEnded && !isPaused) this.againButton.focus({ preventScroll: true });
  }
}
