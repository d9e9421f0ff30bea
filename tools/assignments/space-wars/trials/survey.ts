// The first trial: finds the ship, the scroll bar and the panel, each by what it does to the others.
import { leastBy } from '../../../common/lists';
import type { Caption, PageControl, Photo } from '../../../marker/driver/GamePage';
import { clamp, covers, distance, gap, spot, type Point } from '../../../marker/driver/geometry';
import { FIELD_HEIGHT, type Shape } from '../../../marker/observations';
import { backgroundIn, showsNothing } from '../../breaker/tracking/pixels';
import { isCentral, SHIP } from '../ship/parts';
import { looksChanged, pixelsOf } from '../ship/pixels';
import { TrackedPart } from '../ship/TrackedPart';
import type { Bar, FlightDriver, Observed, Panel, Part } from '../sightings';
import { between, dot, minus, sizeOf, spread, times } from '../vectors';
import { Cockpit } from './Cockpit';
import { KEY_BARS, KEY_PANELS, likelyBars, likelyPanels, tracksIn } from './controls';
import { open } from './opening';

const MOST_TRACKED = 12;
/** More parts of one look than this are stars or rocks. */
const MOST_ALIKE = 4;
/** A scroll bar is tried at these shares of its range, and then swept in this many steps. */
const TRIED_SHARES = [0.3, 0.47, 0.7];
const SWEEP_STEPS = 24;
/** A smaller turn, in degrees, may be the rounding of corners to whole pixels. */
const LEAST_TURN = 6;
/** A part has been pushed if it strays this far from its drift, and this share of the drift more. */
const PUSH = { units: 4, ofDrift: 0.3 };
/** This share of a push shows in a ship that was at rest. */
const CREEP = 0.01;
/** Seconds: to watch a ship that is left alone, and to hold a panel with and without the right name. */
const SECONDS = { quiet: 0.4, named: 4, unnamed: 1.5 };
/** A part whose size changes by more than this share is a flame or a spark. */
const FLICKER = 0.15;
/** The share of the field's height, around its middle, in which a missing ship is looked for. */
const SEARCHED = 0.4;
/** So many dots within this distance of one are no stars. */
const CLUSTER = { dots: 5, gap: 3 };

class Survey {
  private readonly cockpit: Cockpit;
  private readonly controls: PageControl[];
  private readonly turnedBy = new Map<TrackedPart, Observed<'turned'>>();
  private moved: TrackedPart[] = [];
  /** Rocks spin whatever the scroll bar does. */
  private spinning: TrackedPart[] = [];
  /** The scroll bars whose thumbs were seen to move. */
  private readonly sureBars: Bar[] = [];
  private bars: Bar[] = [];
  private looksChanged = false;

  constructor(private readonly driver: FlightDriver) {
    this.cockpit = new Cockpit(driver);
    this.controls = driver.page.controls();
  }

  async carryOut(): Promise<void> {
    const { driver, cockpit } = this;
    const photo = await driver.page.photograph();
    const isEmpty = !!photo && this.showsNoShip(photo);
    cockpit.keepPixels(false);
    await this.pickParts();
    await this.picture(['ship']);
    if (cockpit.tracked.length > 0) {
      await this.findBar();
      await this.findPanel();
    }
    const { hull } = this;
    const answers = !!hull && (this.moved.includes(hull) || this.turnedBy.has(hull));
    if (isEmpty && !answers) return driver.report({ type: 'no-ship' });
    if (!hull) return;

    const { first } = hull;
    const isInPlace = this.isCentral(hull) && (answers || !['round', 'fill'].includes(first.form));
    const isVisible = !photo || pixelsOf(photo, first).length > 0;
    const isSure = this.moved.includes(hull) || isInPlace;
    driver.report({ type: 'ship', hull: first, isSure, isVisible });
    const turned = this.turnedBy.get(hull);
    if (turned) driver.report(turned);
    if (turned && turned.bar.by !== 'keys') return;
    const bars = this.sureBars.length > 0 ? 'sure' : this.bars.length > 0 ? 'doubtful' : 'none';
    driver.report({
      type: 'unturned',
      bars,
      looksChanged: this.looksChanged,
      spins: this.spinning.includes(hull),
    });
  }

  /** What flies comes before a dial that only turns, and a hull before its fins. */
  private get hull(): TrackedPart | undefined {
    return leastBy(this.cockpit.tracked, (each) => {
      const signs = [this.moved.includes(each), this.isCentral(each), this.turnedBy.has(each)];
      const rank = signs.reduce((total, sign) => 2 * total + Number(sign), 0);
      return -rank - each.first.size / SHIP.largest / 2;
    });
  }

  private isCentral({ first }: TrackedPart): boolean {
    return isCentral(first, this.driver.width);
  }

  private picture(items: string[]): Promise<void> {
    const { hull } = this;
    return this.driver.picture(items, { parts: { ship: hull ? [hull.part.box] : [] }, paths: [] });
  }

  private showsNoShip(photo: Photo): boolean {
    const { shapes, width, field } = this.driver;
    const middle = { x: width / 2, y: FIELD_HEIGHT / 2, w: width / 3, h: SEARCHED * FIELD_HEIGHT };
    const background = backgroundIn(photo, middle, shapes);
    const [top, bottom] = [middle.y - middle.h / 2, middle.y + middle.h / 2];
    const known = [...shapes, ...field.captions];
    const isThing = (shape: Shape): boolean =>
      covers(middle, shape) && Math.max(shape.w, shape.h) > SHIP.smallest;
    // A ship may be a letter, or be made of many dots. The marker cannot follow either.
    const isLetter = (caption: Caption): boolean =>
      covers(middle, caption) && caption.words.length < 3;
    const dots = shapes.filter(({ w, h }) => Math.max(w, h) <= SHIP.smallest);
    const isInCluster = (speck: Shape): boolean =>
      dots.filter((other) => gap(speck, other) < CLUSTER.gap).length >= CLUSTER.dots;
    return (
      !!background &&
      !(shapes.some(isThing) || field.captions.some(isLetter) || dots.some(isInCluster)) &&
      showsNothing(photo, background, { top, bottom, width, narrowest: SHIP.smallest, known })
    );
  }

  /** Follows the parts that could be a ship, and watches what they do when they are left alone. */
  private async pickParts(): Promise<void> {
    const { cockpit, driver } = this;
    const { parts } = cockpit;
    const tracks = tracksIn(driver);
    // A box with words on it is a button. A pointed thing may only have strayed under them.
    const isFurniture = ({ box, corners }: Part): boolean =>
      [...tracks, ...(corners ? [] : driver.field.captions)].some((each) => gap(each, box) <= 0);
    const isAlike = (a: Part, b: Part): boolean =>
      a.form === b.form && a.paint === b.paint && Math.abs(a.size - b.size) < 1;
    const middle = { x: driver.width / 2, y: FIELD_HEIGHT / 2 };
    cockpit.tracked = parts
      .filter((part) => part.size >= SHIP.smallest)
      .filter((part) => parts.filter((other) => isAlike(other, part)).length <= MOST_ALIKE)
      .filter((part) => isCentral(part, driver.width) || !isFurniture(part))
      .sort((a, b) => distance(a, middle) - distance(b, middle))
      .slice(0, MOST_TRACKED)
      .map((part) => new TrackedPart(part, parts));

    await cockpit.comeToRest(cockpit.tracked.slice(0, 1));
    const angles = cockpit.tracked.map(({ turned }) => turned);
    const sizes = cockpit.tracked.map(({ part }) => part.size);
    const steady = new Set(cockpit.tracked);
    await cockpit.until(SECONDS.quiet, () => {
      cockpit.tracked.forEach((each, at) => {
        if (!each.isInSight || Math.abs(each.part.size / sizes[at]! - 1) > FLICKER)
          steady.delete(each);
      });
    });
    this.spinning = cockpit.tracked.filter(({ turned }, at) => between(turned, angles[at]!) > 1);
    if ([...steady].some((each) => this.isCentral(each))) cockpit.tracked = [...steady];
  }

  private async findBar(): Promise<void> {
    const { cockpit, driver } = this;
    this.bars = likelyBars(driver, this.controls);
    for (const bar of [...this.bars, ...KEY_BARS]) {
      // Once a true scroll bar has been found, a long box is likelier the panel than a second one.
      if (this.sureBars.length > 0 && (bar.by === 'drawing' || bar.by === 'element')) continue;
      await this.tryBar(bar);
      if ([...this.turnedBy.keys()].some((each) => this.isCentral(each))) break;
    }
    await this.picture(['heading']);
    const [bar, hull] = [this.sureBars[0], this.hull!];
    if (!bar || this.turnedBy.has(hull) || hull.first.corners) return;
    // A sprite may be turned in a way that no drawing call shows.
    cockpit.keepPixels(true);
    await cockpit.until(SECONDS.quiet);
    const before = await driver.page.photograph();
    await cockpit.slide(bar, TRIED_SHARES[0]!);
    const after = await driver.page.photograph();
    cockpit.keepPixels(false);
    this.looksChanged = !before || !after || looksChanged(before, after, hull.part);
  }

  private async tryBar(bar: Bar): Promise<void> {
    const { cockpit } = this;
    const open = cockpit.tracked.filter(
      (each) => !this.spinning.includes(each) && !this.turnedBy.has(each),
    );
    const angles = open.map(({ turned }) => [turned]);
    for (const share of TRIED_SHARES) {
      if ((await cockpit.slide(bar, share)) && !this.sureBars.includes(bar))
        this.sureBars.push(bar);
      await cockpit.until(SECONDS.quiet);
      open.forEach(({ turned }, at) => angles[at]!.push(turned));
    }
    const turning = open.filter((_, at) => spread(angles[at]!) > LEAST_TURN);
    if (turning.length > 0) await this.sweep(bar, turning);
  }

  private async sweep(bar: Bar, turning: TrackedPart[]): Promise<void> {
    const { cockpit } = this;
    const seen = turning.map((): Observed<'turned'> => ({
      type: 'turned',
      bar,
      turns: [],
      keepsTurning: false,
      swings: false,
    }));
    const wasStill = (await this.drifts(turning)).map((drift) => sizeOf(drift) < 1);
    const places = turning.map(({ part }) => part);
    for (let step = 0; step < SWEEP_STEPS; step++) {
      const share = (step + 0.5) / SWEEP_STEPS;
      await cockpit.slide(bar, share);
      const keepsTurning = !(await cockpit.comeToRest(turning));
      turning.forEach(({ turned, part, isInSight }, at) => {
        const hasLeft = !isInSight || distance(part, places[at]!) > 2 * part.size;
        if (isInSight) seen[at]!.turns.push({ share, angle: turned });
        seen[at]!.swings ||= hasLeft;
        seen[at]!.keepsTurning = keepsTurning;
      });
      if (keepsTurning) break;
    }
    const drifts = await this.drifts(turning);
    turning.forEach((each, at) => {
      // A ship that is under way leaves its place whatever the scroll bar does.
      seen[at]!.swings &&= wasStill[at]! && sizeOf(drifts[at]!) < 1;
      this.turnedBy.set(each, seen[at]!);
    });
  }

  /** The velocity of each of some parts while it is left alone. */
  private async drifts(parts: TrackedPart[]): Promise<Point[]> {
    const { driver, cockpit } = this;
    const [start, from] = [driver.seconds, parts.map(({ travelled }) => ({ ...travelled }))];
    await cockpit.until(SECONDS.quiet);
    return parts.map(({ travelled }, at) =>
      times(minus(travelled, from[at]!), 1 / (driver.seconds - start)),
    );
  }

  private async findPanel(): Promise<void> {
    const { driver } = this;
    const bars = [...this.sureBars, ...[...this.turnedBy.values()].map(({ bar }) => bar)];
    const places = likelyPanels(driver, this.controls, bars);
    const keys = KEY_PANELS.map((panel) => ({ panel, isNamed: false }));
    let lights: Panel | undefined;
    for (const { panel, isNamed } of [...places, ...keys]) {
      // A push is not seen in a ship that is turning or out of sight.
      const isWatched = this.hull!.isInSight && !this.spinning.includes(this.hull!);
      // Nor is a weak one in a ship that drifts, so a flight must judge the panel that lit its flame.
      if (panel === KEY_PANELS[0] && lights && sizeOf((await this.drifts([this.hull!]))[0]!) >= 1)
        break;
      if (panel === KEY_PANELS[0] && isWatched) driver.report({ type: 'unmoved' });
      const isLit = await this.tryPanel(panel, isNamed ? SECONDS.named : SECONDS.unnamed);
      if (this.moved.length > 0) return driver.report({ type: 'panel', panel, moves: true });
      if (isLit) lights ??= panel;
    }
    const panel = lights ?? places.find(({ isNamed }) => isNamed)?.panel;
    if (panel) driver.report({ type: 'panel', panel, moves: false });
  }

  /** Notes what the panel moved, and says whether it made more show at the ship. */
  private async tryPanel(panel: Panel, seconds: number): Promise<boolean> {
    const { cockpit, driver } = this;
    const hull = this.hull!;
    const turning = [...this.turnedBy.keys()];
    const central = cockpit.tracked.filter((each) => this.isCentral(each));
    const likely = [...new Set([hull, ...turning, ...central])].filter(
      (each) => each === hull || !this.spinning.includes(each),
    );
    const near = (): number =>
      driver.shapes.filter((shape) => distance(shape, hull.part) < hull.part.size).length;

    await cockpit.hoverOver(panel);
    const earlier = new Set(driver.shapes.map(spot));
    const drifts = await this.drifts(likely);
    const scenery = driver.shapes.map(spot).filter((place) => earlier.has(place));
    const [start, before, sprites] = [driver.seconds, near(), hull.paints.size];
    const from = likely.map(({ travelled, turned }) => ({ ...travelled, turned }));
    let isLit = false;
    const pushed = (margin: number): TrackedPart[] =>
      likely.filter(({ travelled, turned }, at) => {
        const drift = times(drifts[at]!, driver.seconds - start);
        const isTurning = between(turned, from[at]!.turned) > 2 * LEAST_TURN;
        return !isTurning && straying(minus(travelled, from[at]!), drift) > margin * PUSH.units;
      });
    cockpit.hold(panel);
    await cockpit.until(seconds, () => ((isLit ||= near() > before), pushed(2).length > 0));
    cockpit.hold();
    // A panel that answers only a whole click is found too, and is then seen not to work.
    await cockpit.until(SECONDS.quiet, () => pushed(2).length > 0);
    this.moved = pushed(1);
    const hasCrept = sizeOf(drifts[0]!) === 0 && pushed(CREEP).includes(hull);
    if (hasCrept && this.moved.length === 0) driver.report({ type: 'crept' });
    const places = new Set(driver.shapes.map(spot));
    const shifted = scenery.filter((place) => !places.has(place)).length;
    const hasScrolled = shifted > MOST_ALIKE && 2 * shifted > scenery.length && hull.isInSight;
    if (hasScrolled && this.moved.length === 0) driver.report({ type: 'scrolled' });
    return isLit || hull.paints.size > sprites;
  }
}

/** How far a move is from any that a drift explains. A drift may have slowed down. */
function straying(move: Point, drift: Point): number {
  const share = clamp(dot(move, drift) / (dot(drift, drift) || 1), 0, 1);
  return distance(move, times(drift, share)) - PUSH.ofDrift * sizeOf(drift);
}

export async function survey(driver: FlightDriver): Promise<void> {
  if ((await open(driver)) && driver.paintedAt > 0) driver.report({ type: 'in-play' });
  await new Survey(driver).carryOut();
}
