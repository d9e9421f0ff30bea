import { formatScore } from '../../formats/wording';
import type { GameEvent } from '../../rules/breaker/events';
import { levelPicker } from '../../view/breaker/level-picker';
import { button } from '../../view/dom';
import type { Message } from '../../view/message';
import type { Stage } from '../Scene';
import type { ModeControls, Progress } from './Progress';
import type { Session } from './Session';

/** The campaign's level picker, best scores and demo. */
export class Campaign implements Progress {
  constructor(private readonly stage: Stage) {}

  buttons(controls: ModeControls): HTMLElement[] {
    return [
      button('Levels', () => this.openPicker(controls)),
      button('Demo', () => controls.start(controls.session().currentLevel, 'demo')),
    ];
  }

  /** The first level that the player has not cleared, or else the very first. */
  firstLevel(): number {
    const { campaign, saves } = this.stage;
    const uncleared = [...campaign.keys()].findIndex((id) => !(id in saves.current.levels));
    return this.isCampaign ? Math.max(0, uncleared) : 0;
  }

  /** Nobody wants to play nineteen levels again for another try at the twentieth. */
  restartLevel(session: Session): number {
    return this.isCampaign && session.game.phase !== 'won' ? session.currentLevel : 0;
  }

  record(session: Session, events: GameEvent[]): void {
    const { saves } = this.stage;
    for (const event of this.isForTheRecord(session) ? events : []) {
      if (event.type === 'levelCleared') {
        saves.recordLevel(this.idOf(session.skipped + event.levelIndex), event.score);
      }
      if (event.type === 'levelCleared' || event.type === 'lifeLost') {
        saves.recordScore('campaign', session.game.score);
      }
    }
  }

  withRecords(session: Session, outcome: Message): Message {
    if (!this.isForTheRecord(session)) return outcome;
    const best = formatScore(this.stage.saves.current.best.campaign ?? 0);
    return {
      ...outcome,
      detail: `${outcome.detail} · Best ${best} · Longest combo ×${session.longestCombo}`,
    };
  }

  private get isCampaign(): boolean {
    return this.stage.opened.length === 0;
  }

  /** Only the player's own play of the campaign counts, and only without second tries. */
  private isForTheRecord({ kind, recording }: Session): boolean {
    return this.isCampaign && kind === 'player' && !recording.wasRewritten;
  }

  private idOf(index: number): string {
    return [...this.stage.campaign.keys()][index]!;
  }

  private openPicker(controls: ModeControls): void {
    const { page, saves, sprites } = this.stage;
    const entries = controls.levels().map((level, index) => ({
      level,
      best: this.isCampaign ? saves.current.levels[this.idOf(index)] : undefined,
      isCurrent: index === controls.session().currentLevel,
    }));
    const pick = (index: number): void => {
      dialog.close();
      controls.start(index);
    };
    const dialog = page.openDialog('Levels', levelPicker(entries, sprites, pick));
  }
}
