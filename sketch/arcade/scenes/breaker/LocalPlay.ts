import type p5 from 'p5';
import { FIELD } from '../../../Body';
import { CurrentGame } from '../../platform/kept/CurrentGame';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import type { Recording } from '../../rules/game/Recording';
import type { Message } from '../../view/message';
import { BREAKER_COLOURS } from '../../view/study/BreakerNotes';
import { faultButtons } from '../../view/study/fault-figure';
import { GamePanel } from '../parts/GamePanel';
import { REPLAY_HINT } from '../parts/hints';
import { Pauser } from '../parts/Pauser';
import { Study, type Studied } from '../parts/Study';
import type { Stage } from '../Scene';
import { LevelEnd } from './LevelEnd';
import type { Players } from './Players';
import { Session, type Origin } from './Session';
import { SessionView } from './SessionView';

/** What a scene decides for itself. */
interface PlaySetup {
  /** The route under which its games are kept. */
  route: string;
  /** Played unless the player has opened levels of their own. */
  levels: readonly LevelData[];
  players: Players;
  playStep(): void;
  playAgain(): void;
  /** Called when another game is shown, or another step of this one. */
  afterChange(session: Session): void;
}

/** What every game of Breaker on this computer has: its record, view, pause, study view and end screens. */
export class LocalPlay {
  /** The player's own game. It waits while a demo or a replay is shown. */
  readonly current: CurrentGame<Session>;
  readonly pauser: Pauser;
  readonly study: Study;
  readonly levelEnd: LevelEnd;
  /** `show` sets it. */
  view!: SessionView;
  private readonly panel: GamePanel;

  constructor(
    private readonly stage: Stage,
    private readonly setup: PlaySetup,
  ) {
    const { page } = stage;
    const { route, levels, players, playStep } = setup;
    const playAgain = (): void => this.playAgain();
    this.current = new CurrentGame(stage.games, route, {
      begin: (origin) => Session.from(origin as Origin, levels),
      resume: (session) => this.resume(session),
      notify: (title, lines) => page.notify(title, lines),
    });
    this.pauser = new Pauser(stage, {
      countsIn: true,
      isOver: () => this.session.game.isOver || !!this.view.recorder.ending,
      isInMotion: () => this.session.game.phase === 'playing',
      playAgain,
      onPause: () => this.current.store(),
      onResume: () => players.pointer?.release(),
    });
    const studied: Studied = {
      recorder: () => this.view.recorder,
      playStep,
      jumpTo: (step) => this.jumpTo(step),
    };
    this.study = new Study(page, this.pauser, studied, BREAKER_COLOURS);
    this.panel = new GamePanel(stage, this.pauser, this.study, this.current, playAgain);
    this.levelEnd = new LevelEnd(stage, () => this.pauser.resume());
    this.study.panel.element.append(...faultButtons(page));
    page.panel.append(this.study.panel.element, ...players.touchPads);
  }

  get session(): Session {
    return this.view.session;
  }

  /** Whether the player's own game is shown, at its latest step. */
  get isLive(): boolean {
    return this.session.kind === 'player' && !this.view.recorder.isLookingBack;
  }

  step(): void {
    const { pointer } = this.setup.players;
    if (pointer?.wasTapped) this.pauser.countIn();
    if (this.pauser.step()) this.setup.playStep();
    pointer?.endStep();
  }

  /** `outcome` is how the game ended, and `hint` the line beside the field while it goes on. */
  draw(p: p5, blend: number, outcome: Message | undefined, hint: string): void {
    const { view, study, levelEnd } = this;
    const { recorder } = view;
    const { game, kind } = this.session;
    // A paused game has no next step to draw toward, and the study view shows whole steps.
    const isMoving = !this.pauser.isStopped && !study.isOpen;
    view.draw(p, isMoving ? blend : 1, isMoving);
    levelEnd.draw(isMoving && !game.isOver, this.isLive && game.offersSkip);
    const line = recorder.hint ?? levelEnd.skipHint ?? (kind === 'replay' ? REPLAY_HINT : hint);
    this.panel.draw(p, FIELD, outcome ?? recorder.ending, line);
    if (study.isOpen) study.show(view.drawNotes(p));
  }

  keyPressed(code: string): void {
    if (code === 'KeyN') this.levelEnd.askToSkip();
    this.study.keyPressed(code);
    this.pauser.keyPressed(code);
  }

  /** Shows a new game. See `CurrentGame.start` for `isChosen`. */
  start(session: Session, isChosen: boolean): void {
    if (session.kind === 'player') this.current.start(session, isChosen);
    this.show(session);
  }

  watch(recording: Recording): void {
    this.show(new Session('replay', recording));
    this.study.setOpen(true);
  }

  private show(session: Session): void {
    this.view = new SessionView(this.stage, session, this.pauser);
    this.levelEnd.clear();
    this.pauser.resume();
    this.panel.reset(session.kind === 'player');
    this.setup.afterChange(session);
  }

  private resume(session: Session): void {
    this.show(session);
    this.study.setOpen(false);
    if (session.state === 'begun') this.pauser.hold();
  }

  private playAgain(): void {
    this.pauser.resume();
    if (this.session.kind === 'replay') this.jumpTo(0);
    else this.setup.playAgain();
  }

  private jumpTo(step: number): void {
    this.view.jumpTo(step);
    this.levelEnd.clear();
    this.setup.afterChange(this.session);
  }
}
