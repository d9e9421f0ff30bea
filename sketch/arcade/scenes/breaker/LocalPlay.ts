import type p5 from 'p5';
import { FIELD } from '../../../Body';
import type { Message } from '../../view/message';
import { BREAKER_COLOURS } from '../../view/study/BreakerNotes';
import { faultButtons } from '../../view/study/fault-figure';
import { GamePanel } from '../parts/GamePanel';
import { Pauser } from '../parts/Pauser';
import { Study, type Studied } from '../parts/Study';
import type { Stage } from '../Scene';
import { LevelEnd } from './LevelEnd';
import type { Players } from './Players';
import type { Session } from './Session';
import { SessionView } from './SessionView';

/** What a scene decides for itself. */
interface PlayActions {
  playStep(): void;
  playAgain(): void;
  /** Stores the game, which has paused. */
  store(): void;
  afterJump?(): void;
}

/** What every game of Breaker on this computer has: its view, pause, study view and end screens. */
export class LocalPlay {
  readonly pauser: Pauser;
  readonly study: Study;
  readonly levelEnd: LevelEnd;
  /** `show` sets it. */
  view!: SessionView;
  private readonly panel: GamePanel;

  constructor(
    private readonly stage: Stage,
    private readonly players: Players,
    private readonly actions: PlayActions,
  ) {
    const { page } = stage;
    const { playStep, playAgain, store } = actions;
    this.pauser = new Pauser(stage, {
      countsIn: true,
      isOver: () => this.session.game.isOver || !!this.view.recorder.ending,
      isInMotion: () => this.session.game.phase === 'playing',
      playAgain,
      onPause: store,
      onResume: () => players.pointer?.release(),
    });
    const studied: Studied = {
      recorder: () => this.view.recorder,
      playStep,
      jumpTo: (step) => this.jumpTo(step),
    };
    this.study = new Study(page, this.pauser, studied, BREAKER_COLOURS);
    this.panel = new GamePanel(stage, this.pauser, this.study, playAgain);
    this.levelEnd = new LevelEnd(stage, () => this.pauser.resume());
    this.study.panel.element.append(...faultButtons(page));
    page.panel.append(this.study.panel.element, ...players.touchPads);
  }

  get session(): Session {
    return this.view.session;
  }

  step(): void {
    const { pointer } = this.players;
    if (pointer?.wasTapped) this.pauser.countIn();
    if (this.pauser.step()) this.actions.playStep();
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
    const isLive = kind === 'player' && !recorder.isLookingBack;
    levelEnd.draw(isMoving && !game.isOver, isLive && game.offersSkip);
    const line = recorder.hint ?? levelEnd.skipHint ?? hint;
    this.panel.draw(p, FIELD, outcome ?? recorder.ending, line);
    if (study.isOpen) study.show(view.drawNotes(p));
  }

  keyPressed(code: string): void {
    if (code === 'KeyN') this.levelEnd.askToSkip();
    this.study.keyPressed(code);
    this.pauser.keyPressed(code);
  }

  show(session: Session): void {
    this.view = new SessionView(this.stage, session, this.pauser);
    this.levelEnd.clear();
    this.pauser.resume();
    // What the pause screen offers depends on the session.
    this.stage.page.showPauseScreen(false);
  }

  /** Call it after showing a game that has been away. */
  hold(): void {
    this.study.setOpen(false);
    if (this.session.isMidGame) this.pauser.hold();
  }

  jumpTo(step: number): void {
    this.view.jumpTo(step);
    this.levelEnd.clear();
    this.actions.afterJump?.();
  }
}
