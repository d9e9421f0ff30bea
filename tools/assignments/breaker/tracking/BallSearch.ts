import { byKey, groupBy, leastBy } from '../../../common/lists';
import type { Bounds, Shape } from '../../../marker/observations';
import { alike, apart, gap } from '../../../marker/driver/geometry';
import type { Track } from './Track';
import { Tracker } from './Tracker';
import { Trails } from './Trails';

/** A ball shows plainly, and is about as high as it is wide. Smaller things are stars. */
const BALL = { faintest: 0.3, smallest: 1.5, largest: 60, flattest: 0.6, tallest: 1.6 };
/** An oblong ball, such as a letter, is at most this many times as long one way as the other. */
const MOST_OBLONG = 2.2;
/** A ball's trail and glow lie within this distance of it. */
export const TRAIL = 60;
/** A ball that waited this near the paddle's line was served from it. */
const ON_PADDLE = 25;
/** A ball gets this far up or down, at this speed or more. One that only falls must get further, and a low brick may stop it sooner. */
const PROOF = { rise: 25, fall: 40, speed: 0.3 };
/** A thing that keeps less than this share of its opacity or its width is a spark. */
const WANED = 0.85;
/** What speaks for a thing being the ball. A glow is fainter, a highlight smaller, and a trail has not come as far. */
const POINTS = { fromPaddle: 100, solid: 100, filled: 20, forEachUnitFlown: 0.5, mostFlown: 200 };
/** A ball is this much wider than its highlight, or than the dots that show where it will go. */
const LARGER = 1.2;
/** This many things of one look that fly far apart are likelier ornaments than balls. */
const CROWD = 3;
/** More things of one look than this are stars, sparks or bricks. */
const MOST_ALIKE = 16;
/** Following costs the square of the count, so only this many are followed: the rarest sizes, then the largest. */
const MOST_FOLLOWED = 150;

export function couldBeBall({ w, h, alpha }: Shape, mayBeOblong = false): boolean {
  const { flattest, tallest } = mayBeOblong
    ? { flattest: 1 / MOST_OBLONG, tallest: MOST_OBLONG }
    : BALL;
  return (
    alpha > BALL.faintest &&
    w >= BALL.smallest &&
    w <= BALL.largest &&
    h > w * flattest &&
    h < w * tallest
  );
}

/** Whether one thing has another on its line of flight that is smaller and no more solid. */
function outshines({ shape, vx, vy, speed }: Track, { shape: lesser }: Track): boolean {
  const isPlainer =
    shape.w > LARGER * lesser.w && shape.alpha >= lesser.alpha && shape.kind !== 'outline';
  const offCourse = Math.abs((lesser.x - shape.x) * vy - (lesser.y - shape.y) * vx) / speed;
  return isPlainer && gap(shape, lesser) < 2 * TRAIL && offCourse < shape.w / 2;
}

function isInCrowd({ shape }: Track, movers: Track[]): boolean {
  const isFellow = ({ shape: other }: Track): boolean =>
    other.paint === shape.paint && alike(other, shape) && gap(other, shape) > 2 * TRAIL;
  return 1 + movers.filter(isFellow).length >= CROWD;
}

/** Picks the ball out from everything small that moves: sparks, stars, pickups and its own trail. */
export class BallSearch {
  private readonly tracker = new Tracker();
  private readonly trails = new Trails();

  /** A game may begin with several balls, or have an oblong one, so a later search takes those too. */
  constructor(private readonly takes = { crowds: true, oblongs: false }) {}

  /** What has lain on top of the paddle for as long as `flier` has flown, and is not where that began. */
  waitingOn(paddle: Bounds, flier: Track): Track[] {
    const { tracks, frame } = this.tracker;
    // A sprite may have a clear margin, into which the ball sinks.
    const isOnTop = ({ x, y, h }: Shape): boolean =>
      y < paddle.y &&
      y - h / 2 < paddle.y - paddle.h / 2 - 1 &&
      Math.abs(x - paddle.x) < paddle.w / 2;
    return tracks
      .filter(({ rise, bornAt }) => rise === 0 && frame - bornAt >= flier.steps)
      .filter(({ shape }) => isOnTop(shape) && gap(shape, paddle) < shape.h)
      .filter(({ shape }) => gap(shape, flier.origin) > ON_PADDLE);
  }

  /** Whether something is on the move that may yet prove to be the ball. */
  get isStirring(): boolean {
    return this.tracker.tracks.some(({ flies }) => flies);
  }

  update(shapes: Shape[], paddle: Bounds | undefined): Track | undefined {
    const looks = groupBy(
      this.trails.without(shapes.filter((shape) => couldBeBall(shape, this.takes.oblongs))),
      ({ kind, w, paint }) => `${kind} ${w.toFixed(1)} ${paint}`,
    );
    const few = looks
      .map(apart)
      .filter((group) => group.length <= MOST_ALIKE)
      .flat();
    // Small bricks may each have a colour of their own.
    const sizes = byKey(few, ({ w }) => w);
    const isCommon = ({ w }: Shape): number => Number(sizes.get(w)!.length > MOST_ALIKE);
    few.sort((a, b) => isCommon(a) - isCommon(b) || b.w - a.w);
    this.tracker.update(few.slice(0, MOST_FOLLOWED));

    const wanes = ({ shape, origin }: Track): boolean =>
      shape.alpha < WANED * origin.alpha || shape.w < WANED * origin.w;
    const movers = this.tracker.tracks.filter(({ flies }) => flies);
    const fromPaddle = ({ restedAt, shape }: Track): boolean =>
      !!restedAt &&
      !!paddle &&
      gap({ ...shape, ...restedAt }, { ...paddle, w: Infinity }) < ON_PADDLE;
    const proven = movers.filter(
      (track) =>
        !wanes(track) &&
        (track.rise > PROOF.rise || (track.hasBounced && fromPaddle(track))) &&
        track.speed > PROOF.speed &&
        !this.tracker.tracks.some((other) => outshines(other, track)) &&
        (this.takes.crowds || fromPaddle(track) || !isInCrowd(track, movers)) &&
        (track.rebounds > 0 ||
          (track.restedAt && (track.vy < 0 || track.rise > PROOF.fall)) ||
          movers.every(
            (other) => gap(other.shape, track.shape) < TRAIL || other.speed < track.speed / 2,
          )),
    );

    return leastBy(
      proven,
      (track) =>
        -(fromPaddle(track) ? POINTS.fromPaddle : 0) -
        POINTS.solid * track.shape.alpha -
        Math.min(track.travelled, POINTS.mostFlown) * POINTS.forEachUnitFlown -
        (track.shape.kind === 'outline' ? 0 : POINTS.filled) -
        track.shape.w,
    );
  }
}
