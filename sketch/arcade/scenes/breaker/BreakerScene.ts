import type p5 from 'p5';
import type { GameEvent } from '../../rules/breaker/events';
import { FAULTS } from '../../view/study/faults';
import { FIELD } from '../../../Body';
import { Forecast } from '../../rules/breaker/Forecast';
import { Game, type GameOptions } from '../../rules/breaker/Game';
import type { Input } from '../../rules/breaker/input';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Recording } from '../../rules/breaker/Recording';
import { outcomeOf } from '../../view/breaker/outcome';
import { onePlayerKeys, powerUpLegend, touchPad } from '../../view/breaker/panel-parts';
import { button, element, fileButton, setHidden } from '../../view/dom';
import type { Message } from '../../view/message';
import { BreakerNotes } from '../../view/study/BreakerNotes';
import { faultFigure } from '../../view/study/fault-figure';
import { RecordedScene } from '../RecordedScene';
import type { Stage } from '../Scene';
import { BreakerDisplay } from './BreakerDisplay';
import { ONE_PLAYER, readInput } from './controls';
import { loadReplay, saveReplay } from './replay-files';

/** One game, and who is playing it. */
export interface Session {
  kind: 'player' | 'demo' | 'replay';
  recording: Recording;
  /** How many levels come before the game's first. */
  skipped: number;
  /** Kept here, since each rewind or return to this game makes a new display. */
  longestCombo: number;
}

/** Whether there is anything to come back to. */
function isMidGame({ recording: { game } }: Session): boolean {
  const hasBegun = game.phase === 'playing' || game.score > 0 || game.lives < game.options.lives;
  return hasBegun && !game.isOver;
}

/** A game of Breaker on this computer: of its own levels, or of the player's opened ones. */
export class BreakerScene extends RecordedScene<readonly Input[], GameEvent> {
  readonly field = FIELD;
  protected session!: Session;
  protected display!: BreakerDisplay;
  /** The row of buttons, which a subclass may add to. */
  protected readonly buttons = element('div', { class: 'row' });
  protected readonly touchPad = touchPad();
  protected readonly closeButton = button('Close my levels', () => this.openLevels([]));
  private readonly backButton = button('Back to my game', () => this.resume(this.ownSession), {
    class: 'primary',
  });
  /** The player's own game. It waits while a demo or a replay is shown. */
  private ownSession!: Session;
  /** Their game of the built-in levels, which also waits while opened levels are played. */
  private builtInSession?: Session;
  private notes!: BreakerNotes;
  private forecast?: Forecast;

  constructor(
    stage: Stage,
    private readonly ownLevels: readonly LevelData[],
    private readonly options: GameOptions = {},
  ) {
    super(stage);
    const { page } = stage;
    this.buttons.append(
      this.pauseButton,
      button('Restart', () => this.playAgain()),
      this.studyButton,
    );
    const replays = element(
      'div',
      { class: 'row' },
      button('Save replay', () => saveReplay(this.timeline, page)),
      fileButton('Open replay', ([file]) => file && this.openReplay(file)),
      this.closeButton,
    );
    const faults = FAULTS.map((fault) =>
      button(fault.name, () => page.openDialog(fault.name, faultFigure(fault))),
    );
    this.studyPanel.element.append(
      element('h3', {}, 'Classic faults'),
      element('div', { class: 'row' }, ...faults),
    );
    page.panel.append(
      this.backButton,
      this.buttons,
      this.studyPanel.element,
      this.touchPad,
      replays,
      this.guide(),
    );
    if (!options.classic) page.panel.append(powerUpLegend(stage.sprites));
    this.start(this.firstLevel());
  }

  get isUnderWay(): boolean {
    return [this.ownSession, this.builtInSession].some((each) => each && isMidGame(each));
  }

  openLevels(levels: readonly LevelData[]): void {
    this.stage.opened = levels;
    const waiting = levels.length === 0 && this.builtInSession;
    if (waiting && isMidGame(waiting)) this.resume(waiting);
    else this.start(this.firstLevel());
  }

  openReplay(file: File): void {
    void loadReplay(file, this.stage.page).then((recording) => {
      if (!recording || !this.buttons.isConnected) return;
      this.show({ kind: 'replay', recording, skipped: 0, longestCombo: 0 });
      this.setStudying(true);
    });
  }

  protected get levels(): readonly LevelData[] {
    return this.stage.opened.length > 0 ? this.stage.opened : this.ownLevels;
  }

  protected get timeline(): Recording {
    return this.session.recording;
  }

  protected get game(): Game {
    return this.timeline.game;
  }

  protected override get isReadOnly(): boolean {
    return this.session.kind === 'replay';
  }

  protected start(skipped: number, kind: Session['kind'] = 'player'): void {
    const recording = new Recording(new Game(this.levels.slice(skipped), this.options));
    this.show({ kind, recording, skipped, longestCombo: 0 });
  }

  protected restart(): void {
    if (this.session.kind === 'replay') this.jumpTo(0);
    else this.start(this.restartLevel(), this.session.kind);
  }

  /** The level that the first game begins on. */
  protected firstLevel(): number {
    return 0;
  }

  /** The level that "Restart" and "Play again" begin on. */
  protected restartLevel(): number {
    return 0;
  }

  protected readInput(): Input[] {
    return this.game.paddles.map((paddle) => readInput(this.stage, ONE_PLAYER, paddle));
  }

  protected beforeStep(): void {
    this.display.beforeStep();
  }

  protected afterStep(events: GameEvent[]): void {
    this.display.afterStep(events);
    this.notes.note(events);
    this.session.longestCombo = Math.max(this.session.longestCombo, this.display.combo.count);
  }

  protected jumpTo(step: number): void {
    this.notes = new BreakerNotes(this.game);
    this.timeline.seek(step, (events) => this.notes.note(events));
    this.display = new BreakerDisplay(this.stage, this.game, this.session.skipped);
  }

  protected drawGame(p: p5, blend: number): void {
    this.display.draw(p, blend);
  }

  protected drawNotes(p: p5): string[] {
    this.forecast ??= new Forecast(this.game);
    this.forecast.update();
    this.notes.draw(p, this.forecast);
    return this.notes.readout();
  }

  protected outcome(): Message | undefined {
    return this.game.isOver ? outcomeOf(this.game) : undefined;
  }

  protected hint(): string {
    if (this.session.kind === 'replay') return 'Replay. It ends in exactly the recorded state.';
    if (this.session.kind === 'demo') return 'Demo: the autopilot is playing.';
    if (this.game.balls.some((ball) => ball.hold)) return this.launchHint();
    return this.game.rally.magnet.isOn ? 'Magnet on: the ringed brick draws the ball.' : '';
  }

  protected launchHint(): string {
    return 'Press Space, click or tap to launch.';
  }

  protected guide(): HTMLElement {
    return onePlayerKeys();
  }

  private show(session: Session): void {
    this.session = session;
    if (session.kind === 'player') {
      this.ownSession = session;
      if (this.stage.opened.length === 0) this.builtInSession = session;
    }
    this.display = new BreakerDisplay(this.stage, this.game, session.skipped);
    this.notes = new BreakerNotes(this.game);
    this.forecast = undefined;
    this.isPaused = false;
    setHidden(this.backButton, session.kind === 'player');
    setHidden(this.closeButton, this.stage.opened.length === 0);
  }

  private resume(session: Session): void {
    this.show(session);
    this.setStudying(false);
    if (this.game.phase === 'playing') this.pause();
  }
}
