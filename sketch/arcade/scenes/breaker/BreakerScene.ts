import type p5 from 'p5';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Autopilot } from '../../rules/game/Autopilot';
import type { Game } from '../../rules/game/Game';
import type { Input } from '../../rules/breaker/input';
import type { GameOptions } from '../../rules/breaker/options';
import { outcomeOf } from '../../view/breaker/outcome';
import { button, setHidden } from '../../view/dom';
import type { MenuPart } from '../../view/Menu';
import type { Message } from '../../view/message';
import type { Scene, Stage } from '../Scene';
import { breakerMenu } from './breaker-menu';
import { roundMove } from './controls';
import { LocalPlay } from './LocalPlay';
import { OwnGames } from './OwnGames';
import type { Players } from './Players';
import type { Progress } from './Progress';
import { loadReplay } from './replay-files';
import { Session } from './Session';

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
  private readonly play: LocalPlay;
  private readonly games: OwnGames;
  private readonly autopilot = new Autopilot();
  private readonly backButton = button('Back to my game', () => this.resume(this.games.current), {
    class: 'primary',
  });

  constructor(
    private readonly stage: Stage,
    private readonly setup: BreakerSetup,
  ) {
    const { page } = stage;
    this.play = new LocalPlay(stage, setup.players, {
      playStep: () => this.playStep(),
      playAgain: () => this.playAgain(),
      store: () => this.games.store(),
    });
    page.offers.append(this.backButton);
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
    return this.play.study.speed;
  }

  get isUnderWay(): boolean {
    return this.games.hasGames;
  }

  step(): void {
    this.play.step();
  }

  draw(p: p5, blend: number): void {
    this.play.draw(p, blend, this.outcome(), this.hint());
  }

  keyPressed(code: string): void {
    this.play.keyPressed(code);
  }

  pause(): void {
    this.play.pauser.pause();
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
      this.play.study.setOpen(true);
    });
  }

  catchUp(): void {
    if (this.stage.opened.length > 0) this.games.closeOpened();
    this.startFirst();
  }

  private get session(): Session {
    return this.play.session;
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
    const events = this.play.view.playStep(() => this.readInput());
    this.play.levelEnd.afterStep(this.game, events, (event) =>
      progress?.levelResult?.(session, event),
    );
    progress?.record(session, events);
    this.games.step();
  }

  private readInput(): Input[] {
    if (this.session.kind === 'demo') {
      const input = this.autopilot.input(this.game);
      return [{ ...input, move: roundMove(input.move) }];
    }
    const [first, ...others] = this.setup.players.read(this.game);
    return [{ ...first!, ...this.play.levelEnd.takeInput() }, ...others];
  }

  private outcome(): Message | undefined {
    const { session } = this;
    if (!this.game.isOver) return undefined;
    const outcome = { ...outcomeOf(this.game, session), stars: this.play.levelEnd.stars };
    return this.setup.progress?.withRecords(session, outcome) ?? outcome;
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
    this.play.pauser.resume();
    if (session.kind === 'replay') this.play.jumpTo(0);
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
    this.play.show(session);
    setHidden(this.backButton, session.kind === 'player');
  }

  private resume(session: Session): void {
    this.show(session);
    this.play.hold();
  }
}
