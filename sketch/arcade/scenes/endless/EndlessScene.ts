import type p5 from 'p5';
import { FIELD } from '../../../Body';
import { revive, type KeptGame } from '../../formats/save/kept-games';
import { goTo } from '../../platform/address';
import { endlessOptions } from '../../rules/breaker/options';
import type { Game } from '../../rules/game/Game';
import type { Recording } from '../../rules/game/Recording';
import { outcomeOf } from '../../view/breaker/outcome';
import { legends } from '../../view/breaker/legends';
import { button, setHidden } from '../../view/dom';
import { upgradeList } from '../../view/endless/upgrade-cards';
import type { MenuPart } from '../../view/Menu';
import type { Message } from '../../view/message';
import { HighScore } from '../breaker/HighScore';
import { LocalPlay } from '../breaker/LocalPlay';
import { onePlayer, type Players } from '../breaker/Players';
import { saveReplay } from '../breaker/save-replay';
import { Session, type Origin } from '../breaker/Session';
import type { Scene, Stage } from '../Scene';
import { chooseSeed, shareSeed } from './seed-dialogs';
import { nameOf, todaysSeed } from './seeds';
import { UpgradeChoice } from './UpgradeChoice';

/** A run of generated levels, with a choice of upgrades after each. */
export class EndlessScene implements Scene {
  readonly field = FIELD;
  private readonly players: Players;
  private readonly play: LocalPlay;
  private readonly choice: UpgradeChoice;
  private readonly endButtons = this.runButtons();
  /** The seed of the player's own runs here. A replay may have another. */
  private readonly ownSeed: number;
  private readonly hasEarlierRuns: boolean;
  private highScore!: HighScore;

  /** Without a seed it is today's run, which is the same run as that of today's seed. */
  constructor(
    private readonly stage: Stage,
    private readonly chosenSeed?: number,
  ) {
    const { page, games } = stage;
    this.ownSeed = chosenSeed ?? todaysSeed();
    this.hasEarlierRuns = games
      .list()
      .some(({ route, state }) => route.startsWith('endless/') && state !== 'new');
    this.players = onePlayer(stage);
    this.play = new LocalPlay(stage, {
      route: nameOf(this.ownSeed),
      levels: [],
      players: this.players,
      playStep: () => this.playStep(),
      playAgain: () => this.playAgain(),
      afterChange: () => {
        this.highScore = new HighScore(stage.saves, nameOf(this.seed));
        this.choice.reset();
      },
    });
    this.choice = new UpgradeChoice(
      stage,
      () => this.game,
      () => this.play.pauser.resume(),
    );
    page.offers.append(...this.endButtons);
    page.addToMenu(() => this.menu());
    if (!this.play.current.restore()) this.start(false);
  }

  get speed(): number {
    return this.play.study.speed;
  }

  get keptGame(): KeptGame | undefined {
    return this.play.current.kept;
  }

  step(): void {
    this.play.step();
  }

  draw(p: p5, blend: number): void {
    const { isOver } = this.game;
    this.choice.draw(this.play.isLive);
    this.play.draw(p, blend, isOver ? this.outcome() : undefined, this.hint());
    for (const each of this.endButtons) setHidden(each, !isOver);
  }

  keyPressed(code: string): void {
    this.play.keyPressed(code);
  }

  pause(): void {
    this.play.pauser.pause();
  }

  watchReplay(recording: Recording): boolean {
    if (recording.game.options.endless === undefined) return false;
    this.play.watch(recording);
    return true;
  }

  carryOn(game: KeptGame): void {
    this.play.current.carryOn(game);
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
      button('Save replay', () => saveReplay(() => this.runToSave(), this.stage.page)),
    ];
  }

  /** A run that has not begun has nothing to save, so the one that ended before it is meant. */
  private runToSave(): Recording {
    const { state, kind, recording } = this.play.session;
    const last = this.stage.games.list(nameOf(this.ownSeed)).find((run) => run.state !== 'new');
    if (kind !== 'player' || state !== 'new' || last?.state !== 'over') return recording;
    return revive(last, (origin) => Session.from(origin as Origin, [])).recording;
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
    const { kind, recording } = view.session;
    if (kind === 'player' && !recording.wasRewritten) this.highScore.record(view.session, events);
    this.play.current.step();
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
    const pointsBack = this.hasEarlierRuns && this.play.session.state === 'new';
    return `${name}. ${this.players.launchHint(game)}${pointsBack ? ' Earlier runs are in My games.' : ''}`;
  }

  private playAgain(): void {
    const isNewDay = this.ownSeed !== (this.chosenSeed ?? todaysSeed());
    if (isNewDay) goTo('endless');
    else this.start(true);
  }

  private start(isChosen: boolean): void {
    this.play.start(Session.begin('player', endlessOptions(this.ownSeed), []), isChosen);
  }
}
