// One flight: points the nose, boosts, coasts, and flies on across the edges that lie ahead.
import { leastBy } from '../../../common/lists';
import { distance, type Point } from '../../../marker/driver/geometry';
import { FIELD_HEIGHT } from '../../../marker/observations';
import { EdgeWatch } from '../ship/EdgeWatch';
import { speedsUp, velocityOver, type Moment } from '../ship/motion';
import { TrackedPart } from '../ship/TrackedPart';
import type { FlightDriver, Observed } from '../sightings';
import { along, angleOf, between, dot, minus, sizeOf, times } from '../vectors';
import { Cockpit } from './Cockpit';
import { hullAmong, open } from './opening';
import { AFTERGLOW, Portrait } from './Portrait';

/** A burn lasts until the ship has gone this far, and no less or longer than this. */
const BURN = { units: 14, frames: 6, seconds: 6 };
/** A ship that gains less than this has not moved. */
const STILL = 2;
/** A speed is measured over this distance, and no less or longer than this. */
const LEG = { units: 30, frames: 5, seconds: 2.5 };
/** A coast is watched for this many seconds, if the edges allow. */
const COAST = { seconds: 1.5, longest: 8 };
/** A flame that has not yet died is looked at again after this many seconds. */
const GLANCE = 0.25;
/** A ship is left alone for twice this many seconds, to see if it speeds up by this much by itself. */
const IDLE = { seconds: 0.3, gain: 3, ofSpeed: 0.3 };
/** Speeds within this share of each other show that no boost came between them. */
const UNBOOSTED = 0.15;
/** A speed is only roughly known as a burn ends, but a ship with less than this share of it has slowed. */
const SLOWED = 0.7;
/** The ship is driven at the edges at this speed, for no longer than this. */
const CRUISE = { speed: 100, seconds: 40 };
/** An edge lies ahead if this share of the thrust goes its way. */
const AHEAD = 0.2;

type Burn = Pick<Observed<'burn'>, 'motion' | 'thrust'>;

class Flight {
  /** Where the ship has been, with no jumps, and where it was drawn since its last jump. */
  private readonly log: Moment[] = [];
  private path: Point[] = [];
  private watches: EdgeWatch[] = [];

  constructor(
    private readonly driver: FlightDriver,
    private readonly cockpit: Cockpit,
    private readonly ship: TrackedPart,
  ) {
    cockpit.tracked = [ship];
    cockpit.onFrame = () => this.follow();
  }

  async carryOut(): Promise<void> {
    const { cockpit, driver, ship } = this;
    const { bar, share, panel } = driver.plan;
    if (bar && share !== undefined) {
      await cockpit.slide(bar, share);
      await cockpit.comeToRest([ship]);
    }
    await cockpit.hoverOver(panel!);
    const [early, drift] = [await this.idle(), await this.idle()];
    const photo = ship.isInSight && (await driver.page.photograph());
    if (!photo) return;
    const portrait = new Portrait(cockpit, ship, photo);

    let burn = await this.burn(drift, portrait);
    if (sizeOf(drift) - sizeOf(early) > IDLE.gain + IDLE.ofSpeed * sizeOf(early)) {
      burn = { motion: 'unbidden', thrust: angleOf(minus(drift, early)) };
    }
    const nose = portrait.nose(burn.thrust !== undefined);
    if (burn.thrust === undefined) {
      await cockpit.until(AFTERGLOW);
      await portrait.lookInCoast();
    } else {
      this.watchEdges(along(burn.thrust));
      await this.coast(portrait);
      await this.waitForDark(portrait);
    }
    driver.report({ type: 'burn', ...burn, nose, flame: portrait.flame });
    await this.crossEdges();
  }

  private get openWatches(): EdgeWatch[] {
    return this.watches.filter(({ outcome }) => !outcome);
  }

  private get hasFailedAtEdge(): boolean {
    return this.watches.some(({ outcome }) => outcome && outcome !== 'wrapped');
  }

  /** Where the ship is, in shares of the field's width and height. */
  private get place(): Point {
    const { x, y } = this.ship.part;
    return { x: x / this.driver.width, y: y / FIELD_HEIGHT };
  }

  private follow(): void {
    const { ship } = this;
    const { seconds } = this.driver;
    if (!ship.isInSight) return leastBy(this.openWatches, ({ share }) => -share)?.miss(seconds);
    this.log.push({ ...ship.travelled, seconds });
    if (ship.hasJumped) this.path = [];
    this.path.push({ x: ship.part.x, y: ship.part.y });
    for (const watch of this.watches) watch.see(this.place, seconds);
  }

  /** Each item's picture is of the first flight, unless a later one fails at an edge. */
  private async picture(...items: string[]): Promise<void> {
    const { ship, path, driver } = this;
    if (driver.plan.attempt > 0 && !(items.includes('wrap') && this.hasFailedAtEdge)) return;
    const parts = { ship: ship.isInSight ? [ship.part.box] : [] };
    await driver.picture(items, { parts, paths: [path] });
  }

  private async idle(): Promise<Moment> {
    const from = this.log.length;
    await this.cockpit.until(IDLE.seconds);
    return velocityOver(this.log.slice(from - 1));
  }

  private async burn(drift: Point, portrait: Portrait): Promise<Burn> {
    const { cockpit, driver, log } = this;
    const [from, start] = [log.length - 1, log.at(-1)!];
    /** Where the ship had got to, beyond where it would have drifted. */
    const gainAt = ({ seconds, ...at }: Moment): Moment => ({
      ...minus(minus(at, start), times(drift, seconds - start.seconds)),
      seconds,
    });
    const hasGone = (share: number): boolean =>
      log.length - from > share * BURN.frames && sizeOf(gainAt(log.at(-1)!)) > share * BURN.units;

    cockpit.hold(driver.plan.panel);
    await cockpit.until(BURN.seconds / 4, () => hasGone(1 / 2));
    await portrait.lookInBurn();
    await cockpit.until(BURN.seconds, () => hasGone(1));
    await this.picture('boost', 'flame');
    cockpit.hold();
    portrait.releasedAt = driver.seconds;

    const gains = log.slice(from).map(gainAt);
    if (sizeOf(gains.at(-1)!) < STILL) return { motion: 'none' };
    // A flame that is drawn as part of the hull shifts its middle as it lights.
    const thrust = angleOf(velocityOver(gains.slice(gains.length >> 2)));
    const forward = gains.map(({ seconds, ...at }) => ({ gain: dot(at, along(thrust)), seconds }));
    return { motion: speedsUp(forward) ? 'faster' : 'steady', thrust };
  }

  private watchEdges(push: Point): void {
    this.watches = (['x', 'y'] as const)
      .filter((axis) => Math.abs(push[axis]) > AHEAD)
      .map((axis) => new EdgeWatch(axis, Math.sign(push[axis]), this.place));
  }

  /** Measures the ship's velocity. Gives nothing if an edge may have had a hand in it. */
  private async leg(): Promise<Moment | undefined> {
    const { cockpit, ship, log, watches } = this;
    const from = log.length;
    const isSpoilt = (): boolean =>
      !ship.isInSight || ship.hasJumped || watches.some(({ isClear }) => !isClear);
    const isLong = (): boolean =>
      log.length - from > LEG.frames && distance(log[from]!, log.at(-1)!) > LEG.units;
    await cockpit.frame();
    await cockpit.until(LEG.seconds, () => isSpoilt() || isLong());
    return isSpoilt() ? undefined : velocityOver(log.slice(from));
  }

  /** The same, but a ship that is crossing an edge is measured on the other side. */
  private async clearLeg(): Promise<Moment | undefined> {
    const end = this.driver.seconds + COAST.longest;
    while (this.driver.seconds < end && !this.hasFailedAtEdge) {
      const leg = await this.leg();
      if (leg) return leg;
    }
    return undefined;
  }

  private async coast(portrait: Portrait): Promise<void> {
    const { cockpit, driver, log } = this;
    const released = velocityOver(log.slice(-BURN.frames));
    let first = await this.leg();
    await portrait.lookInCoast();
    first ??= await this.clearLeg();
    if (!first) return;
    // A ship with strong friction has lost its speed before the first leg is over.
    const hasSlowed = sizeOf(first) < SLOWED * sizeOf(released);
    const isTurned = !hasSlowed && (await this.turnInCoast(first));

    let [last, lookedAt] = [first, driver.seconds];
    const isWatched = (): boolean =>
      last.seconds - first.seconds > COAST.seconds ||
      driver.seconds - released.seconds > COAST.longest;
    while (!isWatched() && !this.hasFailedAtEdge) {
      cockpit.keepPixels(portrait.isStillLit);
      last = (await this.leg()) ?? last;
      if (!portrait.isStillLit || driver.seconds - lookedAt < GLANCE) continue;
      await portrait.lookInCoast();
      lookedAt = driver.seconds;
    }
    const [from, to] = hasSlowed ? [released, first] : [first, last];
    if (isTurned || from === to) return;
    const [kept, seconds] = [sizeOf(to) / sizeOf(from), to.seconds - from.seconds];
    driver.report({ type: 'coasted', kept, seconds, bend: between(angleOf(from), angleOf(to)) });
    await this.picture('inertia');
  }

  /** An edge may have ended the coast before the flame's last sparks had died. */
  private async waitForDark(portrait: Portrait): Promise<void> {
    const { cockpit, driver } = this;
    while (portrait.isStillLit && driver.seconds - portrait.releasedAt < COAST.longest) {
      cockpit.keepPixels(true);
      await cockpit.until(GLANCE);
      await portrait.lookInCoast();
    }
  }

  /** Turns the nose and turns it back, if the plan says so, to see whether the course follows. */
  private async turnInCoast(before: Point): Promise<boolean> {
    const { cockpit, driver, ship } = this;
    const { bar, share, turnTo } = driver.plan;
    if (!bar || turnTo === undefined) return false;
    await cockpit.slide(bar, turnTo);
    const after = await this.clearLeg();
    // A mouse that drags the scroll bar may fire the boosters too, and that changes the speed.
    if (after && Math.abs(sizeOf(after) / sizeOf(before) - 1) < UNBOOSTED) {
      driver.report({ type: 'veered', angle: between(angleOf(before), angleOf(after)) });
    }
    await cockpit.slide(bar, share!);
    await cockpit.comeToRest([ship]);
    return true;
  }

  /** Boosts whenever the ship is slow, so that one with friction gets to the edges too. */
  private async crossEdges(): Promise<void> {
    const { cockpit, driver, log, ship } = this;
    for (const watch of this.watches) watch.drivenAt = driver.seconds;
    await cockpit.until(CRUISE.seconds, () => {
      const velocity = velocityOver(log.slice(-BURN.frames));
      const lags = ({ axis, way }: EdgeWatch): boolean =>
        velocity[axis] * way < AHEAD * CRUISE.speed;
      const isSlow = sizeOf(velocity) < CRUISE.speed || this.openWatches.some(lags);
      cockpit.hold(isSlow || !ship.isInSight ? driver.plan.panel : undefined);
      return this.openWatches.length === 0 || this.hasFailedAtEdge;
    });
    for (const { edge, outcome } of this.watches) {
      if (outcome) driver.report({ type: 'edge', edge, outcome });
    }
    await this.picture('wrap');
  }
}

export async function flight(driver: FlightDriver): Promise<void> {
  await open(driver);
  // This gives the controls the same numbers as they had in the survey.
  driver.page.controls();
  const cockpit = new Cockpit(driver);
  const hull = hullAmong(cockpit.parts, driver);
  if (hull) await new Flight(driver, cockpit, new TrackedPart(hull, cockpit.parts)).carryOut();
}
