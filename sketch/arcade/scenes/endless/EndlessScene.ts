import type p5 from 'p5';
import { FIELD } from '../../../Body';
import { Game } from '../../rules/game/Game';
import { Recording } from '../../rules/game/Recording';
import { endlessOptions } from '../../rules/breaker/options';
import { outcomeOf } from '../../view/breaker/outcome';
import { legends } from '../../view/breaker/legends';
import { button, setHidden } from '../../view/dom';
import { upgradeList } from '../../view/endless/upgrade-cards';
import type { MenuPart } from '../../view/Menu';
import type { Message } from '../../view/message';
import { HighScore } from '../breaker/HighScore';
import { LocalPlay } from '../breaker/LocalPlay';
import { onePlayer, type Players } from '../breaker/Players';
import { saveReplay } from '../breaker/replay-files';
import { Session } from '../breaker/Session';
import { GameKeeper } from '../parts/GameKeeper';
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
  private readonly play: LocalPlay;
  private readonly choice: UpgradeChoice;
  private readonly keeper: GameKeeper<Session, Origin>;
  private readonly endButtons = this.runButtons();
  private highScore!: HighScore;

  /** Without a seed, each new run has that of the day on which it starts. */
  constructor(
    private readonly stage: Stage,
    private readonly chosenSeed?: number,
  ) {
    const { page } = stage;
    this.players = onePlayer(stage);
    this.play = new LocalPlay(stage, this.players, {
      playStep: () => this.playStep(),
      playAgain: () => this.start(),
      store: () => this.keeper.store(),
      afterJump: () => this.choice.reset(),
    });
    const resume = (): void => this.play.pauser.resume();
    this.choice = new UpgradeChoice(page, () => this.game, resume);
    page.offers.append(...this.endButtons);
    page.addToMenu(() => this.menu());
    this.keeper = new GameKeeper(stage, chosenSeed === undefined ? 'endless' : nameOf(chosenSeed), {
      timelineOf: (run) => run.recording,
      isUnderWay: (run) => run.isMidGame,
      originOf: ({ game, longestCombo }) => ({ seed: game.options.endless!, longestCombo }),
      begin: newRun,
      resume: (run) => {
        this.show(run);
        this.play.hold();
      },
    });
    if (!this.keeper.restore()) this.start();
  }

  get speed(): number {
    return this.play.study.speed;
  }

  get isUnderWay(): boolean {
    return this.keeper.hasGames;
  }

  step(): void {
    this.play.step();
  }

  draw(p: p5, blend: number): void {
    const { isOver } = this.game;
    this.choice.draw(!this.play.view.recorder.isLookingBack);
    this.play.draw(p, blend, isOver ? this.outcome() : undefined, this.hint());
    for (const each of this.endButtons) setHidden(each, !isOver);
  }

  keyPressed(code: string): void {
    this.play.keyPressed(code);
  }

  pause(): void {
    this.play.pauser.pause();
  }

  private get game(): Game {
    return this.play.session.game;
  }

  private get seed(): number {
    return this.game.options.endless!;
  }

  /** They are in the menu, and beside the field once the run is over. */
  private runButtons(): HTMLElement[] {
    return [
      button('Other runs', () => chooseSeed(this.stage)),
      button('Share this run', () => shareSeed(this.stage, this.seed)),
      button('Save replay', () => saveReplay(this.play.session.recording, this.stage.page)),
    ];
  }

  private menu(): MenuPart {
    const help = [this.players.guide(), ...legends(this.stage.sprites)];
    return { actions: this.runButtons(), help: [...upgradeList(this.game.upgrades), ...help] };
  }

  private playStep(): void {
    const { game } = this;
    const { view, levelEnd } = this.play;
    const events = view.playStep(() =>
      this.players.read(game).map((input) => this.choice.addTo(input)),
    );
    levelEnd.afterStep(game, events, () => undefined);
    if (game.choices.length === 0) levelEnd.clear();
    // A run with second tries, taken in the study view, sets no record.
    if (!view.session.recording.wasRewritten) this.highScore.record(view.session, events);
    this.keeper.step();
  }

  private outcome(): Message {
    const { session } = this.play;
    const outcome = outcomeOf(this.game, session);
    outcome.figures?.push(['Seed', String(this.seed)]);
    return this.highScore.addTo(outcome, session);
  }

  private hint(): string {
    const { game, seed } = this;
    if (game.choices.length > 0) return 'Choose an upgrade for the rest of the run.';
    if (!game.balls.some((ball) => ball.hold)) return '';
    const name = seed === todaysSeed() ? "Today's run" : `Seed ${seed}`;
    return `${name}. ${this.players.launchHint(game)}`;
  }

  private start(): void {
    const run = newRun({ seed: this.chosenSeed ?? todaysSeed(), longestCombo: 0 });
    this.keeper.replace(run);
    this.show(run);
  }

  private show(run: Session): void {
    this.play.show(run);
    this.highScore = new HighScore(this.stage.saves, nameOf(this.seed));
    this.choice.reset();
  }
}
