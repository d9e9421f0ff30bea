import type p5 from 'p5';
import type { KeptGame } from '../../formats/save/kept-games';
import { counted, formatScore } from '../../formats/wording';
import { prefersCalm } from '../../platform/motion-preference';
import type { SpaceEvent } from '../../rules/space-wars/events';
import { ArcadeShip } from '../../rules/space-wars/ArcadeShip';
import { Space } from '../../rules/space-wars/Space';
import { Captions } from '../../view/Captions';
import type { Message } from '../../view/message';
import { Explosions } from '../../view/space-wars/Explosions';
import { SIDE } from '../../view/space-wars/pen';
import type { SpaceView } from '../../view/space-wars/SpaceView';
import { Stat } from '../../view/Stat';
import type { Stage } from '../Scene';
import { BOOST, FIRE, flightHint, TURN } from './flight-hints';
import type { FlightMode, Look } from './FlightMode';

const BANNER_Y = SIDE * 0.27;

/** The game: rocks, waves, lives and a best score. */
export class SpaceWarsMode implements FlightMode<Space, number> {
  readonly route: string;
  readonly hasGun = true;
  readonly stats: HTMLElement[];
  readonly controls = [];
  readonly guide = [TURN, BOOST, FIRE];
  readonly drag = Space.DRAG;
  private readonly figures = {
    score: new Stat('Score', 'score'),
    best: new Stat('Best'),
    wave: new Stat('Wave'),
    lives: new Stat('Lives', 'lives'),
  };
  private flight!: Space;
  private explosions!: Explosions;
  private captions!: Captions;
  private bestBefore = 0;

  /** With a `seed` every game is the same. Without one, each has a new seed. */
  constructor(
    private readonly stage: Stage,
    private readonly seed?: number,
  ) {
    this.route = seed === undefined ? 'space-wars' : `space-wars/${seed}`;
    this.stats = Object.values(this.figures).map((stat) => stat.element);
  }

  nextOrigin(): number {
    return this.seed ?? Math.floor(Math.random() * 1e9);
  }

  begin(seed: number): Space {
    return new Space(seed);
  }

  /** Rocks drift whether or not anybody is playing, so a game begins with the pilot's first act. */
  stateOf({ score, shots, ship, isOver }: Space): KeptGame['state'] {
    if (isOver) return 'over';
    const hasFlown = ship.vx !== 0 || ship.vy !== 0 || ship.heading !== new ArcadeShip().heading;
    return score > 0 || shots.length > 0 || hasFlown ? 'begun' : 'new';
  }

  show(flight: Space): void {
    this.flight = flight;
    // A game that comes back may hold the best score itself.
    this.bestBefore = flight.score > 0 && flight.score === this.best ? 0 : this.best;
    this.afterJump();
    if (flight.steps === 0) this.announceWave();
  }

  afterJump(): void {
    this.explosions = new Explosions(prefersCalm);
    this.captions = new Captions(SIDE, BANNER_Y);
  }

  afterStep(events: SpaceEvent[], setsRecords: boolean): void {
    this.explosions.step(events, this.flight.ship);
    this.captions.step(true);
    for (const event of events) {
      if (event.type === 'wave') this.announceWave();
      if (event.type === 'waveCleared') this.captions.showBanner('', 'Wave cleared', '');
      // At once, so that closing the tab in mid-game loses nothing.
      if (event.type === 'rock' && setsRecords) {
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
    const { isOver, score, wave } = this.flight;
    if (!isOver) return undefined;
    const best = `Best ${formatScore(this.best)}`;
    const badge = this.badge(wasRewritten);
    return {
      title: 'Game Over',
      detail: `Score ${formatScore(score)} · ${badge ?? best}`,
      figures: [
        ['Score', formatScore(score)],
        ['Wave', String(wave)],
        ['Best', formatScore(this.best)],
      ],
      badge,
    };
  }

  hint(): string {
    const { hasShip, lives, rocks, wave, score } = this.flight;
    if (!hasShip) return `Ship lost. ${counted(lives, 'life', 'lives')} left.`;
    if (rocks.length === 0) return `Wave ${wave} cleared.`;
    if (score > 0) return `Wave ${wave}`;
    return flightHint(this.stage, this.guide, 'Aim, and hold Boost and Fire.');
  }

  private get best(): number {
    return this.stage.saves.current.best.spaceWars ?? 0;
  }

  private badge(wasRewritten: boolean): string | undefined {
    if (wasRewritten) return 'Rewound, so not recorded';
    const isRecord = this.flight.score > this.bestBefore && this.flight.score === this.best;
    return isRecord ? 'A new best!' : undefined;
  }

  private announceWave(): void {
    const { wave, rocks } = this.flight;
    this.captions.showBanner('SPACE WARS', `Wave ${wave}`, counted(rocks.length, 'rock'));
  }
}
