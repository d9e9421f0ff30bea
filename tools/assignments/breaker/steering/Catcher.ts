import { leastBy } from '../../../common/lists';
import { gap } from '../../../marker/driver/geometry';
import type { Shape } from '../../../marker/observations';
import { TRAIL } from '../tracking/BallSearch';
import { SPARK_RUN } from '../tracking/BallTracker';
import type { Track } from '../tracking/Track';
import { Tracker } from '../tracking/Tracker';
import { Trails } from '../tracking/Trails';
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
  private readonly trails = new Trails();
  /** Pickups that have been level with the paddle and beside it, so that the game may not have taken them. */
  private readonly slipped = new WeakSet<Track>();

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
    const plain = [...driver.shapes, ...signs].filter(
      ({ w, alpha }) => w > PICKUP.narrowest && alpha > PICKUP.faintest,
    );
    const things = this.trails
      .without(plain)
      .filter((shape) => !balls.flying.some((ball) => ball.shape === shape));
    this.tracker.update(things.sort((a, b) => b.w - a.w).slice(0, MOST_FOLLOWED));

    const isPickup = ({ shape, origin, vy, missingFor }: Track): boolean =>
      vy > 0 &&
      missingFor === 0 &&
      shape.y - origin.y > PICKUP.leastFall &&
      Math.abs(shape.x - origin.x) < PICKUP.mostSlant * (shape.y - origin.y) &&
      shape.y < paddle.bottom;
    const before = this.falling;
    this.falling = this.tracker.tracks.filter(isPickup);
    this.first ??= this.falling[0];
    for (const track of this.falling) {
      const { shape } = track;
      if (shape.y + shape.h / 2 > paddle.top && gap(shape, paddle) > 0) this.slipped.add(track);
    }
    // A pickup is caught if it goes at the paddle, or falls right through it.
    const landed = before
      .filter((track) => !this.falling.includes(track) && gap(track.shape, paddle) < track.vy)
      .filter((track) => track.missingFor > 0 || !this.slipped.has(track));
    if (landed.length > 0) this.caught++;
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
