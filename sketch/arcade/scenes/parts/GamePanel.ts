import type p5 from 'p5';
import type { CurrentGame, Keepable } from '../../platform/kept/CurrentGame';
import type { Size } from '../../rules/geometry';
import { button, setHidden } from '../../view/dom';
import { drawCount, drawMessage, messageText, type Message } from '../../view/message';
import { PauseButton } from '../../view/PauseButton';
import { ResultsCard } from '../../view/ResultsCard';
import type { Stage } from '../Scene';
import { resumeHint } from './hints';
import type { Pauser } from './Pauser';
import type { Study } from './Study';

/** The buttons that every game on this computer has, its pause screen and its end screen. */
export class GamePanel {
  private readonly pauseButton: PauseButton;
  private readonly results: ResultsCard;
  private readonly againButton: HTMLElement;
  private readonly backButton = button('Back to my game', () => this.current.resume(), {
    class: 'primary',
  });
  private readonly undoButton = button('Undo new game', () => this.goToLastGame());

  constructor(
    private readonly stage: Stage,
    private readonly pauser: Pauser,
    private readonly study: Study,
    private readonly current: CurrentGame<Keepable>,
    playAgain: () => void,
  ) {
    const { page } = stage;
    this.pauseButton = new PauseButton(page, () => pauser.toggle());
    this.results = new ResultsCard(page, 'game-end');
    this.againButton = button('Play again', playAgain, { class: 'primary', hidden: '' });
    page.offers.append(this.againButton, this.backButton, this.undoButton);
    page.addToMenu(() => ({
      actions: [
        ...(pauser.isPaused
          ? [button('Continue', () => pauser.countIn(), { class: 'primary' })]
          : []),
        button('Restart', playAgain),
        ...(study.isOpen ? [] : [study.button]),
        ...(current.others.length > 0
          ? [button('Back to the last game', () => this.goToLastGame())]
          : []),
      ],
    }));
  }

  /** Call it when another game is shown. A demo or a replay is not the player's own. */
  reset(isOwn: boolean): void {
    setHidden(this.backButton, isOwn);
    // What the pause screen offers depends on the game.
    this.stage.page.showPauseScreen(false);
  }

  /** `outcome` is how the game ended, and `hint` the line beside the field while it goes on. */
  draw(p: p5, field: Size, outcome: Message | undefined, hint: string): void {
    const { pauser, study } = this;
    const { page } = this.stage;
    const message = outcome ?? this.pauseMessage();
    // A message would dim the very thing that is being studied.
    if (message && !study.isOpen) drawMessage(p, field, message);
    if (pauser.count > 0) drawCount(p, field, pauser.count);
    this.results.show(study.isOpen ? undefined : outcome);
    const count = pauser.count > 0 ? `Get ready: ${pauser.count}` : undefined;
    page.say(message ? messageText(message) : (count ?? hint));

    this.pauseButton.show(pauser.isPaused);
    this.placeStudyButton();
    page.showPauseScreen(pauser.isPaused && !study.isOpen);
    setHidden(this.undoButton, !this.current.offersUndo || !this.backButton.hidden);
    const hasJustEnded = outcome && this.againButton.hidden;
    setHidden(this.againButton, !outcome);
    if (hasJustEnded && !pauser.isPaused) this.againButton.focus({ preventScroll: true });
  }

  private goToLastGame(): void {
    const [last] = this.current.others;
    if (last) this.current.carryOn(last);
  }

  private pauseMessage(): Message | undefined {
    if (this.stage.page.hasDialog) return { title: 'Paused' };
    return this.pauser.isPaused ? { title: 'Paused', detail: resumeHint(this.stage) } : undefined;
  }

  /** The way into the study view is in the menu, and the way out is in sight. */
  private placeStudyButton(): void {
    const { bar } = this.stage.page;
    const { button, isOpen } = this.study;
    if (isOpen === bar.contains(button)) return;
    if (isOpen) bar.prepend(button);
    else button.remove();
  }
}
