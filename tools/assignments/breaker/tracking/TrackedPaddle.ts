import { leastBy } from '../../../common/lists';
import { FIELD_HEIGHT, type Bounds, type Shape } from '../../../marker/observations';
import { gap, union } from '../../../marker/driver/geometry';

/** The parts of one paddle are solid, of one height to within this share, and at most this many a side. */
const PART = { faintest: 0.7, heightShare: 1 / 4, mostASide: 4 };
/** Anything fainter, taller, or narrower in itself, is not even a part of a paddle. A sprite may have wide margins. */
const PIECE = { faintest: 0.2, tallest: 100, narrowest: 4 };
/** A paddle is large, as a round one is, or at least this wide and oblong. It leaves room to move. */
const WHOLE = { large: 35, narrowest: 10, aspect: 1.5, shareOfField: 0.7 };
/** Opacity counts to this power, since a glow is much larger than its paddle and only a little fainter. */
const OPACITY_POWER = 4;
/** How far a paddle may bob or be shaken, and by what factors a power-up may change its width. */
const CHANGE = { height: 12, narrowest: 0.4, widest: 4 };
/** A paddle that leans as it moves is taller by up to this share of its width. */
const LEAN = 0.3;
/** What each difference from the paddle's look counts for. It moves sideways freely. */
const COSTS = { height: 4, width: 1 / 4, opacity: 40, paint: 0.5, place: 1 / 20 };
/** Another player's paddle is as large as this one to within this factor, and nearly as solid. */
const TWIN = { size: 2, faintest: 0.7 };
/** Two distances that differ by less than this are one. */
const ROUNDING = 0.01;

/** The paddle as a whole, if it is drawn in parts such as a bar with two round ends. */
export function withParts(bar: Shape, shapes: Shape[]): Bounds {
  const level = shapes.filter(
    (shape) =>
      shape.alpha > PART.faintest &&
      Math.abs(shape.y - bar.y) < 1 &&
      Math.abs(shape.h - bar.h) < bar.h * PART.heightShare,
  );
  let whole: Bounds = bar;
  for (let pass = 0; pass < PART.mostASide; pass++) {
    whole = union([whole, ...level.filter((shape) => gap(shape, whole) < 1)]);
  }
  return whole;
}

/** A line that shows where the ball will be served follows the mouse too. */
const isSlantedLine = ({ corners }: Shape): boolean =>
  corners?.length === 2 && Math.abs(corners[0]!.y - corners[1]!.y) > 1;

/** The shapes that are low enough, and long or large enough, to be a paddle, or a part of one. */
export function paddleLike(shapes: Shape[], fieldWidth: number): Shape[] {
  return shapes.filter((shape) => {
    if (
      shape.y < FIELD_HEIGHT / 2 ||
      shape.h > PIECE.tallest ||
      shape.w < PIECE.narrowest ||
      shape.alpha < PIECE.faintest ||
      isSlantedLine(shape)
    )
      return false;
    const { w, h } = shape.w > 2 * shape.h ? shape : withParts(shape, shapes);
    return (
      (w >= WHOLE.large || (w >= WHOLE.narrowest && w >= WHOLE.aspect * h)) &&
      w < fieldWidth * WHOLE.shareOfField
    );
  });
}

/** Among shapes that move as one, the body: not its glow, its border or a stripe on it. */
export function body(shapes: Shape[]): Shape | undefined {
  return leastBy(
    shapes,
    (shape) =>
      -shape.w * shape.h * shape.alpha ** OPACITY_POWER * (shape.kind === 'outline' ? 0.5 : 1),
  );
}

/** Follows the paddle, which power-ups may widen, narrow or recolour. */
export class TrackedPaddle implements Bounds {
  x: number;
  y: number;
  w: number;
  h: number;
  vx = 0;
  /** Which way it is being steered: -1, 1, or 0 for neither. */
  steered = 0;
  /** What else looks like it. A shadow keeps its distance, and another player's paddle does not. */
  private likes: { shape: Shape; offset: number; isTwin: boolean }[] = [];
  private bar?: Shape;

  constructor(
    readonly look: Shape,
    private readonly parts: boolean,
  ) {
    ({ x: this.x, y: this.y, w: this.w, h: this.h } = look);
  }

  get top(): number {
    return this.y - this.h / 2;
  }

  get bottom(): number {
    return this.y + this.h / 2;
  }

  get bounds(): Bounds {
    return { x: this.x, y: this.y, w: this.w, h: this.h };
  }

  /** The other players' paddles. */
  get twins(): Shape[] {
    return this.likes.filter(({ isTwin }) => isTwin).map(({ shape }) => shape);
  }

  get isDrawn(): boolean {
    return !!this.bar;
  }

  /** A paddle with no walls may have run on to what is `outside` the canvas. */
  update(shapes: Shape[], outside: Shape[] = []): void {
    const { look } = this;
    const low = shapes.filter(({ y }) => y > FIELD_HEIGHT / 2);
    const likes = low.filter(
      ({ w, h, alpha }) =>
        Math.max(w / look.w, look.w / w, h / look.h, look.h / h) <= TWIN.size &&
        alpha > look.alpha * TWIN.faintest,
    );
    const inSight = (likes.length > 1 && this.steeredAmong(likes)) || leastBy(low, this.cost);
    const bar = inSight ?? leastBy(outside, this.cost);
    if (bar) this.noteLikes(bar, likes);
    this.bar = inSight;

    const { x, y, w, h } = bar ? (this.parts ? withParts(bar, shapes) : bar) : this;
    this.vx = x - this.x;
    [this.x, this.y, this.w, this.h] = [x, y, w, h];
  }

  private readonly cost = ({ x, y, w, h, kind, alpha, paint }: Shape): number => {
    const { look } = this;
    // A paddle that goes up and down too is followed from row to row, for as long as it keeps its look.
    const isSame = paint === look.paint && w === look.w && h === look.h;
    const lower = Math.min(Math.abs(y - look.y), isSame ? Math.abs(y - this.y) : Infinity);
    const taller = Math.abs(h - look.h);
    const leans = h > look.h && taller < LEAN * look.w && paint === look.paint;
    if (kind !== look.kind || lower > CHANGE.height || (taller > look.h / 2 && !leans))
      return Infinity;
    if (w < look.w * CHANGE.narrowest || w > look.w * CHANGE.widest) return Infinity;
    return (
      COSTS.height * (lower + taller) +
      COSTS.width * Math.abs(w - look.w) +
      COSTS.opacity * Math.abs(alpha - look.alpha) +
      (paint === look.paint ? 0 : COSTS.paint) +
      COSTS.place * Math.abs(x - this.x)
    );
  };

  /** Two paddles that look the same may pass each other. Ours is the one that obeys. */
  private steeredAmong(likes: Shape[]): Shape | undefined {
    const { bar, look } = this;
    if (!bar || this.parts) return undefined;
    const isSame = ({ y, w, paint }: Shape): boolean =>
      y === bar.y && w === bar.w && paint === look.paint;
    const before = [bar, ...this.likes.map(({ shape }) => shape)].filter(isSame).map(({ x }) => x);
    const moved = likes.filter(isSame).filter(({ x }) => {
      const index = before.indexOf(x);
      return index < 0 || !before.splice(index, 1);
    });
    if (moved.length !== 1 || before.length !== 1) return undefined;
    const obeys = Math.sign(moved[0]!.x - before[0]!) === this.steered;
    return obeys || before[0] === bar.x ? moved[0] : undefined;
  }

  private noteLikes(bar: Shape, likes: Shape[]): void {
    const before = this.likes;
    this.likes = likes
      .filter((shape) => shape !== bar && !this.parts)
      .map((shape) => {
        const offset = shape.x - bar.x;
        const inRow = before.filter((other) => other.shape.y === shape.y);
        const same = inRow.find((other) => Math.abs(other.offset - offset) < ROUNDING);
        return { shape, offset, isTwin: same ? same.isTwin : inRow.length > 0 };
      });
  }
}
