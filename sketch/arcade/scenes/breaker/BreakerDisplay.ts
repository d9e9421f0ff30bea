import type p5 from 'p5';
import { prefersCalm } from '../../platform/motion-preference';
import type { GameEvent } from '../../rules/breaker/events';
import type { Game } from '../../rules/breaker/Game';
import { Combo } from '../../view/breaker/Combo';
import { FieldView } from '../../view/breaker/FieldView';
import { Flourishes } from '../../view/breaker/Flourishes';
import { Scoreboard } from '../../view/breaker/Scoreboard';
import { formatScore } from '../../formats/wording';
import type { Stage } from '../Scene';
import { soundOf } from './sounds';

/** All that is seen and heard of one game: the field, the scoreboard, the effects and the sound. */
export class BreakerDisplay {
  readonly combo = new Combo();
  private readonly view: FieldView;
  private readonly scoreboard: Scoreboard;
  /** A classic game has none, and no sound. */
  private readonly flourishes?: Flourishes;

  /** `skipped` is how many levels come before the game's first, when it starts part of the way in. */
  constructor(
    private readonly stage: Stage,
    private readonly game: Game,
    private readonly skipped = 0,
  ) {
    this.view = new FieldView(stage.sprites);
    this.scoreboard = new Scoreboard(stage.page.hud, stage.sprites, game.options);
    if (!game.options.classic) this.flourishes = new Flourishes(stage.sprites, prefersCalm);
    if (game.phase === 'ready') this.showBanner('');
  }

  beforeStep(): void {
    this.view.remember(this.game);
  }

  afterStep(events: readonly GameEvent[]): void {
    if (!this.flourishes) return;
    this.combo.step(events);
    this.flourishes.step(this.game, events, this.combo.count);
    // One sound for each kind of event: ten bricks at once are not ten times as loud.
    for (const event of new Map(events.map((each) => [each.type, each])).values()) {
      this.stage.sound.play(soundOf(event, this.combo.count));
      if (event.type === 'levelCleared' && !this.game.isOver) {
        this.showBanner(event.bonus > 0 ? `Time bonus +${formatScore(event.bonus)}` : '');
      }
    }
  }

  draw(p: p5, blend: number): void {
    this.view.draw(p, this.game, blend, this.flourishes);
    this.scoreboard.show(this.game, this.levelLabel(), this.combo.count);
  }

  private levelLabel(): string {
    const total = this.skipped + this.game.levels.length;
    return total === 1 ? 'Level' : `Level ${this.skipped + this.game.levelIndex + 1} of ${total}`;
  }

  private showBanner(note: string): void {
    this.flourishes?.captions.showBanner(
      this.levelLabel().toUpperCase(),
      this.game.level.name,
      note,
    );
  }
}
