import { groupBy, leastBy } from '../../../common/lists';
import type { Shape } from '../../../marker/observations';
import { alike } from '../../../marker/driver/geometry';
import type { BrickTracker } from './BrickTracker';
import type { Family } from './Family';
import { FADE_FRAMES, MOMENT, once, type TrackedBrick } from './TrackedBrick';

/** A new level's bricks lie still for this many frames. A pickup does not. */
const STILL_FRAMES = 10;
/** More new things than these are a new level: of any kind once still, and of a known kind at once. */
const NEW_LEVEL = { anyKind: 7, atOnce: 3 };
/** After more bricks than this have gone, a colour that none of them had may be unbreakable. */
const FAIR_SAMPLE = 2;
/** A game has blasts if bricks go far from the ball this often. A blast takes no more than a brick's neighbours. */
const BLAST = { oneHitIn: 4, mostBricks: 8 };
/** A game may end before it draws the going of its last bricks, if they are no more than these. */
export const MOST_AT_ONE_BLOW = 4;
/** Two bricks that are hit within this many frames were hit at one blow. */
const ONE_BLOW = 2;

/** Reads from the bricks how far the level has got: what is left, and whether another has been laid. */
export class LevelProgress {
  constructor(private readonly bricks: BrickTracker) {}

  /** The standing bricks of the kinds that the ball has been seen to destroy. */
  get left(): TrackedBrick[] {
    return this.bricks.standing.filter((brick) => this.isLeft(brick));
  }

  /** Whether the ball has destroyed every brick that it can. Those laid since are another level's. */
  get isBare(): boolean {
    const isOld = (brick: TrackedBrick): boolean =>
      brick.bornAt < this.bricks.brokenAt && this.isLeft(brick);
    // Where one loop both hits and draws, a hit can keep the other bricks from a frame.
    const mayBlink = (brick: TrackedBrick): boolean =>
      !brick.counted && !brick.struck && isOld(brick);
    return (
      this.bricks.brokenAt < Infinity &&
      !this.bricks.standing.some(isOld) &&
      !this.bricks.gone.some(mayBlink)
    );
  }

  /** Whether fewer than half as many bricks stand as the level had. */
  get hasFew(): boolean {
    return this.bricks.solid.length < this.bricks.tally().plain / 2;
  }

  /** How many stand that look like a brick that the ball has destroyed. */
  get surelyBreakable(): number {
    return this.bricks.standing.filter(({ shape }) => this.bricks.brokenPaints.has(shape.paint))
      .length;
  }

  /** What stands of kinds that the ball has neither destroyed nor flown through. */
  get doubtful(): TrackedBrick[] {
    return this.bricks.solid.filter(({ family, stubborn }) => !family.breaks && !stubborn);
  }

  /** What stands, with the things of one size together. */
  get families(): TrackedBrick[][] {
    return groupBy(this.bricks.standing, ({ family }) => family).map(once);
  }

  /** Whether the ball is at a brick, or was a moment ago. */
  get justTouched(): boolean {
    const isAt = (brick: TrackedBrick): boolean => this.bricks.frame - brick.touchedAt <= MOMENT;
    return this.bricks.standing.some(isAt) || this.bricks.gone.some(isAt);
  }

  /** Whether new bricks have been laid since a frame, and have lain still for some frames. */
  laidSince(frame: number, stillFor = STILL_FRAMES): boolean {
    if (this.bricks.laidAt < frame) return false;
    const laid = this.bricks.standing
      .filter(({ bornAt, movedAt }) => this.bricks.frame - Math.max(bornAt, movedAt) >= stillFor)
      .filter((brick) => this.isNewSince(frame, brick));
    // A brick that went with no ball near may be one of these, in a new place.
    const shifted = this.bricks.gone.filter(
      (brick) => brick.goneAt! >= frame && !brick.struck,
    ).length;
    const breakable = laid.filter(({ family }) => family.breaks).length - shifted;
    if (breakable > NEW_LEVEL.atOnce) return true;
    // One thing that has only just appeared may be a pickup, about to fall.
    if (stillFor === 0) return false;
    // A brick that darts away from the ball seems new, but makes the bricks no more than they were.
    return (
      (breakable > 0 && this.bricks.standing.length > this.bricks.fewest) ||
      laid.length > NEW_LEVEL.anyKind
    );
  }

  /** Whether the level that seemed over at a frame is not: its bricks only blinked, or left pieces. */
  remainSince(frame: number): boolean {
    const { left } = this;
    return left.length > 0 && !left.some((brick) => this.isNewSince(frame, brick));
  }

  /**
   * The bricks that stood a moment ago, less those that the ball is at. A game may end before it
   * draws the last brick's going, or may hide the rest behind its message.
   */
  untouched(): TrackedBrick[] {
    const since = this.bricks.frame - MOMENT;
    const touched = this.bricks.standing.filter((brick) => brick.touchedAt >= since);
    const matters = (family: Family): boolean =>
      (family.isPlain && !family.isScenery) ||
      (this.bricks.brokenAt === Infinity && touched.some((brick) => brick.family === family));
    const vanished = this.bricks.gone.filter((brick) => brick.goneAt! >= since && !brick.struck);
    const { vanishedAfar, shot, destroyed } = this.bricks.counts;
    // Where bricks have often gone away from the ball, the last ones may have too.
    const afar = vanishedAfar + shot;
    const hasBlasts = afar > FAIR_SAMPLE && afar * BLAST.oneHitIn > destroyed;
    const hidden = hasBlasts && vanished.length <= BLAST.mostBricks ? [] : vanished;
    return [...this.bricks.standing, ...hidden]
      .filter((brick) => brick.bornAt < since && brick.touchedAt < since)
      .filter(
        (brick) => matters(brick.family) && !brick.stubborn && !brick.isDebris(this.bricks.frame),
      );
  }

  /** The brick that the ball touched last of all. */
  get lastTouched(): TrackedBrick | undefined {
    const whole = [...this.bricks.gone, ...this.left].filter(({ cameLater }) => !cameLater);
    return leastBy(whole, ({ touchedAt }) => -touchedAt);
  }

  /** Whether the ball was at two bricks as the level ended. It may have broken both, or left one. */
  get endsOnTwo(): boolean {
    const { gone, frame } = this.bricks;
    const last = once(
      this.left.filter(
        ({ bornAt, touchedAt }) => bornAt < touchedAt && frame - touchedAt <= MOMENT,
      ),
    );
    const wentBeside = ({ touchedAt }: TrackedBrick): boolean =>
      gone.some((brick) => brick.struck && touchedAt - brick.goneAt! <= ONE_BLOW);
    return last.length > 1 || last.some(wentBeside);
  }

  /** A game may leave a dim mark where a brick was, move a broken brick to a corner, or go on drawing one. */
  mayBeMark(brick: TrackedBrick): boolean {
    const { cameLater, paints, touchedAt, piercings } = brick;
    const hasLostTwin = this.bricks.gone.some((other) => other.struck && brick.isTwinOf(other));
    return cameLater || (paints.size > 1 && touchedAt > 0) || piercings > 0 || hasLostTwin;
  }

  /** Whether a brick may have been left standing for a reason: none of its look has been broken. */
  mayBeUnbreakable({ touchedAt, movedAt, shape }: TrackedBrick): boolean {
    const isLeaving = touchedAt > this.bricks.frame - FADE_FRAMES && movedAt > touchedAt;
    return (
      isLeaving ||
      (this.bricks.counts.destroyed > FAIR_SAMPLE && !this.bricks.brokenPaints.has(shape.paint))
    );
  }

  /**
   * Whether nothing is left that has a destroyed brick's size or paint, among shapes that are neither
   * paddle nor ball. A brick may be too large to be followed, lie too low, or look like the ball.
   */
  isEmpty(shapes: Shape[], fieldWidth: number): boolean {
    const { census, standing, brokenPaints } = this.bricks;
    const broken = census.families.filter(({ breaks }) => breaks).map(({ look }) => look);
    const isAlike = (shape: Shape): boolean =>
      broken.some(
        (look) => alike(shape, look) || (look.kind === shape.kind && brokenPaints.has(shape.paint)),
      );
    // One that looks like a broken brick was not meant to be unbreakable.
    const harmless = standing.filter(
      ({ stubborn, family, shape }) =>
        (stubborn && !brokenPaints.has(shape.paint)) || family.isScenery,
    );
    const mayBeBrick = (shape: Shape): boolean =>
      isAlike(shape) &&
      census.mayOverlook(shape, fieldWidth) &&
      !harmless.some((brick) => brick.shape === shape);
    return this.left.length === 0 && !shapes.some(mayBeBrick);
  }

  private isLeft(brick: TrackedBrick): boolean {
    const { family, shape } = brick;
    const mayBreak =
      family.breaks || (!family.isScenery && this.bricks.census.looksBreakable(shape));
    return mayBreak && !brick.stubborn && !brick.isDebris(this.bricks.frame);
  }

  private isNewSince(frame: number, brick: TrackedBrick): boolean {
    return brick.bornAt >= frame && !this.bricks.gone.some((whole) => brick.isPieceOf(whole));
  }
}
