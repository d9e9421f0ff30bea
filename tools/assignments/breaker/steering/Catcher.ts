import { leastBy } from '../../../common/lists';
import { gap } from '../../../marker/driver/geometry';
import type { Shape } from '../../../marker/observations';
import { TRAIL } from '../tracking/BallSearch';
import { SPARK_RUN } from '../tracking/BallTracker';
import type { Track } from '../tracking/Track';
import { Tracker } from '../tracking/Tracker';
import { Pilot } from './Pilot';

/** A pickup is no spark, and falls straight for further than a brick's debris lasts. */
const PICKUP = { narrowest: 4.5, leastFall: 30, mostSlant: 0.3, faintest: 0.6 };
/** Following costs the square of the count, so only this many of the largest things are followed. */
const MOST_FOLLOWED = 30;
/** The paddle sets off for a pickup with this many frames to spare. */
const SPARE_FRAMES = 12;

/** A pilot that also catches what falls from the bricks, even if that costs it the ball. */
export class Catcher extends Pilot {
  caught = 0;
  /** The frame in which the first pickup to fall was caught. */
  caughtFirstAt = Infinity;
  /** Whether a thing of another look has flown and rebounded, as a ball does. */
  hasSeenStranger = false;
  private first?: Track;
  private falling: Track[] = [];
  private readonly tracker = new Tracker();
  private readonly touched = new WeakSet<Track>();

  get hasSeenPickups(): boolean {
    return !!this.first;
  }

  get isChasing(): boolean {
    return this.falling.length > 0;
  }

  override steer(): void {
    const { paddle, steering } = this.game;
    this.follow();
    const framesLeft = ({ shape, vy }: Track): number => (paddle.top - shape.y - shape.h / 2) / vy;
    const next = leastBy(this.falling, framesLeft);
    const isDue =
      next && framesLeft(next) < Math.abs(next.shape.x - paddle.x) / steering.reach + SPARE_FRAMES;
    // The ball comes first wherever the paddle can stand under both.
    const isCovered = next && Math.abs(next.shape.x - (this.target ?? paddle.x)) < paddle.w / 2;
    if (isDue && !isCovered) steering.toward(next.shape.x);
    else super.steer();
  }

  private follow(): void {
    const { driver, paddle, balls } = this.game;
    // A pickup may be a letter or a sign, which is drawn as words.
    const signs = driver.field.captions
      .filter(({ words }) => !/\d/.test(words))
      .map((caption): Shape => ({ ...caption, kind: 'glyph', paint: '', alpha: 1, scale: 1 }));
    const things = [...driver.shapes, ...signs].filter(
      (shape) =>
        shape.w > PICKUP.narrowest &&
        shape.alpha > PICKUP.faintest &&
        !balls.flying.some((ball) => ball.shape === shape),
    );
    this.tracker.update(things.sort((a, b) => b.w - a.w).slice(0, MOST_FOLLOWED));

    const isPickup = ({ shape, origin, vy }: Track): boolean =>
      vy > 0 &&
      shape.y - origin.y > PICKUP.leastFall &&
      Math.abs(shape.x - origin.x) < PICKUP.mostSlant * (shape.y - origin.y) &&
      shape.y < paddle.bottom;
    const before = this.falling;
    this.falling = this.tracker.tracks.filter(
      (track) => isPickup(track) && !this.touched.has(track),
    );
    this.first ??= this.falling[0];
    const landed = before.filter(({ shape, vy }) => gap(shape, paddle) < vy);
    if (landed.some((track) => !this.touched.has(track))) this.caught++;
    for (const track of landed) this.touched.add(track);
    if (landed.includes(this.first!))
      this.caughtFirstAt = Math.min(this.caughtFirstAt, balls.frame);
    this.hasSeenStranger ||= this.tracker.tracks.some(
      ({ flies, rebounds, travelled, shape }) =>
        flies &&
        rebounds > 0 &&
        travelled > SPARK_RUN &&
        balls.flying.length > 0 &&
        balls.flying.every((ball) => gap(ball.shape, shape) > TRAIL),
    );
  }
}
