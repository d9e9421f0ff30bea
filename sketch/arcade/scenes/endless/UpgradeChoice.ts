import type { Game } from '../../rules/game/Game';
import type { Input } from '../../rules/breaker/input';
import { seconds } from '../../rules/time';
import { button, setHidden } from '../../view/dom';
import { upgradeCards, upgradeList } from '../../view/endless/upgrade-cards';
import type { Page } from '../../view/Page';

/** A press that was meant for the ball must not pick an upgrade. */
const BREATHER = seconds(1.2);

/** The choice between two levels. Its dialog can be closed for a look at the next level. */
export class UpgradeChoice {
  private readonly openButton: HTMLElement;
  private waitedSteps = 0;
  private picked?: number;

  /** `resume` is called on a pick, since it is a step of the game that takes it. */
  constructor(
    private readonly page: Page,
    private readonly game: () => Game,
    private readonly resume: () => void,
  ) {
    this.openButton = button('Choose an upgrade', () => this.open(), {
      class: 'primary',
      hidden: '',
    });
    page.offers.append(this.openButton);
  }

  /** Call it with each step's input. It opens the dialog when that is due, and adds any pick. */
  addTo(input: Input): Input {
    const pick = this.picked;
    if (pick !== undefined || this.game().choices.length === 0) this.reset();
    else if (++this.waitedSteps === BREATHER || (this.waitedSteps > BREATHER && input.launch))
      this.open();
    return pick === undefined ? input : { ...input, pick };
  }

  reset(): void {
    this.picked = undefined;
    this.waitedSteps = 0;
  }

  /** `isLive` is false while the study view shows an earlier step. */
  draw(isLive: boolean): void {
    setHidden(this.openButton, !isLive || this.game().choices.length === 0);
  }

  private open(): void {
    const { choices, upgrades } = this.game();
    const pick = (index: number): void => {
      dialog.close();
      this.picked = index;
      this.resume();
    };
    this.waitedSteps = BREATHER;
    const cards = upgradeCards(choices, pick);
    const dialog = this.page.openDialog('Choose an upgrade', cards, ...upgradeList(upgrades));
    dialog.addEventListener('keydown', ({ code, ctrlKey, metaKey, altKey }) => {
      // By the key's place, since the top row of a French keyboard gives digits only with Shift.
      const index = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1;
      if (choices[index] && !ctrlKey && !metaKey && !altKey) pick(index);
    });
  }
}
