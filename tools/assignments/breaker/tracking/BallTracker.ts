import { FIELD_HEIGHT, type Bounds, type Shape } from '../../../marker/observations';
import { alike, apart, covers } from '../../../marker/driver/geometry';
import { MOST_PAINTS, RESIZED, SAME_SIZE, type Track } from './Track';
import { Tracker } from './Tracker';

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

/** Follows every ball, once it is known what a ball looks like. */
export class BallTracker {
  flying: Track[] = [];
  private hasFlown = false;
  private readonly tracker = new Tracker();
  private readonly paints: Set<string>;
  private readonly known = new WeakSet<Track>();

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

  isFamiliar(track: Track): boolean {
    return this.known.has(track) || this.paints.has(track.shape.paint) || this.changesColour;
  }

  update(shapes: Shape[], fieldWidth: number, paddle: Bounds): void {
    const { look, paints } = this;
    const near = shapes.filter(
      (shape) => shape.alpha > look.alpha * FADED && alike(shape, look, RESIZED),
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
    const familiar = movers.filter(
      (track) => this.known.has(track) || paints.has(track.shape.paint),
    );
    // A stranger of the ball's size is a pickup if it only falls, and a spark if it is short-lived.
    const newlyServed = (track: Track): boolean =>
      track.rise >
        (track.restedAt || this.changesColour ? SERVED_RISE.waiting : SERVED_RISE.other) &&
      (!this.hasFlown || track.vy < 0 || this.changesColour);
    this.flying = familiar.length > 0 ? familiar : movers.filter(newlyServed).slice(0, 1);
    for (const track of this.flying) {
      this.known.add(track);
      this.hasFlown = true;
      if (paints.size < MOST_PAINTS && this.flying.length === 1) paints.add(track.shape.paint);
    }
  }
}
