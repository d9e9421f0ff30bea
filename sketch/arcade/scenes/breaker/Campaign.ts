import { formatScore } from '../../formats/wording';
import { DIFFICULTIES, type Difficulty } from '../../rules/breaker/difficulties';
import type { GameEvent } from '../../rules/breaker/events';
import { arcadeOptions, type GameOptions } from '../../rules/breaker/options';
import { difficultyChooser } from '../../view/breaker/campaign-parts';
import type { PickerEntry } from '../../view/breaker/level-picker';
import { button, element } from '../../view/dom';
import type { Message } from '../../view/message';
import type { Stage } from '../Scene';
import type { LevelCleared, ModeControls, Progress } from './Progress';
import { HighScore } from './HighScore';
import { pickLevel } from './pick-level';
import type { Session } from './Session';

const STARS_HINT =
  'A level gives one star for clearing it, one for losing no life and one for being quick.';

/** The one-player game's level picker, difficulty, records and demo. */
export class Campaign implements Progress {
  private readonly highScore: HighScore;

  constructor(private readonly stage: Stage) {
    this.highScore = new HighScore(stage.saves, 'campaign');
  }

  buttons(controls: ModeControls): HTMLElement[] {
    const { label } = DIFFICULTIES[this.stage.saves.settings.difficulty];
    const chooseDifficulty = (): void =>
      void this.stage.page.openDialog('Difficulty', this.chooser(controls));
    return [
      button('Levels', () => this.openPicker(controls)),
      button(`Difficulty: ${label}`, chooseDifficulty),
      button('Demo', () => controls.start(controls.session().currentLevel, 'demo')),
    ];
  }

  options(): GameOptions {
    return arcadeOptions(this.stage.saves.settings.difficulty);
  }

  /** The first campaign level that is not cleared, or the player's place in an opened set. */
  firstLevel(): number {
    const { campaign, opened, saves } = this.stage;
    const { levels, places } = saves.current;
    const found =
      opened.length === 0
        ? [...campaign.keys()].findIndex((id) => !(id in levels))
        : opened.findIndex(({ set }) => set && places[set.name] === set.number - 1);
    return Math.max(0, found);
  }

  /** Nobody wants to play nineteen levels again for another try at the twentieth. */
  restartLevel({ game, opened, currentLevel }: Session): number {
    const keepsPlace = opened.length === 0 || game.level.set !== undefined;
    return keepsPlace && game.phase !== 'won' ? currentLevel : 0;
  }

  levelResult(session: Session, { levelIndex, score }: LevelCleared): Partial<Message> {
    const best = this.stage.saves.current.levels[this.idOf(session.skipped + levelIndex)];
    if (!this.isForTheRecord(session) || best === undefined) return {};
    return score > best ? { badge: 'New best' } : { figures: [['Best', formatScore(best)]] };
  }

  record(session: Session, events: GameEvent[]): void {
    if (session.kind === 'player') this.keepPlace(session, events);
    if (!this.isForTheRecord(session)) return;
    this.highScore.record(session, events);
    for (const event of events) {
      if (event.type !== 'levelCleared') continue;
      const id = this.idOf(session.skipped + event.levelIndex);
      this.stage.saves.recordLevel(id, event.score, event.stars);
    }
  }

  withRecords(session: Session, outcome: Message): Message {
    return this.isForTheRecord(session) ? this.highScore.addTo(outcome, session) : outcome;
  }

  /** Only the player's own play of the campaign counts, and only without second tries. */
  private isForTheRecord({ kind, recording, opened }: Session): boolean {
    return opened.length === 0 && kind === 'player' && !recording.wasRewritten;
  }

  /** The place is the level last served on, until that is left for the next. */
  private keepPlace({ game }: Session, events: GameEvent[]): void {
    for (const event of events) {
      const isLeft = event.type === 'levelCleared' || event.type === 'levelSkipped';
      if (!isLeft && event.type !== 'launch') continue;
      const { set } = game.levels[isLeft ? event.levelIndex : game.levelIndex]!;
      if (set) this.stage.saves.recordPlace(set.name, isLeft ? set.number : set.number - 1);
    }
  }

  private idOf(index: number): string {
    return [...this.stage.campaign.keys()][index]!;
  }

  /** A game that is under way keeps its difficulty, since its score and its replay depend on that. */
  private chooser(controls: ModeControls): HTMLElement {
    const { saves } = this.stage;
    return difficultyChooser(saves.settings.difficulty, (difficulty: Difficulty) => {
      saves.changeSettings({ difficulty });
      const { kind, game, state, currentLevel } = controls.session();
      if (game.options.difficulty === difficulty) return '';
      if (kind !== 'player' || state !== 'new') {
        return 'It applies when you restart or pick a level.';
      }
      controls.start(currentLevel);
      return '';
    });
  }

  private openPicker(controls: ModeControls): void {
    const { opened, saves } = this.stage;
    const recordsOf = (index: number): Pick<PickerEntry, 'best' | 'stars'> => {
      const best = saves.current.levels[this.idOf(index)];
      // A save from before there were stars still shows the one for clearing the level.
      return { best, stars: saves.current.stars[this.idOf(index)] ?? Number(best !== undefined) };
    };
    const dialog = pickLevel(
      this.stage,
      controls,
      opened.length > 0 ? undefined : recordsOf,
      this.chooser(controls),
    );
    if (opened.length === 0) dialog.append(element('p', { class: 'hint' }, STARS_HINT));
  }
}
