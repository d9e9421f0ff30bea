import type p5 from 'p5';
import { counted, formatScore } from '../../formats/wording';
import { prefersCalm } from '../../platform/motion-preference';
import type { SpaceEvent } from '../../rules/space-wars/events';
import { Space } from '../../rules/space-wars/Space';
import { Captions } from '../../view/Captions';
import { keyGuide } from '../../view/dom';
import type { Message } from '../../view/message';
import { Explosions } from '../../view/space-wars/Explosions';
import { SIDE } from '../../view/space-wars/pen';
import type { SpaceView } from '../../view/space-wars/SpaceView';
import { Stat } from '../../view/Stat';
import type { Stage } from '../Scene';
import type { FlightMode, Look } from './FlightMode';

const BANNER_Y = SIDE * 0.27;

/** The game: rocks, waves, lives and a best score. */
export class SpaceWarsMode implements FlightMode {
  readonly hasGun = true;
  readonly stats: HTMLElement[];
  readonly controls: HTMLElement[];
  readonly drag = Space.DRAG;
  private readonly figures = {
    score: new Stat('Score'),
    best: new Stat('Best'),
    wave: new Stat('Wave'),
    lives: new Stat('Lives', 'lives'),
  };
  private flight!: Space;
  private explosions!: Explosions;
  private captions!: Captions;
  private bestBefore = 0;

  /** `nextSeed` is asked once for each game. */
  constructor(
    private readonly stage: Stage,
    private readonly nextSeed: () => number,
  ) {
    this.stats = Object.values(this.figures).map((stat) => stat.element);
    this.controls = [
      keyGuide([
        [['←', '→'], 'Turn'],
        [['↑'], 'Boost'],
        [['Space'], 'Fire'],
        [['P'], 'Pause'],
      ]),
    ];
  }

  get isUnderWay(): boolean {
    return this.flight.score > 0 && !this.flight.isOver;
  }

  start(): Space {
    this.bestBefore = this.best;
    this.flight = new Space(this.nextSeed());
    this.afterJump();
    this.announceWave();
    return this.flight;
  }

  afterJump(): void {
    this.explosions = new Explosions(prefersCalm);
    this.captions = new Captions(SIDE, BANNER_Y);
  }

  afterStep(events: SpaceEvent[], wasRewritten: boolean): void {
    this.explosions.step(events, this.flight.ship);
    this.captions.step(true);
    for (const event of events) {
      if (event.type === 'wave') this.announceWave();
      if (event.type === 'waveCleared') this.captions.showBanner('', 'Wave cleared', '');
      // At once, so that closing the tab in mid-game loses nothing. Second tries do not count.
      if (event.type === 'rock' && !wasRewritten) {
        this.stage.saves.recordScore('spaceWars', this.flight.score);
      }
    }
  }

  draw(p: p5, view: SpaceView, { blend, hasFlame, showsBanner }: Look): void {
    const { score, wave, lives, shieldSteps } = this.flight;
    view.drawSky(p);
    if (showsBanner && !this.flight.isOver) this.captions.draw(p, prefersCalm());
    this.explosions.draw(p, blend);
    const shield = shieldSteps / Space.SHIELD_STEPS;
    view.drawFlyers(p, blend, { hasFlame, shield });
    this.figures.score.show(formatScore(score));
    this.figures.best.show(formatScore(this.best));
    this.figures.wave.show(String(wave));
    this.figures.lives.show(String(lives));
  }

  outcome(wasRewritten: boolean): Message | undefined {
    const { isOver, score } = this.flight;
    if (!isOver) return undefined;
    return {
      title: 'Game Over',
      detail: `Score ${formatScore(score)} · ${this.verdict(wasRewritten)}`,
    };
  }

  hint(): string {
    const { hasShip, lives, rocks, wave, score } = this.flight;
    if (!hasShip) return `Ship lost. ${counted(lives, 'life', 'lives')} left.`;
    if (rocks.length === 0) return `Wave ${wave} cleared.`;
    return score === 0 ? 'Turn, boost and fire to break every rock.' : `Wave ${wave}`;
  }

  private get best(): number {
    return this.stage.saves.current.best.spaceWars ?? 0;
  }

  private verdict(wasRewritten: boolean): string {
    if (wasRewritten) return 'Rewound, so not recorded';
    const isRecord = this.flight.score > this.bestBefore && this.flight.score === this.best;
    return isRecord ? 'A new best!' : `Best ${formatScore(this.best)}`;
  }

  private announceWave(): void {
    const { wave, rocks } = this.flight;
    this.captions.showBanner('SPACE WARS', `Wave ${wave}`, counted(rocks.length, 'rock'));
  }
}
