import type p5 from 'p5';
import { FIELD } from '../../../Body';
import { Game } from '../../rules/breaker/Game';
import { Recording } from '../../rules/breaker/Recording';
import { endlessOptions } from '../../rules/endless/run';
import { outcomeOf } from '../../view/breaker/outcome';
import { legends } from '../../view/breaker/panel-parts';
import { button, setHidden } from '../../view/dom';
import { upgradeList } from '../../view/endless/upgrade-cards';
import type { MenuPart } from '../../view/Menu';
import type { Message } from '../../view/message';
import { BREAKER_COLOURS } from '../../view/study/BreakerNotes';
import { HighScore } from '../breaker/HighScore';
import { LevelEnd } from '../breaker/LevelEnd';
import { onePlayer, type Players } from '../breaker/Players';
import { saveReplay } from '../breaker/replay-files';
import { Session } from '../breaker/Session';
import { SessionView } from '../breaker/SessionView';
import { GameKeeper } from '../parts/GameKeeper';
import { GamePanel } from '../parts/GamePanel';
import { Pauser } from '../parts/Pauser';
import { Study, type Studied } from '../parts/Study';
import type { Scene, Stage } from '../Scene';
import { chooseSeed, shareSeed } from './seed-dialogs';
import { nameOf, todaysSeed } from './seeds';
import { UpgradeChoice } from './UpgradeChoice';

/** What it takes to begin a stored run again. */
interface Origin {
  seed: number;
  longestCombo: number;
}

function newRun({ seed, longestCombo }: Origin): Session {
  const recording = new Recording(new Game([], endlessOptions(seed)));
  return Object.assign(new Session('player', recording), { longestCombo });
}

/** A run of generated levels, with a choice of upgrades after each. */
export class EndlessScene implements Scene {
  readonly field = FIELD;
  private readonly players: Players;
  private readonly pauser: Pauser;
  private readonly study: Study;
  private readonly panel: GamePanel;
  private readonly levelEnd: LevelEnd;
  private readonly choice: UpgradeChoice;
  private readonly keeper: GameKeeper<Session, Origin>;
  private readonly endButtons = this.runButtons();
  private view!: SessionView;
  private highScore!: HighScore;

  /** Without a seed, each new run has that of the day on which it starts. */
  constructor(
    private readonly stage: Stage,
    private readonly chosenSeed?: number,
  ) {
    const { page } = stage;
    const start = (): void => this.start();
    const resume = (): void => this.pauser.resume();
    this.players = onePlayer(stage);
    this.pauser = new Pauser(stage, {
      countsIn: true,
      playAgain: start,
      isOver: () => this.game.isOver,
      isInMotion: () => this.game.phase === 'playing',
      onPause: () => this.keeper.store(),
    });
    const studied: Studied = {
      recorder: () => this.view.recorder,
      playStep: () => this.playStep(),
      jumpTo: (step) => this.jumpTo(step),
    };
    this.study = new Study(page, this.pauser, studied, BREAKER_COLOURS);
    this.panel = new GamePanel(stage, this.pauser, this.study, start);
    this.levelEnd = new LevelEnd(stage, resume);
    this.choice = new UpgradeChoice(page, () => this.game, resume);
    page.offers.append(...this.endButtons);
    page.panel.append(this.study.panel.element, ...this.players.touchPads);
    page.addToMenu(() => this.menu());
    this.keeper = new GameKeeper(stage, chosenSeed === undefined ? 'endless' : nameOf(chosenSeed), {
      timelineOf: (run) => run.recording,
      isUnderWay: (run) => run.isMidGame,
      originOf: ({ game, longestCombo }) => ({ seed: game.options.endless!, longestCombo }),
      begin: newRun,
      resume: (run) => {
        this.show(run);
        this.pauser.hold();
      },
    });
    if (!this.keeper.restore()) start();
  }

  get speed(): number {
    return this.study.speed;
  }

  get isUnderWay(): boolean {
    return this.keeper.hasGames;
  }

  step(): void {
    if (this.pauser.step()) this.playStep();
  }

  draw(p: p5, blend: number): void {
    const { view, study, game } = this;
    const isMoving = !this.pauser.isStopped && !study.isOpen;
    view.draw(p, isMoving ? blend : 1);
    this.levelEnd.draw(isMoving && !game.isOver, false);
    this.choice.draw(!view.recorder.isLookingBack);
    this.panel.draw(p, FIELD, game.isOver ? this.outcome() : undefined, this.hint());
    for (const each of this.endButtons) setHidden(each, !game.isOver);
    if (study.isOpen) study.show(view.drawNotes(p));
  }

  keyPressed(code: string): void {
    for (const part of [this.study, this.pauser]) part.keyPressed(code);
  }

  pause(): void {
    this.pauser.pause();
  }

  private get game(): Game {
    return this.view.session.game;
  }

  private get seed(): number {
    return this.game.options.endless!;
  }

  /** They are in the menu, and beside the field once the run is over. */
  private runButtons(): HTMLElement[] {
    return [
      button('Other runs', () => chooseSeed(this.stage)),
      button('Share this run', () => shareSeed(this.stage, this.seed)),
      button('Save replay', () => saveReplay(this.view.session.recording, this.stage.page)),
    ];
  }

  private menu(): MenuPart {
    const help = [this.players.guide(), ...legends(this.stage.sprites)];
    return { actions: this.runButtons(), help: [...upgradeList(this.game.upgrades), ...help] };
  }

  private playStep(): void {
    const { game, view } = this;
    const events = view.playStep(() =>
      this.players.read(game).map((input) => this.choice.addTo(input)),
    );
    this.levelEnd.afterStep(game, events, () => undefined);
    if (game.choices.length === 0) this.levelEnd.clear();
    // A run with second tries, taken in the study view, sets no record.
    if (!view.session.recording.wasRewritten) this.highScore.record(view.session, events);
    this.keeper.step();
  }

  private jumpTo(step: number): void {
    this.view.jumpTo(step);
    this.levelEnd.clear();
    this.choice.reset();
  }

  private outcome(): Message {
    const { session } = this.view;
    const outcome = outcomeOf(this.game, session);
    outcome.figures?.push(['Seed', String(this.seed)]);
    return this.highScore.addTo(outcome, session);
  }

  private hint(): string {
    const { game, seed } = this;
    if (this.view.recorder.hint) return this.view.recorder.hint;
    if (game.choices.length > 0) return 'Choose an upgrade for the rest of the run.';
    if (!game.balls.some((ball) => ball.hold)) return '';
    const name = seed === todaysSeed() ? "Today's run" : `Seed ${seed}`;
    return `${name}. ${this.players.launchHint(game)}`;
  }

  private start(): void {
    const run = newRun({ seed: this.chosenSeed ?? todaysSeed(), longestCombo: 0 });
    this.keeper.replace(run);
    this.show(run);
    this.pauser.resume();
  }

  private show(run: Session): void {
    this.view = new SessionView(this.stage, run, this.pauser);
    this.highScore = new HighScore(this.stage.saves, nameOf(this.seed));
    this.levelEnd.clear();
    this.choice.reset();
    // The pause screen lists the upgrades of the run that it was made for.
    this.stage.page.showPauseScreen(false);
  }
}
