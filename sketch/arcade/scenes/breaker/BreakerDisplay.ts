import type p5 from 'p5';
import { prefersCalm } from '../../platform/motion-preference';
import { Music } from '../../platform/Music';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import type { Combo } from '../../rules/breaker/Combo';
import type { GameEvent } from '../../rules/breaker/events';
import type { Game } from '../../rules/game/Game';
import { seconds } from '../../rules/time';
import { FieldView } from '../../view/breaker/FieldView';
import { Flourishes } from '../../view/breaker/Flourishes';
import { Scoreboard } from '../../view/breaker/Scoreboard';
import type { Stage } from '../Scene';
import { soundOf } from './sounds';
import { newsAt, placeIn, worldAt, WORLDS, type World } from './worlds';

/** An endless run moves on to the next world's backdrop and tune after this many levels. */
const RUN_LEVELS_A_WORLD = 3;
/** The music comes in just after the first serve, so a page that is only looked at stays quiet. */
const MUSIC_DELAY = seconds(0.5);

/** All that is seen and heard of one game: the field, the scoreboard, the effects and the sound. */
export class BreakerDisplay {
  private readonly view: FieldView;
  private readonly scoreboard: Scoreboard;
  /** A classic game has none, and no sound. */
  private readonly flourishes?: Flourishes;
  private music?: Music;
  /** The index of the level that the backdrop and the tune were chosen for. */
  private dressedFor = -1;

  /** `skipped` is how many levels come before the game's first, when it starts part of the way in. */
  constructor(
    private readonly stage: Stage,
    private readonly game: Game,
    private readonly skipped = 0,
  ) {
    this.view = new FieldView(stage.sprites);
    this.scoreboard = new Scoreboard(stage.page.hud, stage.sprites, game.options);
    if (game.options.classic) return;
    this.flourishes = new Flourishes(stage.sprites, prefersCalm);
    this.dress();
  }

  get combo(): Combo {
    return this.game.rally.combo;
  }

  beforeStep(): void {
    this.view.remember(this.game);
  }

  afterStep(events: readonly GameEvent[]): void {
    const { game, flourishes } = this;
    const { sound } = this.stage;
    if (!flourishes) return;
    flourishes.step(game, events);
    if (game.levelIndex !== this.dressedFor || events.some(({ type }) => type === 'upgrade')) {
      this.dress();
    }
    const hasBegun = game.levelIndex > 0 || game.attempt.steps > MUSIC_DELAY;
    if (hasBegun && !game.isOver) sound.play(this.music!.tonesDue(sound.now), 'music');
    // One sound for each kind of event: ten bricks at once are not ten times as loud.
    for (const event of new Map(events.map((each) => [each.type, each])).values()) {
      sound.play(soundOf(event, this.combo.count));
    }
  }

  /** Without `showsWords` there is no banner or caption, which would lie under a message. */
  draw(p: p5, blend: number, showsWords: boolean): void {
    if (this.flourishes) this.flourishes.captions.isShown = showsWords;
    this.view.draw(p, this.game, blend, this.flourishes);
    this.scoreboard.show(this.game, this.levelLabel(), this.combo.count);
  }

  private levelLabel(): string {
    const { levels, levelIndex, options } = this.game;
    if (options.endless !== undefined) return `Level ${levelIndex + 1}`;
    const total = this.skipped + levels.length;
    return total === 1 ? 'Level' : `Level ${this.skipped + levelIndex + 1} of ${total}`;
  }

  /** Gives the level in play its backdrop, its tune and its banner. */
  private dress(): void {
    const { game } = this;
    const campaign = [...this.stage.campaign.values()];
    const level: LevelData | undefined = game.levels[game.levelIndex];
    const place = level ? placeIn(campaign, level) : -1;
    const { backdrop, tune } = this.worldFor(place);
    this.dressedFor = game.levelIndex;
    this.flourishes!.setBackdrop(backdrop);
    if (this.music?.tune !== tune) this.music = new Music(tune);
    if (game.phase !== 'ready') return;

    const notes = place < 0 ? [] : newsAt(campaign, place);
    if (level?.author) notes.push(`by ${level.author}`);
    this.flourishes!.captions.showBanner(
      this.levelLabel().toUpperCase(),
      game.level.name,
      ...notes,
    );
  }

  /** The player's own levels have the first world's black field. */
  private worldFor(place: number): World {
    const { levelIndex, options } = this.game;
    if (options.endless === undefined) return worldAt(Math.max(place, 0));
    return WORLDS[Math.floor(levelIndex / RUN_LEVELS_A_WORLD) % WORLDS.length]!;
  }
}
