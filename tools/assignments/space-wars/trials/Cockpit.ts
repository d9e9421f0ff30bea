import type { Target } from '../../../marker/driver/GamePage';
import { distance, type Point } from '../../../marker/driver/geometry';
import { partsIn } from '../ship/parts';
import type { TrackedPart } from '../ship/TrackedPart';
import type { Bar, FlightDriver, Panel, Part } from '../sightings';
import { between } from '../vectors';
import { thumbOn } from './controls';

/** Long enough for a game that looks at its controls only on a slow timer. */
const GLANCE_SECONDS = 0.12;
/** A key is held this long for the whole of a scroll bar's range. */
const KEY_SECONDS = 1.5;
/** A nose is at rest when it turns less than this in so many seconds. One that eases is, by the longest. */
const REST = { degrees: 2, seconds: 0.25, longest: 4 };

/** Works the scroll bar and the panel, and keeps some parts in view meanwhile. */
export class Cockpit {
  /** What is drawn now. */
  parts: Part[];
  tracked: TrackedPart[] = [];
  /** Is called after each frame. */
  onFrame = (): void => {};
  private held?: Panel;
  /** Where a scroll bar would be, for a ship that is turned by keys. */
  private keyShare = 0.5;

  constructor(readonly driver: FlightDriver) {
    this.parts = partsIn(driver.field);
    driver.inMenus = false;
  }

  /** A game runs faster unpainted, so it is painted only for photographs and for evidence. */
  keepPixels(isWanted: boolean): void {
    this.driver.page.keepPixels(isWanted || this.driver.plan.pictures);
  }

  async frame(): Promise<void> {
    await this.driver.frame();
    this.parts = partsIn(this.driver.field);
    for (const each of this.tracked) each.update(this.parts);
    this.onFrame();
  }

  /** Runs frames until `done` holds or some seconds are up, and says whether it held. */
  async until(seconds: number, done: () => unknown = () => false): Promise<boolean> {
    const end = this.driver.seconds + seconds;
    while (!done() && this.driver.seconds < end) await this.frame();
    return !!done();
  }

  /** Holds a panel down. With none, it lets go. */
  hold(panel?: Panel): void {
    const { held, driver } = this;
    if (panel === held) return;
    this.held = panel;
    if (held && 'key' in held) driver.release(held.key);
    else if (held) driver.hands.releaseButton();
    if (panel && 'key' in panel) driver.hold(panel.key);
    else if (panel) {
      driver.hands.aim(panel);
      driver.hands.pressButton();
    }
  }

  /** Some games notice a frame late what the mouse is over. */
  async hoverOver(panel: Panel): Promise<void> {
    if (!('key' in panel)) this.driver.hands.aim(panel);
    await this.until(GLANCE_SECONDS);
  }

  /** Sets a scroll bar to a share of its range. Says whether a thumb was seen to move. */
  async slide(bar: Bar, share: number): Promise<boolean> {
    const { driver } = this;
    if (bar.by === 'slider') {
      driver.hands.slide(bar.control, share);
      await this.until(GLANCE_SECONDS);
      return true;
    }
    if (bar.by === 'keys') {
      this.hold({ key: share < this.keyShare ? bar.left : bar.right });
      await this.until(KEY_SECONDS * Math.abs(share - this.keyShare));
      this.hold();
      this.keyShare = share;
      return false;
    }
    const { thumb, to } = this.placesOn(bar, share);
    await this.drag(thumb ?? to, to);
    const hasMoved = (): boolean => {
      const now = this.placesOn(bar, share).thumb;
      return !!thumb && !!now && distance(now, to) < distance(thumb, to) / 2;
    };
    // Some scroll bars are not dragged, and jump to where they are clicked.
    if (thumb && !hasMoved()) await this.drag(to, to);
    return hasMoved();
  }

  /** Waits for some parts to stop turning, and says whether they did. */
  async comeToRest(parts: TrackedPart[]): Promise<boolean> {
    for (let waited = 0; waited < REST.longest; waited += REST.seconds) {
      const before = parts.map(({ turned }) => turned);
      await this.until(REST.seconds);
      if (parts.every(({ turned }, at) => between(turned, before[at]!) < REST.degrees)) return true;
    }
    return false;
  }

  private placesOn(
    bar: Exclude<Bar, { by: 'keys' }>,
    share: number,
  ): { thumb?: Target; to: Target } {
    if (bar.by === 'drawing') {
      const { x, y, w, h } = bar.track;
      const thumb = thumbOn(bar.track, this.driver.shapes);
      const to: Point = w > h ? { x: x + (share - 0.5) * w, y } : { x, y: y + (share - 0.5) * h };
      return { thumb: thumb && { x: thumb.x, y: thumb.y }, to };
    }
    const { control } = bar;
    const {
      grip,
      width = 1,
      height = 0,
    } = this.driver.page.controls().find(({ id }) => id === control) ?? {};
    const to = width > height ? { x: share, y: 0.5 } : { x: 0.5, y: share };
    return { thumb: grip && { ...grip, control }, to: { ...to, control } };
  }

  private async drag(from: Target, to: Target): Promise<void> {
    await this.hoverOver(from);
    this.hold(from);
    await this.until(GLANCE_SECONDS);
    await this.hoverOver(to);
    this.hold();
    await this.frame();
  }
}
