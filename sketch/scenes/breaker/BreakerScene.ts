import type p5 from 'p5';
import type { GameEvent } from '../../rules/breaker/events';
import { FIELD } from '../../rules/breaker/field';
import { Game, type GameOptions } from '../../rules/breaker/Game';
import type { Input } from '../../rules/breaker/input';
import type { LevelData } from '../../rules/breaker/Level';
import { outcomeOf } from '../../view/breaker/outcome';
import { button, element, keyGuide, setHidden } from '../../view/dom';
import type { Message } from '../../view/message';
import { GameScene } from '../GameScene';
import type { Stage } from '../Scene';
import { BreakerDisplay } from './BreakerDisplay';
import { ONE_PLAYER, readInput } from './controls';

/** A game of Breaker on this computer: of its own levels, or of the player's opened ones. */
export class BreakerScene extends GameScene {
  readonly field = FIELD;
  protected game!: Game;
  protected display!: BreakerDisplay;
  /** Where in `levels` this game began. */
  protected firstLevel = 0;
  /** The row of buttons, which a subclass may add to. */
  protected readonly buttons = element('div', { class: 'row' });
  protected readonly closeButton = button('Close my levels', () => this.openLevels([]));

  constructor(
    stage: Stage,
    private readonly ownLevels: readonly LevelData[],
    private readonly options: GameOptions = {},
  ) {
    super(stage);
    this.buttons.append(
      this.pauseButton,
      button('Restart', () => this.playAgain()),
      this.closeButton,
    );
    const touchPad = element(
      'div',
      { class: 'touch-pad', 'data-steers': '' },
      'Slide to move. Tap to launch.',
    );
    stage.page.panel.append(this.buttons, this.guide(), touchPad);
    this.start(0);
  }

  openLevels(levels: readonly LevelData[]): void {
    this.stage.opened = levels;
    this.start(0);
  }

  protected get levels(): readonly LevelData[] {
    return this.stage.opened.length > 0 ? this.stage.opened : this.ownLevels;
  }

  protected start(firstLevel: number): void {
    this.show(new Game(this.levels.slice(firstLevel), this.options), firstLevel);
  }

  protected show(game: Game, firstLevel: number): void {
    this.game = game;
    this.firstLevel = firstLevel;
    this.display = new BreakerDisplay(this.stage, game, firstLevel);
    this.isPaused = false;
    setHidden(this.closeButton, this.stage.opened.length === 0);
  }

  protected play(): void {
    this.display.beforeStep();
    this.react(this.game.step(this.inputs()));
  }

  protected inputs(): Input[] {
    return this.game.paddles.map((paddle) => readInput(this.stage, ONE_PLAYER, paddle));
  }

  protected react(events: readonly GameEvent[]): void {
    this.display.afterStep(events);
  }

  protected drawGame(p: p5, blend: number): void {
    this.display.draw(p, blend);
  }

  protected restart(): void {
    this.start(0);
  }

  protected outcome(): Message | undefined {
    return this.game.isOver ? outcomeOf(this.game) : undefined;
  }

  protected hint(): string {
    if (this.game.balls.some((ball) => ball.hold)) return 'Press Space, click or tap to launch.';
    return this.game.rally.magnet.isOn ? 'Magnet on: the ringed brick draws the ball.' : '';
  }

  protected guide(): HTMLElement {
    return keyGuide([
      [['←', '→'], 'Move, or use the mouse'],
      [['Space'], 'Launch'],
      [['P'], 'Pause'],
    ]);
  }
}
