import { leastBy } from '../../../common/lists';
import { flankOf, holds, isMeasured, isUpright, MIDWAY, onlyMirrors } from '../stretches';
import type { TrackedBrick } from '../bricks/TrackedBrick';
import { MEASURED_STEPS } from '../tracking/Approach';
import type { Track } from '../tracking/Track';
import { dodge, swipe } from './dodging';
import type { Trajectory, Forecast } from './Forecast';
import type { TrackedGame } from './TrackedGame';
import { ReturnCurve } from './ReturnCurve';
import { SAME_PLACE } from './Steering';
import type { Contact, Stretch } from '../sightings';

/** However fast the ball, this much of the paddle is safe. */
const SAFEST_OFFSET = 0.4;
/** A ball's course is known only some frames after a turn, and the paddle should be still as long before it lands. */
const TURNING_FRAMES = 4;
const SETTLING_FRAMES = 3;
/** In steps: a ball that cannot be reached comes after every one that can. */
const UNREACHABLE = 1000;
/** With bricks in its way a ball may come down sooner, so the paddle stays this share of the way toward it. */
const HEDGE = 0.3;
/** Each further rebound is this much less certain than the last. */
const CERTAINTY = 0.6;
/** With few bricks left, a ball that lands within reach of one is worth this much of a hit. */
const SET_UP = { mostBricks: 8, reach: 60, worth: 0.2 };
/** A shot that is this much faster sideways than the paddle is worth this share, since it may be lost. */
const OUTRUN = { speed: 1.1, worth: 0.3 };
/** Steps added to every flight, so that a short one is not worth far more than a long one. */
const TURNAROUND = 100;
/** Within a stretch, a return that also hits a brick may be this much further from its middle. */
const DETOUR = 0.06;
/** A ball lands within about this offset of where it was meant to. */
const AIM_ERROR = 0.03;
/** Chance keeps the pilot out of a rut: it scales a shot's worth by up to this, and breaks ties. */
const CHANCE = { scale: 0.4, tieBreak: 1e-4 };
/** A ball is not risked further out on the paddle than this, except to measure the return there. */
const SAFE_OFFSET = 0.8;
/** A forecast is costly, and between turns it hardly changes. */
const RETHINK_FRAMES = 6;
/** A wrong model could repeat one useless shot for ever, so after this many the next is a guess. */
const USELESS_SHOTS = 4;
/** Where a ball has slipped through the paddle, the next is met this much further in. */
const AFTER_A_SLIP = 0.25;
/**
 * After so many returns straight up from far out, the paddle meets the ball in motion. It sets off some
 * steps early, from this share of its width aside, and gives that up if so many tries do nothing.
 */
const SPIN = { returns: 2, steps: 2, runUp: 1 / 4, tries: 3 };

function cannotSendAside(contacts: Contact[]): boolean {
  const outer = contacts.filter(isMeasured).filter(({ offset }) => Math.abs(offset) > MIDWAY);
  return outer.length >= SPIN.returns && outer.every(({ angle }) => isUpright(angle));
}

/** Plays the paddle: keeps the ball up, and returns it from where it is most useful. */
export class Pilot {
  /** The stretches of the paddle to try before aiming at anything. */
  wanted: () => Stretch[] = () => [];
  /** What it is worth to hit a brick. One that is worth less than nothing is avoided. */
  worth: (brick: TrackedBrick) => number = () => 1;
  /** The flanks of the field in which a landing is worth as much as a hit. */
  flanks: () => number[] = () => [];
  /** Bricks that have gone, and whose places are aimed at all the same. */
  emptyPlaces: () => TrackedBrick[] = () => [];
  /** How many returns in a row have harmed no brick. */
  idleContacts = 0;
  protected target?: number;
  /** The landing for which the target was chosen. */
  private plannedFor?: number;
  private laps = 0;
  /** The way in which the paddle moves as it meets the next ball, or 0 if it stands still. */
  private spin = 0;
  private spins = 0;
  private contactsWeighed = 0;

  constructor(protected readonly game: TrackedGame) {}

  /** Call once a frame. */
  steer(): void {
    const { balls, steering, driver, paddle, contacts } = this.game;
    if (contacts.length > this.contactsWeighed) {
      if (this.spin !== 0) this.spins++;
      this.spin = this.wayToSpin();
      this.laps = this.spin === 0 ? this.lapsOfALoop() : 0;
    }
    this.contactsWeighed = contacts.length;
    // A late touch with the paddle's side may put the ball on another course. If not, a new serve will.
    if (this.laps > 0) return (this.laps === 1 ? swipe : dodge)(this.game);
    const turned = balls.flying.some((ball) => ball.sinceTurn < TURNING_FRAMES);
    if (turned || driver.frames % RETHINK_FRAMES === 0) this.think();
    const isLanding = ({ shape, dy }: Track): boolean =>
      dy > 0 && shape.y + shape.h / 2 + SPIN.steps * dy > paddle.top;
    if (this.spin !== 0 && balls.flying.some(isLanding)) steering.push(this.spin);
    else steering.toward(balls.flying.length > 0 ? (this.target ?? paddle.x) : paddle.x);
  }

  /** In some games only the paddle's own motion sends a ball aside. */
  private wayToSpin(): number {
    const { contacts, driver } = this.game;
    if (this.idleContacts === 0 || !isUpright(contacts.at(-1)!.angle ?? 0)) return 0;
    // A mirror paddle shows it only while the ball has no sideways speed of its own.
    const idle = contacts.slice(-this.idleContacts);
    const mayHelp = idle.filter(({ paddleMoving }) => paddleMoving).length < SPIN.tries;
    if (!cannotSendAside(contacts) && !(cannotSendAside(idle) && mayHelp)) return 0;
    if (this.spins >= SPIN.tries && contacts.every(({ angle = 0 }) => isUpright(angle))) return 0;
    // Every other return is left to measure the paddle at rest.
    if (this.spin !== 0 && this.wanted().length > 0) return 0;
    return driver.random() < 0.5 ? -1 : 1;
  }

  /** How often the ball has flown this way to no effect. A mirror paddle may keep it in a loop for ever. */
  private lapsOfALoop(): number {
    const { contacts, balls, level } = this.game;
    const [ball] = balls.flying;
    if (!ball || this.idleContacts <= USELESS_SHOTS || level.isBare) return 0;
    if (contacts.at(-1)?.outcome !== 'returned' || this.wanted().length > 0) return 0;
    if (!onlyMirrors(contacts)) return 0;
    const idle = contacts.slice(-this.idleContacts);
    return this.game.likeFlights(ball).filter((contact) => idle.includes(contact)).length;
  }

  private think(): void {
    const { balls, paddle, steering } = this.game;
    const forecast = this.game.forecast();
    const flights = balls.flying
      .filter(({ shape }) => shape.y < paddle.bottom)
      .map((ball) => ({ ball, ...forecast.fly(ball.shape, ball.vx, ball.vy) }));
    const tooFar = ({ x, steps }: Trajectory): boolean =>
      Math.abs(x - paddle.x) - paddle.w / 2 > steps * steering.reach;
    const next = leastBy(flights, (flight) => flight.steps + (tooFar(flight) ? UNREACHABLE : 0));
    if (!next) return;

    const fixed = this.spin === 0 ? this.cautiousPlace(next.ball) : this.runUp(next);
    if (fixed !== undefined) {
      this.plannedFor = undefined;
      this.target = fixed;
    } else if (next.ball.vy <= 0 || next.hits.length > 0) {
      this.plannedFor = undefined;
      // Stand still while a return is measured. After that, bricks make the forecast a guess.
      const { vy, shape, turnedY } = next.ball;
      const isClose = shape.y > forecast.line - 2 * paddle.h || (turnedY && this.game.isDeciding);
      const isLeaving = vy <= 0 && isClose;
      const hedge = next.hits.length > 0 ? HEDGE : 0;
      this.target = isLeaving ? paddle.x : next.x + hedge * (shape.x - next.x);
    } else if (this.plannedFor === undefined || Math.abs(next.x - this.plannedFor) > 1) {
      this.plannedFor = next.x;
      this.target = this.choose(next.ball, next, this.withEmptyPlaces(forecast));
    }
  }

  /** Where to wait, so as to be under the ball a few steps after setting off. */
  private runUp({ x }: Trajectory): number {
    return x - this.spin * this.game.paddle.w * SPIN.runUp;
  }

  private withEmptyPlaces(forecast: Forecast): Forecast {
    const places = this.emptyPlaces();
    if (places.length === 0) return forecast;
    return this.game.forecast(forecast.line, [...this.game.bricks.solid, ...places]);
  }

  /**
   * A game's bricks may turn the ball in ways that the forecast does not know. So once a try has
   * failed, and until the ball is below them all, the paddle waits where such a flight was missed
   * before, or else stays under the ball if it can keep up.
   */
  private cautiousPlace(ball: Track): number | undefined {
    const { driver, steering } = this.game;
    const { trial, attempt } = driver.plan;
    if (trial === 'returns' || attempt === 0 || !this.mayMeetBricks(ball)) return undefined;
    const missed = this.game.likeFlights(ball).findLast(({ outcome }) => outcome === 'passed');
    if (missed) return missed.x;
    return Math.abs(ball.vx) > steering.reach ? undefined : ball.shape.x + ball.vx * RETHINK_FRAMES;
  }

  private mayMeetBricks({ shape, vy }: Track): boolean {
    const { bricks, paddle } = this.game;
    if (vy <= 0) return shape.y < paddle.top - shape.h + MEASURED_STEPS * vy;
    return bricks.solid.some((brick) => brick.shape.y + brick.shape.h / 2 > shape.y - shape.h / 2);
  }

  /** Where to stand for a ball that is on its way down. */
  private choose(ball: Track, { x, steps }: Trajectory, forecast: Forecast): number {
    const { paddle, steering, driver, contacts } = this.game;
    const half = paddle.w / 2;
    const offsetAt = (stop: number): number => (x - stop) / half;
    const stops = steering
      .stops(x - paddle.w, x + paddle.w)
      .filter(
        (stop) =>
          Math.abs(stop - paddle.x) <=
          Math.max(SAME_PLACE, (steps - SETTLING_FRAMES) * steering.reach),
      );

    const { standing } = this.game.bricks;
    const lastBricks =
      standing.length > SET_UP.mostBricks
        ? []
        : standing.filter((brick) => this.worth(brick) > SET_UP.worth);
    const flanks = this.flanks();
    const curve = new ReturnCurve(contacts);
    const value = (offset: number): number => {
      const velocity = curve.at(offset);
      const flight = forecast.fly({ x, y: forecast.line }, velocity.x, velocity.y);

      const gain = flight.hits.reduce(
        (sum, brick, n) => sum + this.worth(brick) * CERTAINTY ** n,
        Number(flanks.includes(flankOf(flight.x, driver.field.width))),
      );
      // A shot that hits nothing may still bring the ball down under a brick, for an easy next one.
      const under = Math.max(
        0,
        ...lastBricks.map(({ shape }) => 1 - Math.abs(shape.x - flight.x) / SET_UP.reach),
      );
      const outrun = Math.abs(velocity.x) > steering.reach * OUTRUN.speed ? OUTRUN.worth : 1;
      return ((gain || SET_UP.worth * under) * outrun) / (flight.steps + TURNAROUND);
    };
    for (const stretch of this.wanted()) {
      const within = stops.filter((stop) => holds(stretch, offsetAt(stop)));
      const astray = (stop: number): number =>
        Math.abs(offsetAt(stop) - (stretch.from + stretch.to) / 2);

      const stop = leastBy(within, (each) => {
        const gain = value(offsetAt(each));
        return astray(each) + (gain < 0 ? 1 : gain > 0 ? -DETOUR : 0);
      });
      if (stop !== undefined) return stop;
    }
    const slips = contacts
      .filter(({ outcome, offset }) => outcome === 'passed' && Math.abs(offset) < 1)
      .map(({ offset }) => Math.abs(offset) - AFTER_A_SLIP);
    const margin = Math.min(SAFE_OFFSET, 1 - (Math.abs(ball.vx) + 1) / half, ...slips);
    const safe = stops.filter(
      (stop) => Math.abs(offsetAt(stop)) <= Math.max(SAFEST_OFFSET, margin),
    );
    const guesses = this.idleContacts % (USELESS_SHOTS + 1) === USELESS_SHOTS;
    const best = leastBy(safe, (stop) => {
      if (guesses) return driver.random();
      const offset = offsetAt(stop);
      const expected = value(offset - AIM_ERROR) + 2 * value(offset) + value(offset + AIM_ERROR);
      return -expected * (1 + CHANCE.scale * driver.random()) - CHANCE.tieBreak * driver.random();
    });
    return best ?? leastBy(stops, (stop) => Math.abs(offsetAt(stop))) ?? x;
  }
}
