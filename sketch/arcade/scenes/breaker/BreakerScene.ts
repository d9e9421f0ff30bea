import type p5 from 'p5';
import { FIELD } from '../../../Body';
import type { KeptGame } from '../../formats/save/kept-games';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { Autopilot } from '../../rules/game/Autopilot';
import type { Game } from '../../rules/game/Game';
import type { Input } from '../../rules/breaker/input';
import type { GameOptions } from '../../rules/breaker/options';
import type { Recording } from '../../rules/game/Recording';
import { outcomeOf } from '../../view/breaker/outcome';
import { button } from '../../view/dom';
import type { MenuPart } from '../../view/Menu';
import type { Message } from '../../view/message';
import type { Scene, Stage } from '../Scene';
import { breakerMenu } from './breaker-menu';
import { roundMove } from './controls';
import { LocalPlay } from './LocalPlay';
import type { Players } from './Players';
import type { Progress } from './Progress';
import { hasOpenedLevels, isOfLevels, Session } from './Session';

/** What makes one route's game of Breaker differ from another's. */
export interface BreakerSetup {
  /** The route under which its games are kept. */
  route: string;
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
  private readonly autopilot = new Autopilot();

  constructor(
    private readonly stage: Stage,
    private readonly setup: BreakerSetup,
  ) {
    this.play = new LocalPlay(stage, {
      ...setup,
      playStep: () => this.playStep(),
      playAgain: () =>
        this.start(setup.progress?.restartLevel(this.session) ?? 0, this.session.kind),
      afterChange: ({ kind, opened }) => {
        if (kind === 'player') stage.opened = opened;
      },
    });
    stage.page.addToMenu(() => this.menu());
    if (!this.restore()) this.startFirst(stage.opened.length > 0);
  }

  get game(): Game {
    return this.session.game;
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
    this.startFirst();
  }

  closeLevels(): void {
    this.stage.opened = [];
    this.stage.page.clearLevelWarnings();
    if (!this.restoreBuiltIn()) this.startFirst();
  }

  watchReplay(recording: Recording): boolean {
    if (recording.game.options.endless !== undefined) return false;
    this.play.watch(recording);
    return true;
  }

  carryOn(game: KeptGame): void {
    this.play.current.carryOn(game);
  }

  catchUp(): void {
    this.openLevels([]);
  }

  private get session(): Session {
    return this.play.session;
  }

  /** Shows the game that was last played here. False if a new one is needed. */
  private restore(): boolean {
    const { current } = this.play;
    const { opened } = this.stage;
    // Levels that were opened in another mode are the ones to play here too.
    if (opened.length > 0) return current.restore((game) => isOfLevels(game, opened));
    return current.restore() || this.restoreBuiltIn();
  }

  private restoreBuiltIn(): boolean {
    return this.play.current.restore((game) => !hasOpenedLevels(game));
  }

  private menu(): MenuPart {
    const { stage, setup } = this;
    const buttons =
      setup.progress?.buttons({
        session: () => this.session,
        levels: () => (stage.opened.length > 0 ? stage.opened : setup.levels),
        start: (level, kind) => this.start(level, kind),
      }) ?? [];
    const closed = this.play.current.others.find(hasOpenedLevels);
    if (stage.opened.length > 0) buttons.push(button('Close my levels', () => this.closeLevels()));
    else if (closed) buttons.push(button('Back to my levels', () => this.carryOn(closed)));
    return breakerMenu(stage, this.session, setup.players, buttons);
  }

  private playStep(): void {
    const { session } = this;
    const { progress } = this.setup;
    const events = this.play.view.playStep(() => this.readInput());
    this.play.levelEnd.afterStep(this.game, events, (event) =>
      progress?.levelResult?.(session, event),
    );
    progress?.record?.(session, events);
    this.play.current.step();
    if (events.some(({ type }) => type === 'launch')) this.stage.page.clearMention();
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
    return this.setup.progress?.withRecords?.(session, outcome) ?? outcome;
  }

  private hint(): string {
    const { game, kind } = this.session;
    if (kind === 'demo') return 'Demo: the autopilot is playing.';
    if (game.balls.some((ball) => ball.hold)) return this.setup.players.launchHint(game);
    return game.rally.magnet.isOn ? 'Magnet on: the ringed brick draws the ball.' : '';
  }

  private startFirst(isChosen = true): void {
    this.start(this.setup.progress?.firstLevel() ?? 0, 'player', isChosen);
  }

  private start(skipped: number, kind: Session['kind'] = 'player', isChosen = true): void {
    const { levels, progress } = this.setup;
    const options = { ...this.setup.options, ...progress?.options?.() };
    this.play.start(Session.begin(kind, options, levels, this.stage.opened, skipped), isChosen);
  }
}
