import type { GameEvent } from '../../rules/breaker/events';
import type { Game } from '../../rules/game/Game';
import { seconds } from '../../rules/time';
import { levelOutcome } from '../../view/breaker/outcome';
import { button, setHidden } from '../../view/dom';
import type { Message } from '../../view/message';
import { ResultsCard } from '../../view/ResultsCard';
import type { Stage } from '../Scene';
import type { LevelCleared } from './Progress';

/** The next level is under the card, and the player may want a look at it before they serve. */
const CARD_STEPS = seconds(6);

/** The two ways out of a level: the card for clearing it, and the offer to leave one that is stuck. */
export class LevelEnd {
  private readonly card: ResultsCard;
  private readonly skipButton = button('Next level', () => this.askToSkip(), {
    class: 'primary',
    hidden: '',
  });
  private result?: Message;
  private stepsLeft = 0;
  private wantsSkip = false;

  /** `resume` is called when the offer is accepted, since it is a step of the game that takes it. */
  constructor(
    private readonly stage: Stage,
    private readonly resume: () => void,
  ) {
    this.card = new ResultsCard(stage.page, 'level-end');
    stage.page.offers.append(this.skipButton);
  }

  get skipHint(): string | undefined {
    if (this.skipButton.hidden) return undefined;
    const [keys, pointer] = ['Press N for the next level.', 'You can go to the next level.'];
    const gamepad = 'Press Y for the next level.';
    return `Stuck? ${this.stage.devices.choose({ keys, mouse: pointer, touch: pointer, gamepad })}`;
  }

  askToSkip(): void {
    if (this.skipButton.hidden) return;
    this.wantsSkip = true;
    this.resume();
  }

  /** What to add to this step's input. */
  takeInput(): { skip?: true } {
    const input = this.wantsSkip ? { skip: true as const } : {};
    this.wantsSkip = false;
    return input;
  }

  /** `recordsOf` gives what the mode adds to the card. */
  afterStep(
    game: Game,
    events: readonly GameEvent[],
    recordsOf: (event: LevelCleared) => Partial<Message> | undefined,
  ): void {
    if (game.isOver && events.length === 0) return;
    if (--this.stepsLeft <= 0 || game.phase === 'playing') this.clear();
    for (const event of events) {
      if (event.type !== 'levelCleared' || game.options.classic) continue;
      const outcome = levelOutcome(game, event);
      const records = recordsOf(event);
      const figures = [...outcome.figures!, ...(records?.figures ?? [])];
      this.result = { ...outcome, ...records, figures };
      this.stepsLeft = CARD_STEPS;
    }
  }

  /** The stars of the last level, for a game that it ended. */
  get stars(): number | undefined {
    return this.result?.stars;
  }

  clear(): void {
    this.result = undefined;
  }

  draw(showsCard: boolean, offersSkip: boolean): void {
    this.card.show(showsCard ? this.result : undefined);
    setHidden(this.skipButton, !offersSkip);
  }
}
