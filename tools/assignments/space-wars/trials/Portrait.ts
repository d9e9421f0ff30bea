import type { Photo } from '../../../marker/driver/GamePage';
import { gap, spot, union } from '../../../marker/driver/geometry';
import { FIELD_HEIGHT, type Bounds, type Colour } from '../../../marker/observations';
import { noseOf } from '../ship/nose';
import { partsAround, TOUCH } from '../ship/parts';
import { flameIn, glowIn, pixelsOf, type Glow } from '../ship/pixels';
import type { TrackedPart } from '../ship/TrackedPart';
import type { Flame, Nose, Part } from '../sightings';
import { minus } from '../vectors';
import type { Cockpit } from './Cockpit';

/** A flame may flicker, so it is photographed after each of these numbers of frames until it shows. */
const FLAME_FRAMES = [0, 1, 2, 3, 5];
/** A flame that is always lit may blink, so a coasting ship is photographed in this many frames running. */
const COASTING_FRAMES = 2;
/** A flame begins within this share of the hull's size from it. */
const AT_SHIP = 0.25;
/** A flame may take this many seconds to die. */
export const AFTERGLOW = 1.5;

const placeAndPaint = (part: Part): string => `${spot(part)} ${part.paint}`;

/** How the ship looks at one heading: before a burn, during it and after it. */
export class Portrait {
  private readonly hull: Part;
  private readonly parts: Part[];
  private readonly scenery: Bounds[];
  private readonly before: Glow;
  private readonly boosting: Glow[] = [];
  private after: Glow[] = [];
  /** When the burn ended, and when the ship was last photographed after it. */
  releasedAt = 0;
  private lookedAt = 0;

  /** `photo` is of the ship as it is now, before the burn. */
  constructor(
    private readonly cockpit: Cockpit,
    private readonly ship: TrackedPart,
    private readonly photo: Photo,
  ) {
    this.hull = ship.part;
    this.parts = partsAround(ship.part, cockpit.parts);
    this.scenery = cockpit.driver.shapes.filter((shape) =>
      this.parts.every(({ box }) => gap(box, shape) > TOUCH),
    );
    this.before = this.glowIn(photo);
  }

  get flame(): Flame | undefined {
    const { before, boosting, after } = this;
    const isSeen = boosting.length > 0 && after.length > 0 && !this.isStillLit;
    return isSeen ? flameIn(boosting, [before, ...after]) : undefined;
  }

  /** Whether a flame was lit in the burn, and has been seen neither to go out nor to stay. */
  get isStillLit(): boolean {
    const { before, boosting, after } = this;
    const isOut = after.length > 0 && flameIn(boosting, [before, ...after]).shows === 'red';
    return this.wasLit && !isOut && this.lookedAt - this.releasedAt < AFTERGLOW;
  }

  private get wasLit(): boolean {
    return flameIn(this.boosting, [this.before]).shows === 'red';
  }

  async lookInBurn(): Promise<void> {
    for (const frames of FLAME_FRAMES) {
      for (let count = 0; count < frames; count++) await this.cockpit.frame();
      this.boosting.push(...(await this.look()));
      if (this.wasLit) return;
    }
  }

  async lookInCoast(): Promise<void> {
    const glows: Glow[] = [];
    for (let count = 0; count < COASTING_FRAMES; count++) {
      glows.push(...(await this.look()));
      await this.cockpit.frame();
    }
    if (glows.length < COASTING_FRAMES) return;
    this.after = glows;
    this.lookedAt = this.cockpit.driver.seconds;
  }

  /** Ask once the ship has flown off, if it can: what it has left behind is no part of it. */
  nose(hasMoved: boolean): Nose {
    const { hull, cockpit } = this;
    const left = new Set(hasMoved ? cockpit.parts.map(placeAndPaint) : []);
    const own = this.parts.filter(
      (part) => part === hull || (!left.has(placeAndPaint(part)) && part.size < 3 * hull.size),
    );
    const stretch = cockpit.driver.width / FIELD_HEIGHT;
    // A flame that is always lit may blunt the outline of a hull that by itself points plainly.
    const alone = noseOf(hull.corners ?? [], stretch);
    if (alone.isPlain && own.every(({ size }) => size <= hull.size)) return alone;
    const outline = own.flatMap((part) => part.corners ?? pixelsOf(this.photo, part, this.scenery));
    return noseOf(outline, stretch);
  }

  private async look(): Promise<Glow[]> {
    const photo = this.ship.isInSight && (await this.cockpit.driver.page.photograph());
    return photo ? [this.glowIn(photo)] : [];
  }

  private glowIn(photo: Photo): Glow {
    const { hull, ship, cockpit } = this;
    const whole = union(this.parts.map(({ box }) => box));
    const middle = minus(ship.part, minus(hull, whole));
    const size = Math.max(whole.w, whole.h, hull.size);
    const channels = String(cockpit.driver.settings.flameColour).match(/\w\w/g)!;
    const colour = channels.map((hex) => parseInt(hex, 16)) as Colour;
    const paints = cockpit.driver.shapes
      .filter((shape) => gap(shape, ship.part.box) < hull.size * AT_SHIP)
      .map(({ paint }) => paint);
    return { ...glowIn(photo, { ...middle, size }, colour, this.scenery), paints };
  }
}
