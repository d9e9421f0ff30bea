import type p5 from 'p5';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Autopilot } from '../../rules/breaker/Autopilot';
import type { Game } from '../../rules/breaker/Game';
import type { Input } from '../../rules/breaker/input';
import type { GameOptions } from '../../rules/breaker/options';
import { outcomeOf } from '../../view/breaker/outcome';
import { button, setHidden } from '../../view/dom';
import type { MenuPart } from '../../view/Menu';
import type { Message } from '../../view/message';
import { BREAKER_COLOURS } from '../../view/study/BreakerNotes';
import { faultButtons } from '../../view/study/fault-figure';
import { GamePanel } from '../parts/GamePanel';
import { Pauser } from '../parts/Pauser';
import { Study, type Studied } from '../parts/Study';
import type { Scene, Stage } from '../Scene';
import { breakerMenu } from './breaker-menu';
import { roundMove } from './controls';
import { LevelEnd } from './LevelEnd';
import { OwnGames } from './OwnGames';
import type { Players } from './Players';
import type { Progress } from './Progress';
import { loadReplay } from './replay-files';
import { Session } from './Session';
import { SessionView } from './SessionView';

/** What makes one route's game of Breaker differ from another's. */
export interface BreakerSetup {
  /** What a game in progress is stored under. Without a name it ends with the page. */
  name?: string;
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
  private readonly levelEnd: LevelEnd;
  private readonly games: OwnGames;
  private readonly autopilot = new Autopilot();
  private readonly backButton = button('Back to my game', () => this.resume(this.games.current), {
    class: 'primary',
  });
  private view!: SessionView;

  constructor(
    private readonly stage: Stage,
    private readonly setup: BreakerSetup,
  ) {
    const { page } = stage;
    const playAgain = (): void => this.playAgain();
    this.pauser = new Pauser(stage, {
      countsIn: true,
      isOver: () => this.game.isOver || !!this.view.recorder.ending,
      isInMotion: () => this.game.phase === 'playing',
      playAgain,
      onPause: () => this.games.store(),
      onResume: () => setup.players.pointer?.release(),
    });
    const studied: Studied = {
      recorder: () => this.view.recorder,
      playStep: () => this.playStep(),
      jumpTo: (step) => this.jumpTo(step),
    };
    this.study = new Study(page, this.pauser, studied, BREAKER_COLOURS);
    this.panel = new GamePanel(stage, this.pauser, this.study, playAgain);
    this.levelEnd = new LevelEnd(stage, () => this.pauser.resume());
    this.study.panel.element.append(...faultButtons(page));
    page.offers.append(this.backButton);
    page.panel.append(this.study.panel.element, ...setup.players.touchPads);
    page.addToMenu(() => this.menu());
    this.games = new OwnGames(stage, setup.name, setup.levels, {
      shown: () => this.session,
      resume: (session) => this.resume(session),
    });
    if (!this.games.restore()) this.startFirst();
  }

  get game(): Game {
    return this.session.game;
  }

  get speed(): number {
    return this.study.speed;
  }

  get isUnderWay(): boolean {
    return this.games.hasGames;
  }

  step(): void {
    const { pointer } = this.setup.players;
    if (pointer?.wasTapped) this.pauser.countIn();
    if (this.pauser.step()) this.playStep();
    pointer?.endStep();
  }

  draw(p: p5, blend: number): void {
    const { game, kind } = this.session;
    // A paused game has no next step to draw toward, and the study view shows whole steps.
    const isStill = this.pauser.isStopped || this.study.isOpen;
    this.view.draw(p, isStill ? 1 : blend);
    const isLive = kind === 'player' && !this.view.recorder.isLookingBack && !game.isOver;
    this.levelEnd.draw(!isStill && !game.isOver, isLive && game.offersSkip);
    this.panel.draw(p, FIELD, this.outcome(), this.view.recorder.hint ?? this.hint());
    if (this.study.isOpen) this.study.show(this.view.drawNotes(p));
  }

  keyPressed(code: string): void {
    if (code === 'KeyN') this.levelEnd.askToSkip();
    this.study.keyPressed(code);
    this.pauser.keyPressed(code);
  }

  pause(): void {
    this.pauser.pause();
  }

  openLevels(levels: readonly LevelData[]): void {
    this.stage.opened = levels;
    if (levels.length > 0 || !this.games.closeOpened()) this.startFirst();
  }

  openReplay(file: File): void {
    void loadReplay(file, this.stage.page).then((recording) => {
      // The player may have gone to another route while the file was being read.
      if (!recording || !this.backButton.isConnected) return;
      this.show(new Session('replay', recording));
      this.study.setOpen(true);
    });
  }

  catchUp(): void {
    if (this.stage.opened.length > 0) this.games.closeOpened();
    this.startFirst();
  }

  private get session(): Session {
    return this.view.session;
  }

  private menu(): MenuPart {
    const { stage, setup, games } = this;
    const modeButtons = setup.progress?.buttons({
      session: () => this.session,
      levels: () => (stage.opened.length > 0 ? stage.opened : setup.levels),
      start: (level, kind) => this.start(level, kind, true),
    });
    return breakerMenu(stage, this.session, setup.players, modeButtons ?? [], {
      openReplay: (file) => this.openReplay(file),
      closeLevels: () => this.openLevels([]),
      reopenLevels: games.canReopen ? () => games.reopen() : undefined,
    });
  }

  private playStep(): void {
    const { session } = this;
    const { progress } = this.setup;
    const events = this.view.playStep(() => this.readInput());
    this.levelEnd.afterStep(this.game, events, (event) => progress?.levelResult?.(session, event));
    progress?.record(session, events);
    this.games.step();
  }

  private readInput(): Input[] {
    if (this.session.kind === 'demo') {
      const input = this.autopilot.input(this.game);
      return [{ ...input, move: roundMove(input.move) }];
    }
    const [first, ...others] = this.setup.players.read(this.game);
    return [{ ...first!, ...this.levelEnd.takeInput() }, ...others];
  }

  private jumpTo(step: number): void {
    this.view.jumpTo(step);
    this.levelEnd.clear();
  }

  private outcome(): Message | undefined {
    const { session } = this;
    if (!this.game.isOver) return this.view.recorder.ending;
    const outcome = { ...outcomeOf(this.game, session), stars: this.levelEnd.stars };
    return this.setup.progress?.withRecords(session, outcome) ?? outcome;
  }

  private hint(): string {
    const { game, kind } = this.session;
    if (kind === 'replay') return 'Replay. It ends in exactly the recorded state.';
    if (kind === 'demo') return 'Demo: the autopilot is playing.';
    if (this.levelEnd.skipHint) return this.levelEnd.skipHint;
    if (game.balls.some((ball) => ball.hold)) return this.setup.players.launchHint(game);
    return game.rally.magnet.isOn ? 'Magnet on: the ringed brick draws the ball.' : '';
  }

  private playAgain(): void {
    const { session } = this;
    this.pauser.resume();
    if (session.kind === 'replay') this.jumpTo(0);
    else this.start(this.setup.progress?.restartLevel(session) ?? 0, session.kind, true);
  }

  private startFirst(): void {
    this.start(this.setup.progress?.firstLevel() ?? 0);
  }

  private start(skipped: number, kind: Session['kind'] = 'player', isAskedFor = false): void {
    const { options, progress } = this.setup;
    const session = this.games.make(kind, skipped, { ...options, ...progress?.options?.() });
    session.isChosen = isAskedFor && skipped !== (progress?.firstLevel() ?? 0);
    if (kind === 'player') this.games.add(session);
    this.show(session);
  }

  private show(session: Session): void {
    this.view = new SessionView(this.stage, session, this.pauser);
    this.levelEnd.clear();
    this.pauser.resume();
    // What the pause screen offers depends on the session.
    this.stage.page.showPauseScreen(false);
    setHidden(this.backButton, session.kind === 'player');
  }

  private resume(session: Session): void {
    this.show(session);
    this.study.setOpen(false);
    if (session.isMidGame) this.pauser.hold();
  }
}
