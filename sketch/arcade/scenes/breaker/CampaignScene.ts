import { formatScore } from '../../formats/wording';
import { Autopilot } from '../../rules/breaker/Autopilot';
import type { GameEvent } from '../../rules/breaker/events';
import type { Input } from '../../rules/breaker/input';
import { levelPicker } from '../../view/breaker/level-picker';
import { button } from '../../view/dom';
import type { Message } from '../../view/message';
import type { Stage } from '../Scene';
import { BreakerScene } from './BreakerScene';
import { roundMove } from './controls';

/** The page with no route: the campaign, with its level picker, best scores and demo. */
export class CampaignScene extends BreakerScene {
  private readonly autopilot = new Autopilot();

  constructor(stage: Stage) {
    super(stage, [...stage.campaign.values()]);
    this.buttons.append(
      button('Levels', () => this.openPicker()),
      button('Demo', () => this.start(this.currentLevel, 'demo')),
    );
  }

  protected override readInput(): Input[] {
    if (this.session.kind !== 'demo') return super.readInput();
    const { move, launch } = this.autopilot.input(this.game);
    return [{ move: roundMove(move), launch }];
  }

  protected override afterStep(events: GameEvent[]): void {
    super.afterStep(events);
    const { saves } = this.stage;
    for (const event of this.isForTheRecord ? events : []) {
      if (event.type === 'levelCleared') {
        saves.recordLevel(this.idOf(this.session.skipped + event.levelIndex), event.score);
      }
      if (event.type === 'levelCleared' || event.type === 'lifeLost') {
        saves.recordScore('campaign', this.game.score);
      }
    }
  }

  /** The first level that the player has not cleared, or else the very first. */
  protected override firstLevel(): number {
    const { campaign, saves } = this.stage;
    const uncleared = [...campaign.keys()].findIndex((id) => !(id in saves.current.levels));
    return this.isCampaign ? Math.max(0, uncleared) : 0;
  }

  /** Nobody wants to play nineteen levels again for another try at the twentieth. */
  protected override restartLevel(): number {
    return this.isCampaign && this.game.phase !== 'won' ? this.currentLevel : 0;
  }

  protected override outcome(): Message | undefined {
    const outcome = super.outcome();
    if (!outcome || !this.isForTheRecord) return outcome;
    const best = formatScore(this.stage.saves.current.best.campaign ?? 0);
    return {
      ...outcome,
      detail: `${outcome.detail} · Best ${best} · Longest combo ×${this.session.longestCombo}`,
    };
  }

  private get isCampaign(): boolean {
    return this.stage.opened.length === 0;
  }

  /** Only the player's own play of the campaign counts, and only without second tries. */
  private get isForTheRecord(): boolean {
    return this.isCampaign && this.session.kind === 'player' && !this.timeline.wasRewritten;
  }

  private get currentLevel(): number {
    return this.session.kind === 'replay' ? 0 : this.session.skipped + this.game.levelIndex;
  }

  private idOf(index: number): string {
    return [...this.stage.campaign.keys()][index]!;
  }

  private openPicker(): void {
    const { page, saves, sprites } = this.stage;
    const entries = this.levels.map((level, index) => ({
      level,
      best: this.isCampaign ? saves.current.levels[this.idOf(index)] : undefined,
      isCurrent: index === this.currentLevel,
    }));
    const pick = (index: number): void => {
      dialog.close();
      this.start(index);
    };
    const dialog = page.openDialog('Levels', levelPicker(entries, sprites, pick));
  }
}
