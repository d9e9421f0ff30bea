import { FIELD_HEIGHT, type Bounds, type Shape } from '../../../marker/observations';
import { alike, apart, covers, gap } from '../../../marker/driver/geometry';
import { TRAIL } from './BallSearch';
import { MOST_PAINTS, RESIZED, SAME_SIZE, type Track } from './Track';
import { Tracker } from './Tracker';
import { Trails } from './Trails';

/** A thing with less than this share of the ball's opacity is its trail. */
const FADED = 0.8;
/** Following costs the square of the count, and no game needs more balls followed than this. */
const MOST_FOLLOWED = 60;
/** How far a stranger must get to be a ball: less if it lay waiting, since sparks never do. */
const SERVED_RISE = { waiting: 15, other: 40 };
/** A ball with more colours than this changes them all the time. */
const FIXED_PAINTS = 2;
/** A ball may go this far out of sight and still be turned back. */
const OVERSHOOT = 30;
/** One or two extra balls may be lost before they have met anything. */
const STRAYS_THAT_PROVE = 3;
/** No spark flies further than this at the size of a ball. */
export const SPARK_RUN = 130;

/** Follows every ball, once it is known what a ball looks like. */
export class BallTracker {
  flying: Track[] = [];
  private wasServed = false;
  private strays = 0;
  private readonly tracker = new Tracker();
  private readonly trails = new Trails();
  private readonly paints: Set<string>;
  private readonly known = new WeakSet<Track>();
  private readonly pickups = new WeakSet<Track>();

  constructor(
    readonly look: Shape,
    paints: string[],
  ) {
    this.paints = new Set(paints);
  }

  /** Everything that looks like a ball, which includes a resting one and icons of lives. */
  get all(): Track[] {
    return this.tracker.tracks;
  }

  get frame(): number {
    return this.tracker.frame;
  }

  private get changesColour(): boolean {
    return this.paints.size > FIXED_PAINTS;
  }

  /** Whether things that look just like the ball fly beside it and never rebound, as sparks may. */
  get hasLookalikes(): boolean {
    return this.strays >= STRAYS_THAT_PROVE;
  }

  hasFlown(track: Track): boolean {
    return this.known.has(track);
  }

  /** The balls that fly apart from each other. A spark dies sooner, and a pickup falls straight. */
  inPlay(): Track[] {
    const isBall = (track: Track): boolean =>
      track.flies &&
      track.travelled > SPARK_RUN &&
      (track.vy < 0 || track.rebounds > 0 || this.isFamiliar(track));
    const balls = this.all.filter(
      (track) => (isBall(track) || this.flying[0] === track) && !track.onlyDrops,
    );
    const isTrail = (track: Track, index: number): boolean =>
      balls.slice(0, index).some((other) => gap(other.shape, track.shape) < TRAIL);
    return balls.filter((track, index) => track.missingFor === 0 && !isTrail(track, index));
  }

  isFamiliar(track: Track): boolean {
    return this.known.has(track) || this.paints.has(track.shape.paint) || this.changesColour;
  }

  update(shapes: Shape[], fieldWidth: number, paddle: Bounds): void {
    const { look, paints } = this;
    const near = this.trails.without(
      shapes.filter((shape) => shape.alpha > look.alpha * FADED && alike(shape, look, RESIZED)),
    );
    const sized = near.filter((shape) => alike(shape, look, SAME_SIZE));
    // A ball may change its colour or its size, but is not taken to change both at once.
    // It changes its size where it is, so bricks of its colour are not taken for it once it has gone.
    const isWhereOneWas = (shape: Shape): boolean =>
      this.all.some((track) => this.known.has(track) && track.cost(shape) < Infinity);
    const resized =
      sized.length > 0
        ? []
        : near.filter((shape) => paints.has(shape.paint) && isWhereOneWas(shape));
    const familiarFirst = (a: Shape, b: Shape): number =>
      Number(paints.has(b.paint)) - Number(paints.has(a.paint));
    this.tracker.update(
      [...apart(sized.sort(familiarFirst)), ...resized].slice(0, MOST_FOLLOWED),
      paddle,
    );

    const field = { x: fieldWidth / 2, y: FIELD_HEIGHT / 2, w: fieldWidth, h: FIELD_HEIGHT };
    const movers = this.tracker.tracks.filter(
      (track) => track.flies && covers(field, track.shape, OVERSHOOT),
    );
    // A pickup may look just like the ball. It drops straight down while the ball flies on.
    const fliesOn = movers.some((track) => this.known.has(track));
    for (const track of movers) {
      const drops = track.vy > 0 && track.shape.x === track.origin.x && !this.known.has(track);
      if (!drops) this.pickups.delete(track);
      else if (fliesOn) this.pickups.add(track);
    }
    // The next ball may set off while the lost one still shows. It waits, so that the miss is seen.
    const isLosing =
      fliesOn && movers.every((track) => !this.known.has(track) || track.shape.y > paddle.y);
    const familiar = movers.filter(
      (track) =>
        this.known.has(track) ||
        (paints.has(track.shape.paint) && !this.pickups.has(track) && !isLosing),
    );
    // A stranger of the ball's size is a pickup if it falls straight, and a spark if it is short-lived.
    const slants = ({ travelled, shape, origin }: Track): boolean =>
      travelled > SPARK_RUN && Math.abs(shape.x - origin.x) > SERVED_RISE.other;
    const newlyServed = (track: Track): boolean =>
      track.rise >
        (track.restedAt || this.changesColour ? SERVED_RISE.waiting : SERVED_RISE.other) &&
      (!this.wasServed || track.vy < 0 || slants(track) || this.changesColour);
    const before = this.flying;
    this.flying = familiar.length > 0 ? familiar : movers.filter(newlyServed).slice(0, 1);
    if (before.length > 1) this.strays += before.filter((track) => this.isStray(track)).length;
    for (const track of this.flying) {
      this.known.add(track);
      this.wasServed = true;
      if (paints.size < MOST_PAINTS && this.flying.length === 1) paints.add(track.shape.paint);
    }
  }

  /** Whether it has ended with no rebound, far from all that flies on. One that still flies is near itself. */
  private isStray({ hasBounced, shape }: Track): boolean {
    const isApart = (other: Track): boolean => gap(other.shape, shape) > TRAIL;
    return !hasBounced && this.flying.length > 0 && this.flying.every(isApart);
  }
}
