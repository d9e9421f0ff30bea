import type p5 from 'p5';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Autopilot } from '../../rules/breaker/Autopilot';
import type { GameEvent } from '../../rules/breaker/events';
import { Forecast } from '../../rules/breaker/Forecast';
import { Game, type GameOptions } from '../../rules/breaker/Game';
import type { Input } from '../../rules/breaker/input';
import { Recording } from '../../rules/breaker/Recording';
import { outcomeOf } from '../../view/breaker/outcome';
import { powerUpLegend } from '../../view/breaker/panel-parts';
import { button, element, fileButton, setHidden } from '../../view/dom';
import type { Message } from '../../view/message';
import { BreakerNotes } from '../../view/study/BreakerNotes';
import { faultButtons } from '../../view/study/fault-figure';
import { GamePanel } from '../parts/GamePanel';
import { GameRecorder } from '../parts/GameRecorder';
import { Pauser } from '../parts/Pauser';
import { Study } from '../parts/Study';
import type { Scene, Stage } from '../Scene';
import { BreakerDisplay } from './BreakerDisplay';
import { roundMove } from './controls';
import type { Players } from './Players';
import type { Progress } from './Progress';
import { loadReplay, saveReplay } from './replay-files';
import { Session } from './Session';

/** What makes one route's game of Breaker differ from another's. */
export interface BreakerSetup {
  /** Played unless the player has opened levels of their own. */
  levels: readonly LevelData[];
  options?: GameOptions;
  players: Players;
  progress?: Progress;
}

/** A game of Breaker on this computer. */
export class BreakerScene implements Scene {
  readonly field = FIELD;
  private readonly pauser: Pauser;
  private readonly study: Study;
  private readonly panel: GamePanel;
  private readonly autopilot = new Autopilot();
  private readonly closeButton = button('Close my levels', () => this.openLevels([]));
  private readonly backButton = button('Back to my game', () => this.resume(this.ownSession), {
    class: 'primary',
  });
  private session!: Session;
  /** The player's own game. It waits while a demo or a replay is shown. */
  private ownSession!: Session;
  /** Their game of the built-in levels, which also waits while opened levels are played. */
  private builtInSession?: Session;
  private recorder!: GameRecorder<readonly Input[], GameEvent>;
  private display!: BreakerDisplay;
  private notes!: BreakerNotes;
  private forecast?: Forecast;

  constructor(
    private readonly stage: Stage,
    private readonly setup: BreakerSetup,
  ) {
    const playAgain = (): void => this.playAgain();
    this.pauser = new Pauser(stage, { isOver: () => this.game.isOver, playAgain });
    this.study = new Study(this.pauser, {
      recorder: () => this.recorder,
      playStep: () => this.playStep(),
      jumpTo: (step) => this.jumpTo(step),
    });
    this.panel = new GamePanel(stage.page, this.pauser, this.study, playAgain);
    this.layOut();
    this.start(setup.progress?.firstLevel() ?? 0);
  }

  get game(): Game {
    return this.session.game;
  }

  get speed(): number {
    return this.study.speed;
  }

  get isUnderWay(): boolean {
    return [this.ownSession, this.builtInSession].some((each) => each?.isMidGame);
  }

  step(): void {
    const { players } = this.setup;
    // A dialog keeps the keys and the pointer to itself, but not a gamepad.
    if (!this.stage.page.hasDialog) {
      if (players.wasTapped) this.pauser.resume();
      this.pauser.step();
      if (!this.pauser.isPaused) this.playStep();
    }
    players.endStep?.();
  }

  draw(p: p5, blend: number): void {
    // A paused game has no next step to draw toward, and the study view shows whole steps.
    this.display.draw(p, this.pauser.isPaused || this.study.isOpen ? 1 : blend);
    this.panel.draw(p, FIELD, this.outcome(), this.recorder.hint ?? this.hint());
    if (!this.study.isOpen) return;
    this.forecast ??= new Forecast(this.game);
    this.forecast.update();
    this.notes.draw(p, this.forecast);
    this.study.show(this.notes.readout());
  }

  keyPressed(code: string): void {
    this.study.keyPressed(code);
    this.pauser.keyPressed(code);
  }

  pause(): void {
    this.pauser.pause();
  }

  openLevels(levels: readonly LevelData[]): void {
    this.stage.opened = levels;
    const waiting = levels.length === 0 ? this.builtInSession : undefined;
    if (waiting?.isMidGame) this.resume(waiting);
    else this.start(this.setup.progress?.firstLevel() ?? 0);
  }

  openReplay(file: File): void {
    void loadReplay(file, this.stage.page).then((recording) => {
      if (!recording || !this.panel.buttons.isConnected) return;
      this.show(new Session('replay', recording));
      this.study.setOpen(true);
    });
  }

  private get levels(): readonly LevelData[] {
    return this.stage.opened.length > 0 ? this.stage.opened : this.setup.levels;
  }

  private layOut(): void {
    const { page, sprites } = this.stage;
    const { players, progress, options } = this.setup;
    const modeButtons = progress?.buttons({
      session: () => this.session,
      levels: () => this.levels,
      start: (level, kind) => this.start(level, kind),
    });
    this.panel.buttons.append(...(modeButtons ?? []));
    this.study.panel.element.append(...faultButtons(page));
    const replays = element(
      'div',
      { class: 'row' },
      button('Save replay', () => saveReplay(this.session.recording, page)),
      fileButton('Open replay', ([file]) => file && this.openReplay(file)),
      this.closeButton,
    );
    page.panel.append(this.backButton, this.panel.buttons, this.study.panel.element);
    page.panel.append(...players.touchPads, replays, players.guide);
    if (!options?.classic) page.panel.append(powerUpLegend(sprites));
  }

  private playStep(): void {
    const { session, display } = this;
    display.beforeStep();
    const events = this.recorder.step(() => this.readInput(), this.game.isOver);
    display.afterStep(events);
    this.notes.note(events);
    session.longestCombo = Math.max(session.longestCombo, display.combo.count);
    this.setup.progress?.record(session, events);
  }

  private readInput(): Input[] {
    if (this.session.kind !== 'demo') return this.setup.players.read(this.game);
    const { move, launch } = this.autopilot.input(this.game);
    return [{ move: roundMove(move), launch }];
  }

  private jumpTo(step: number): void {
    this.notes = new BreakerNotes(this.game);
    this.session.recording.seek(step, (events) => this.notes.note(events));
    this.display = new BreakerDisplay(this.stage, this.game, this.session.skipped);
  }

  private outcome(): Message | undefined {
    if (!this.game.isOver) return undefined;
    const outcome = outcomeOf(this.game);
    return this.setup.progress?.withRecords(this.session, outcome) ?? outcome;
  }

  private hint(): string {
    const { game, kind } = this.session;
    if (kind === 'replay') return 'Replay. It ends in exactly the recorded state.';
    if (kind === 'demo') return 'Demo: the autopilot is playing.';
    if (game.balls.some((ball) => ball.hold)) return this.setup.players.launchHint(game);
    return game.rally.magnet.isOn ? 'Magnet on: the ringed brick draws the ball.' : '';
  }

  private playAgain(): void {
    const { session } = this;
    this.pauser.resume();
    if (session.kind === 'replay') this.jumpTo(0);
    else this.start(this.setup.progress?.restartLevel(session) ?? 0, session.kind);
  }

  private start(skipped: number, kind: Session['kind'] = 'player'): void {
    const game = new Game(this.levels.slice(skipped), this.setup.options);
    this.show(new Session(kind, new Recording(game), skipped));
  }

  private show(session: Session): void {
    this.session = session;
    if (session.kind === 'player') {
      this.ownSession = session;
      if (this.stage.opened.length === 0) this.builtInSession = session;
    }
    this.recorder = new GameRecorder<readonly Input[], GameEvent>(
      session.recording,
      this.pauser,
      session.kind === 'replay',
    );
    this.display = new BreakerDisplay(this.stage, this.game, session.skipped);
    this.notes = new BreakerNotes(this.game);
    this.forecast = undefined;
    this.pauser.resume();
    setHidden(this.backButton, session.kind === 'player');
    setHidden(this.closeButton, this.stage.opened.length === 0);
  }

  private resume(session: Session): void {
    this.show(session);
    this.study.setOpen(false);
    if (this.game.phase === 'playing') this.pause();
  }
}
