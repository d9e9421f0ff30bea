import type { Input } from '../../rules/breaker/input';
import type { Game } from '../../rules/game/Game';
import { seconds } from '../../rules/time';
import { button, setHidden } from '../../view/dom';
import { upgradeCards, upgradeList } from '../../view/endless/upgrade-cards';
import type { Stage } from '../Scene';

/** The dialog opens by itself this long after a level is cleared. */
const BREATHER = seconds(1.2);
/** Its cards take no click, tap or gamepad's A until the player has left off pressing for this long. */
const QUIET_MS = 1000;

/**
 * The choice between two levels. A press that was meant for the ball never makes it. Its dialog can
 * be closed for a look at the next level.
 */
export class UpgradeChoice {
  private readonly openButton: HTMLElement;
  private waitedSteps = 0;
  /** Whether the player has tried to serve since the level was cleared. */
  private isServing = false;
  private picked?: number;

  /** `resume` is called on a pick, since it is a step of the game that takes it. */
  constructor(
    private readonly stage: Stage,
    private readonly game: () => Game,
    private readonly resume: () => void,
  ) {
    this.openButton = button('Choose an upgrade', () => this.open(true), {
      class: 'primary',
      hidden: '',
    });
    stage.page.offers.append(this.openButton);
  }

  /** Call it with each step's input. It opens the dialog when that is due, and adds any pick. */
  addTo(input: Input): Input {
    const pick = this.picked;
    this.isServing ||= input.launch;
    if (pick !== undefined || this.game().choices.length === 0) this.reset();
    else if (++this.waitedSteps === BREATHER || (this.waitedSteps > BREATHER && input.launch)) {
      this.open(false);
    }
    return pick === undefined ? input : { ...input, pick };
  }

  reset(): void {
    this.picked = undefined;
    this.waitedSteps = 0;
    this.isServing = false;
  }

  /** `isLive` is false while a replay or an earlier step is shown. */
  draw(isLive: boolean): void {
    setHidden(this.openButton, !isLive || this.game().choices.length === 0);
  }

  private open(isAskedFor: boolean): void {
    const { page, bindings, keyboard } = this.stage;
    const { choices, upgrades } = this.game();
    const pick = (index: number): void => {
      dialog.close();
      this.picked = index;
      this.resume();
    };
    this.waitedSteps = BREATHER;
    const cards = upgradeCards(choices, (index) => (guard.isUp ? guard.raise() : pick(index)));
    const guard = new Guard(cards);
    const dialog = page.openDialog('Choose an upgrade', cards, ...upgradeList(upgrades));
    if (!isAskedFor) guard.raise();
    dialog.addEventListener('mousedown', (event) => {
      if (!guard.isUp) return;
      guard.raise();
      // The focus stays on its card, for the keys.
      event.preventDefault();
    });
    // Whoever moves to another card, and is not busy serving, has seen the dialog.
    cards.addEventListener('focusin', () => this.isServing || guard.lower());

    dialog.addEventListener('keydown', (event) => {
      const { code, ctrlKey, metaKey, altKey, repeat } = event;
      const isSpace = code === 'Space';
      if (repeat || (isSpace && !keyboard.isTabbing)) event.preventDefault();
      else if (isSpace || event.key === 'Enter') guard.lower();
      // By the key's place, since the top row of a French keyboard gives digits only with Shift.
      const index = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1;
      const isForPlay = repeat || bindings.actionOf(code) !== undefined;
      if (choices[index] && !isForPlay && !ctrlKey && !metaKey && !altKey) pick(index);
    });
    // Firefox clicks a button when Space comes up, even if its going down was cancelled.
    dialog.addEventListener('keyup', (event) => {
      if (event.code === 'Space' && !keyboard.isTabbing) event.preventDefault();
    });
  }
}

/** Dims the cards for a moment. It goes by the clock, since no step is played under a dialog. */
class Guard {
  private timer?: number;

  constructor(private readonly cards: HTMLElement) {}

  get isUp(): boolean {
    return this.cards.ariaDisabled === 'true';
  }

  raise(): void {
    clearTimeout(this.timer);
    this.cards.ariaDisabled = 'true';
    this.timer = window.setTimeout(() => this.lower(), QUIET_MS);
  }

  lower(): void {
    this.cards.ariaDisabled = null;
  }
}
