import { leastBy } from '../../../../sketch/arcade/rules/lists';
import { FIELD_HEIGHT, type Bounds, type Shape } from '../../observations';
import { alike, covers, gap, groupBy } from '../geometry';
import { Tracker, type Track } from './Tracker';

/** More things of one look than this are stars, sparks or bricks. */
const MOST_ALIKE = 16;
const MOST_FOLLOWED = 150;
/** A ball may go this far out of sight and still be turned back. */
const OVERSHOOT = 30;

export function couldBeBall({ w, h, alpha }: Shape): boolean {
  return alpha > 0.3 && w >= 1.5 && w <= 60 && h > w * 0.6 && h < w * 1.6;
}

/** Flying, as opposed to riding along on the paddle or being shaken with the screen. */
const flies = (track: Track): boolean => track.moving && track.rise > 6 && track.longestRun > 10;

/** Picks the ball out from everything small that moves: sparks, stars, pickups and its own trail. */
export class BallSearch {
  private readonly tracker = new Tracker();

  /** Whether something is on the move that may yet prove to be the ball. */
  get isStirring(): boolean {
    return this.tracker.tracks.some(flies);
  }

  update(shapes: Shape[], paddle: Bounds | undefined): Track | undefined {
    const looks = groupBy(
      shapes.filter(couldBeBall),
      ({ kind, w, paint }) => `${kind} ${w.toFixed(1)} ${paint}`,
    );
    const few = [...looks.values()].filter((group) => group.length <= MOST_ALIKE).flat();
    this.tracker.update(few.sort((a, b) => b.w - a.w).slice(0, MOST_FOLLOWED));

    const movers = this.tracker.tracks.filter(flies);
    const fromPaddle = ({ restedAt, shape }: Track): boolean =>
      !!restedAt && !!paddle && gap({ ...shape, ...restedAt }, { ...paddle, w: Infinity }) < 25;
    const proven = movers.filter(
      (track) =>
        track.rise > 25 &&
        track.speed > 0.3 &&
        (track.rebounds > 0 ||
          (track.restedAt && (track.vy < 0 || track.rise > 40)) ||
          movers.every(
            (other) => gap(other.shape, track.shape) < 60 || other.speed < track.speed / 2,
          )),
    );
    // A glow is fainter than its ball, a highlight smaller, and a trail has not come as far.
    return leastBy(
      proven,
      (track) =>
        -(fromPaddle(track) ? 100 : 0) -
        100 * track.shape.alpha -
        Math.min(track.travelled, 200) / 2 -
        (track.shape.kind === 'outline' ? 0 : 20) -
        track.shape.w,
    );
  }
}

/** Follows every ball, once it is known what a ball looks like. */
export class Balls {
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
    return this.paints.size > 2;
  }

  isFamiliar(track: Track): boolean {
    return this.known.has(track) || this.paints.has(track.shape.paint) || this.changesColour;
  }

  update(shapes: Shape[], fieldWidth: number): void {
    const { look, paints } = this;
    const near = shapes.filter(
      (shape) => shape.alpha > look.alpha * 0.8 && alike(shape, look, 0.7),
    );
    const sized = near.filter((shape) => alike(shape, look, 0.15));
    // A ball may change its colour or its size, but is not taken to change both at once.
    const resized = sized.length > 0 ? [] : near.filter((shape) => paints.has(shape.paint));
    const familiarFirst = (a: Shape, b: Shape): number =>
      Number(paints.has(b.paint)) - Number(paints.has(a.paint));
    this.tracker.update([...sized.sort(familiarFirst), ...resized].slice(0, 60));

    const field = { x: fieldWidth / 2, y: FIELD_HEIGHT / 2, w: fieldWidth, h: FIELD_HEIGHT };
    const movers = this.tracker.tracks.filter(
      (track) => flies(track) && covers(field, track.shape, OVERSHOOT),
    );
    const familiar = movers.filter(
      (track) => this.known.has(track) || paints.has(track.shape.paint),
    );
    // A stranger of the ball's size is a pickup if it only falls, and a spark if it is short-lived.
    const newlyServed = (track: Track): boolean =>
      track.rise > (track.restedAt || this.changesColour ? 15 : 40) &&
      (!this.hasFlown || track.vy < 0 || this.changesColour);
    this.flying = familiar.length > 0 ? familiar : movers.filter(newlyServed).slice(0, 1);
    for (const track of this.flying) {
      this.known.add(track);
      this.hasFlown = true;
      if (paints.size < 8 && this.flying.length === 1) paints.add(track.shape.paint);
    }
  }
}
