import { leastBy } from '../lists';
import { seconds } from '../time';
import type { SpaceEvent } from './events';
import { Flight, type FlightSnapshot, type PlainData } from './Flight';
import { timeToHit, type Collider } from './contact';
import { Gun } from './Gun';
import { checkPilotInput, type PilotInput } from './input';
import { Random } from '../Random';
import { Rock, ROCKS } from './Rock';
import { Shot } from './Shot';
import { makeWave, paceOf, roomAt, safestBerth } from './waves';

const RESPAWN_STEPS = seconds(1.5);
const WAVE_BREAK_STEPS = seconds(2);
/** The shield stays up for as long as a rock is this near to the ship's centre. */
const SHIELD_ROOM = 0.05;

export interface SpaceSnapshot extends FlightSnapshot {
  counts: Pick<Space, 'score' | 'lives' | 'wave' | 'shieldSteps' | 'respawnSteps' | 'breakSteps'>;
  random: number;
  gun: PlainData<Gun>;
  rocks: PlainData<Rock>[];
  shots: PlainData<Shot>[];
}

/** The game of Space Wars: `new Space(42).step({ turn: 1, fire: true })`. */
export class Space extends Flight {
  static readonly LIVES = 3;
  static readonly SHIELD_STEPS = seconds(3);
  /** The share of its velocity that the ship keeps each step. It gives the ship a top speed. */
  static readonly DRAG = 0.99;

  score = 0;
  lives = Space.LIVES;
  wave = 1;
  rocks: Rock[];
  shots: Shot[] = [];
  /** The steps left until the shield drops, the next ship comes, and the next wave comes. */
  shieldSteps = Space.SHIELD_STEPS;
  respawnSteps = 0;
  breakSteps = 0;
  private readonly gun = new Gun();
  private readonly random: Random;

  /** The same seed and the same inputs give the same game. */
  constructor(seed: number) {
    super();
    if (!Number.isInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
    this.random = new Random(seed);
    this.rocks = makeWave(this.wave, this.ship, this.random);
  }

  get isOver(): boolean {
    return this.lives === 0;
  }

  override get hasShip(): boolean {
    return !this.isOver && this.respawnSteps === 0;
  }

  override get flyers(): Collider[] {
    return [...super.flyers, ...this.rocks, ...this.shots];
  }

  /** After the end the rocks drift on, and nothing else happens. */
  step(input: PilotInput = {}): SpaceEvent[] {
    checkPilotInput(input);
    const events = this.steer(input);
    this.ship.vx *= Space.DRAG;
    this.ship.vy *= Space.DRAG;
    if (this.gun.step(input.fire ?? false) && this.hasShip) {
      this.shots.push(Shot.firedBy(this.ship));
      events.push({ type: 'fire' });
    }
    this.landShots(events);
    this.crashShip(events);
    for (const flyer of this.flyers) flyer.move();
    this.shots = this.shots.filter((shot) => shot.stepsLeft > 0);
    if (!this.isOver) {
      this.tendShip(events);
      this.tendWave(events);
    }
    return events;
  }

  override snapshot(): SpaceSnapshot {
    const { score, lives, wave, shieldSteps, respawnSteps, breakSteps } = this;
    return {
      ...super.snapshot(),
      counts: { score, lives, wave, shieldSteps, respawnSteps, breakSteps },
      random: this.random.state,
      gun: { ...this.gun },
      rocks: this.rocks.map((rock) => ({ ...rock })),
      shots: this.shots.map((shot) => ({ ...shot })),
    };
  }

  override restore(snapshot: SpaceSnapshot): void {
    super.restore(snapshot);
    Object.assign(this, snapshot.counts);
    Object.assign(this.gun, snapshot.gun);
    this.random.state = snapshot.random;
    this.rocks = snapshot.rocks.map((rock) => Object.assign(new Rock(rock.size), rock));
    this.shots = snapshot.shots.map((shot) => Object.assign(new Shot(), shot));
  }

  copy(): Space {
    const copy = new Space(0);
    copy.restore(this.snapshot());
    return copy;
  }

  /** The first rock that `flyer` will touch in this step, if any. */
  private rockHitBy(flyer: Collider): Rock | undefined {
    return leastBy(this.rocks, (rock) => timeToHit(flyer, rock));
  }

  private landShots(events: SpaceEvent[]): void {
    for (const shot of this.shots) {
      const rock = this.rockHitBy(shot);
      if (!rock) continue;
      shot.stepsLeft = 0;
      this.breakRock(rock, events);
    }
  }

  private crashShip(events: SpaceEvent[]): void {
    const rock = this.hasShip && this.shieldSteps === 0 && this.rockHitBy(this.ship);
    if (!rock) return;
    this.breakRock(rock, events);
    this.lives--;
    this.isBoosting = false;
    this.respawnSteps = RESPAWN_STEPS;
    events.push({ type: 'crash', x: this.ship.x, y: this.ship.y });
    if (this.isOver) {
      // Or a shot still in flight would change the final score.
      this.shots = [];
      events.push({ type: 'lost' });
    }
  }

  private breakRock(rock: Rock, events: SpaceEvent[]): void {
    const { size, x, y } = rock;
    const { points } = ROCKS[size];
    this.score += points;
    this.rocks.splice(this.rocks.indexOf(rock), 1, ...rock.split(paceOf(this.wave), this.random));
    events.push({ type: 'rock', size, points, x, y });
  }

  /** Runs the shield down, or brings the next ship. */
  private tendShip(events: SpaceEvent[]): void {
    if (this.hasShip) {
      const isStillNeeded = this.shieldSteps === 1 && roomAt(this.ship, this.rocks) < SHIELD_ROOM;
      if (this.shieldSteps > 0 && !isStillNeeded) this.shieldSteps--;
    } else if (--this.respawnSteps === 0) {
      const berth = safestBerth(this.rocks);
      Object.assign(this.ship, berth, { vx: 0, vy: 0 });
      this.shieldSteps = Space.SHIELD_STEPS;
      events.push({ type: 'respawn', ...berth });
    }
  }

  private tendWave(events: SpaceEvent[]): void {
    if (this.rocks.length > 0) return;
    if (this.breakSteps === 0) {
      this.breakSteps = WAVE_BREAK_STEPS;
      events.push({ type: 'waveCleared' });
    } else if (--this.breakSteps === 0) {
      this.rocks = makeWave(++this.wave, this.ship, this.random);
      // A ship at full speed would reach the new rocks before its pilot had seen them.
      this.shieldSteps = Math.max(this.shieldSteps, seconds(1));
      events.push({ type: 'wave', wave: this.wave });
    }
  }
}
