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
import { Stat } from '../../view/Stat';
import type { Stage } from '../Scene';
import { FlightScene } from './FlightScene';

const BANNER_Y = SIDE * 0.27;

/** The game: rocks, waves, lives and a best score. */
export class SpaceWarsScene extends FlightScene<Space> {
  protected override readonly drag = Space.DRAG;
  private readonly stats = {
    score: new Stat('Score'),
    best: new Stat('Best'),
    wave: new Stat('Wave'),
    lives: new Stat('Lives', 'lives'),
  };
  private explosions!: Explosions;
  private captions!: Captions;
  private bestBefore = 0;

  /** `nextSeed` is asked once for each game. */
  constructor(
    stage: Stage,
    private readonly nextSeed: () => number,
  ) {
    super(stage, { hasGun: true });
    stage.page.hud.append(...Object.values(this.stats).map((stat) => stat.element));
    stage.page.panel.append(
      keyGuide([
        [['←', '→'], 'Turn'],
        [['↑'], 'Boost'],
        [['Space'], 'Fire'],
        [['P'], 'Pause'],
      ]),
    );
    this.restart();
  }

  get isUnderWay(): boolean {
    return this.flight.score > 0 && !this.flight.isOver;
  }

  protected restart(): void {
    this.bestBefore = this.best;
    this.start(new Space(this.nextSeed()));
    this.announceWave();
  }

  protected override resetView(): void {
    super.resetView();
    this.explosions = new Explosions(prefersCalm);
    this.captions = new Captions(SIDE, BANNER_Y);
  }

  protected override afterStep(events: SpaceEvent[]): void {
    super.afterStep(events);
    this.explosions.step(events, this.flight.ship);
    this.captions.step(true);
    for (const event of events) {
      if (event.type === 'wave') this.announceWave();
      if (event.type === 'waveCleared') this.captions.showBanner('', 'Wave cleared', '');
      // At once, so that closing the tab in mid-game loses nothing. Second tries do not count.
      if (event.type === 'rock' && !this.timeline.wasRewritten) {
        this.stage.saves.recordScore('spaceWars', this.flight.score);
      }
    }
  }

  protected drawGame(p: p5, blend: number): void {
    const { score, wave, lives, shieldSteps } = this.flight;
    this.view.drawSky(p);
    // A banner would lie under a message, or among the study view's labels.
    if (!this.isPaused && !this.flight.isOver && !this.isStudying)
      this.captions.draw(p, prefersCalm());
    this.explosions.draw(p, blend);
    const shield = shieldSteps / Space.SHIELD_STEPS;
    this.view.drawFlyers(p, blend, { hasFlame: this.hasFlame, shield });
    this.stats.score.show(formatScore(score));
    this.stats.best.show(formatScore(this.best));
    this.stats.wave.show(String(wave));
    this.stats.lives.show(String(lives));
  }

  protected outcome(): Message | undefined {
    const { isOver, score } = this.flight;
    if (!isOver) return undefined;
    return { title: 'Game Over', detail: `Score ${formatScore(score)} · ${this.verdict()}` };
  }

  protected hint(): string {
    const { hasShip, lives, rocks, wave, score } = this.flight;
    if (!hasShip) return `Ship lost. ${counted(lives, 'life', 'lives')} left.`;
    if (rocks.length === 0) return `Wave ${wave} cleared.`;
    return score === 0 ? 'Turn, boost and fire to break every rock.' : `Wave ${wave}`;
  }

  private get best(): number {
    return this.stage.saves.current.best.spaceWars ?? 0;
  }

  private verdict(): string {
    if (this.timeline.wasRewritten) return 'Rewound, so not recorded';
    const isRecord = this.flight.score > this.bestBefore && this.flight.score === this.best;
    return isRecord ? 'A new best!' : `Best ${formatScore(this.best)}`;
  }

  private announceWave(): void {
    const { wave, rocks } = this.flight;
    this.captions.showBanner('SPACE WARS', `Wave ${wave}`, counted(rocks.length, 'rock'));
  }
}
