import { leastBy } from '../../../../sketch/arcade/rules/lists';
import type { BrickTally, Shape } from '../../observations';
import { distance, sum } from '../geometry';
import type { Track } from '../see/Track';
import type { Walls } from '../see/Walls';
import { SeenBrick, distinct, FADE_FRAMES, MOMENT, STUBBORN } from './SeenBrick';
import type { Census } from './Census';
import type { Family } from './Family';
import { explainTurn, noteCrossings, noteTouches } from './impacts';
import { pair } from './pairing';

/** Enough of the latest hits to cover the frames in which a brick is awaited. */
const RECENT_HITS = 5;
/** A change within this many frames of a touch or a hit was caused by it. */
const CAUSE_FRAMES = 3;
/** What a shot at each kind of thing is worth, beside 1 for a brick that is known to break. */
const WORTH = {
  icon: 0.2,
  stubborn: 0.01,
  untried: 0.5,
  unlikely: 0.1,
  tough: 0.2,
  forEachHit: 0.1,
};
/** A brick of a new colour that has taken this many hits is tough. */
const TOUGH = 4;
/** A new level's bricks lie still for this many frames. A pickup does not. */
const STILL_FRAMES = 10;
/** More new things than these are a new level: of any kind once still, and of a known kind at once. */
const NEW_LEVEL = { anyKind: 7, atOnce: 3 };
/** After more bricks than this have gone, a colour that none of them had may be unbreakable. */
const FAIR_SAMPLE = 2;
/** A brick must stay away this long to be gone: some blink or swell when hit. */
const GONE_FRAMES = 15;
/** What is drawn within this many frames of the first brick belongs to the level. */
const LAYING_FRAMES = 60;
/** A brick with more looks than this shimmers, and a new one says nothing. */
const MOST_PAINTS = 40;

/** Follows all that may be bricks, and learns from the ball which of them are. */
export class Bricks {
  standing: SeenBrick[] = [];
  readonly gone: SeenBrick[] = [];
  frame = 0;
  /** The frame in which the ball last touched a brick that then went. */
  brokenAt = Infinity;
  /** The frame of the latest hit or destruction. */
  progressAt = 0;
  readonly counts = {
    destroyed: 0,
    vanishedAfar: 0,
    misplaced: 0,
    hits: 0,
    mostHits: 0,
    dents: 0,
    crossings: 0,
    ghostHits: 0,
    ghostCrossings: 0,
  };
  private readonly brokenPaints = new Set<string>();
  private firstFrame?: number;
  private laidAt = 0;
  /** The fewest that have stood since the ball first broke one. */
  private fewest = Infinity;
  private recentHits: { brick: SeenBrick; frame: number }[] = [];

  constructor(readonly census: Census) {}

  /** The standing bricks of the kinds that the ball has been seen to destroy. */
  get left(): SeenBrick[] {
    return this.standing.filter((brick) => this.isLeft(brick));
  }

  /** Whether the ball has destroyed every brick that it can. Those laid since are another level's. */
  get isBare(): boolean {
    const isOld = (brick: SeenBrick): boolean => brick.bornAt < this.brokenAt && this.isLeft(brick);
    // Where one loop both hits and draws, a hit can keep the other bricks from a frame.
    const mayBlink = (brick: SeenBrick): boolean => !brick.counted && !brick.struck && isOld(brick);
    return this.brokenAt < Infinity && !this.standing.some(isOld) && !this.gone.some(mayBlink);
  }

  /** How many stand that look like a brick that the ball has destroyed. */
  get surelyBreakable(): number {
    return this.standing.filter(({ shape }) => this.brokenPaints.has(shape.paint)).length;
  }

  /** What a ball would rebound from, as far as is known. */
  get solid(): SeenBrick[] {
    return this.standing.filter((brick) => !brick.isDebris(this.frame) && !brick.family.isScenery);
  }

  /** What stands of kinds that the ball has neither destroyed nor flown through. */
  get doubtful(): SeenBrick[] {
    return this.solid.filter(({ family, stubborn }) => !family.breaks && !stubborn);
  }

  /** Whether the ball is at a brick, or was a moment ago. */
  get justTouched(): boolean {
    const isAt = (brick: SeenBrick): boolean => this.frame - brick.touchedAt <= MOMENT;
    return this.standing.some(isAt) || this.gone.some(isAt);
  }

  update(shapes: Shape[], frame: number, balls: Track[] = [], walls?: Walls): void {
    this.frame = frame;
    const moving = balls.filter((ball) => ball.stepped);
    // Before they are followed, so that a brick which has just gone is still there to have been touched.
    for (const ball of moving) noteTouches(this, ball);
    this.follow(
      shapes.filter((shape) => this.census.familyOf(shape)),
      balls.length > 0,
    );
    if (this.brokenAt < Infinity) this.fewest = Math.min(this.fewest, this.standing.length);
    for (const ball of moving) {
      walls?.saw(ball.shape);
      if (walls && (ball.turnedX || ball.turnedY)) explainTurn(this, ball, walls);
      noteCrossings(this, ball);
    }
    for (const brick of this.gone) {
      if (!brick.counted && frame - brick.goneAt! >= GONE_FRAMES) this.count(brick);
    }
  }

  noteHit(brick: SeenBrick): void {
    const { counts } = this;
    const { paint } = brick.shape;
    counts.hits++;
    this.recentHits = [...this.recentHits.slice(1 - RECENT_HITS), { brick, frame: this.frame }];
    counts.mostHits = Math.max(counts.mostHits, ++brick.hits);
    brick.family.hits++;
    if (!brick.stubborn) this.progressAt = this.frame;
    if (brick.hits === STUBBORN && !this.brokenPaints.has(paint)) {
      for (const other of this.standing) other.stubborn ||= other.shape.paint === paint;
    }
    brick.stubborn ||= brick.hits >= 2 * STUBBORN;
  }

  /** How much it is worth to aim at a brick. */
  worth(brick: SeenBrick): number {
    const { family, stubborn, hits, shape } = brick;
    if (brick.isDebris(this.frame) || family.isScenery) return 0;
    // Until something breaks, going on at one brick is the quickest way to learn if it ever will.
    if (this.counts.destroyed === 0)
      return (family.isIcon ? WORTH.icon : 1) + (stubborn ? 0 : hits);
    if (stubborn) return WORTH.stubborn;
    if (!family.breaks) return family.isPlain ? WORTH.untried : WORTH.unlikely;
    return this.brokenPaints.has(shape.paint) || hits < TOUGH
      ? 1
      : WORTH.tough + hits * WORTH.forEachHit;
  }

  /** Whether new bricks have been laid since a frame, and have lain still for some frames. */
  laidSince(frame: number, stillFor = STILL_FRAMES): boolean {
    if (this.laidAt < frame) return false;
    const laid = this.standing
      .filter(({ bornAt, movedAt }) => this.frame - Math.max(bornAt, movedAt) >= stillFor)
      .filter((brick) => this.isNewSince(frame, brick));
    // A brick that went with no ball near may be one of these, in a new place.
    const shifted = this.gone.filter((brick) => brick.goneAt! >= frame && !brick.struck).length;
    const breakable = laid.filter(({ family }) => family.breaks).length - shifted;
    if (breakable > NEW_LEVEL.atOnce) return true;
    // One thing that has only just appeared may be a pickup, about to fall.
    if (stillFor === 0) return false;
    // A brick that darts away from the ball seems new, but makes the bricks no more than they were.
    return (breakable > 0 && this.standing.length > this.fewest) || laid.length > NEW_LEVEL.anyKind;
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
  untouched(): SeenBrick[] {
    const since = this.frame - MOMENT;
    const touched = this.standing.filter((brick) => brick.touchedAt >= since);
    const matters = (family: Family): boolean =>
      (family.isPlain && !family.isScenery) ||
      (this.brokenAt === Infinity && touched.some((brick) => brick.family === family));
    const hidden = this.gone.filter((brick) => brick.goneAt! >= since && !brick.struck);
    return [...this.standing, ...hidden]
      .filter((brick) => brick.bornAt < since && brick.touchedAt < since)
      .filter((brick) => matters(brick.family) && !brick.stubborn && !brick.isDebris(this.frame));
  }

  /** Whether a brick may have been left standing for a reason: none of its look has been broken. */
  mayBeUnbreakable({ touchedAt, movedAt, shape }: SeenBrick): boolean {
    const isLeaving = touchedAt > this.frame - FADE_FRAMES && movedAt > touchedAt;
    return (
      isLeaving || (this.counts.destroyed > FAIR_SAMPLE && !this.brokenPaints.has(shape.paint))
    );
  }

  /** Counts what the end of a level cut short. With `lastHit`, the bricks at the ball went too. */
  conclude(lastHit: boolean): void {
    for (const brick of this.gone) if (!brick.counted && brick.struck) this.count(brick);
    if (lastHit && this.counts.destroyed === 0) this.counts.destroyed++;
  }

  tally(): BrickTally {
    const { families } = this.census;
    const total = (some: Family[]): number => sum(some.map(({ most }) => most));
    const plain = families.filter((family) => family.isPlain);
    return {
      ...this.counts,
      candidates: total(families.filter((family) => family.isCandidate)),
      plain: total(plain),
      sample: leastBy(plain, ({ most }) => -most)?.look,
    };
  }

  private isLeft(brick: SeenBrick): boolean {
    const { family, shape } = brick;
    const mayBreak = family.breaks || (!family.isScenery && this.census.looksBreakable(shape));
    return mayBreak && !brick.stubborn && !brick.isDebris(this.frame);
  }

  private isNewSince(frame: number, brick: SeenBrick): boolean {
    return brick.bornAt >= frame && !this.gone.some((whole) => brick.isPieceOf(whole));
  }

  private follow(now: Shape[], inPlay: boolean): void {
    const { standing, frame } = this;
    const inPlace = ({ x, y }: Shape, index: number): boolean =>
      x === standing[index]!.shape.x && y === standing[index]!.shape.y;
    if (now.length === standing.length && now.every(inPlace)) {
      return now.forEach((shape, index) => this.keep(standing[index]!, shape));
    }

    const [paired, loose] = pair(standing, now, frame);
    this.standing = now.map((shape, index) =>
      this.keep(paired[index] ?? this.revive(shape) ?? this.lay(shape), shape),
    );
    for (const brick of loose) {
      Object.assign(brick, { goneAt: frame, goneInPlay: inPlay, enteredAt: undefined });
      if (brick.wasFleeting || (brick.isDebris(frame) && !brick.struck)) continue;
      this.gone.push(brick);
      if (!brick.struck || !inPlay || brick.isDebris(frame)) continue;
      brick.family.breaks = true;
      this.brokenAt = Math.min(frame, brick.touchedAt);
    }
    if (this.laidAt !== frame) return;
    for (const family of this.census.families) {
      const members = this.standing.filter((brick) => brick.family === family);
      if (!family.breaks && members.length > family.most) family.most = distinct(members);
    }
  }

  private lay(shape: Shape): SeenBrick {
    this.laidAt = this.frame;
    this.firstFrame ??= this.frame;
    const cameLater = this.frame > this.firstFrame + LAYING_FRAMES || this.brokenAt < Infinity;
    // The first to be seen were there all along, and must not pass for a new level.
    const bornAt = this.frame === this.firstFrame ? -Infinity : this.frame;
    return new SeenBrick(shape, this.census.familyOf(shape)!, bornAt, cameLater);
  }

  private keep(brick: SeenBrick, shape: Shape): SeenBrick {
    const isNewLook = shape.paint !== brick.shape.paint && !brick.paints.has(shape.paint);
    if (isNewLook && brick.paints.size < MOST_PAINTS) {
      brick.paints.add(shape.paint);
      if (this.frame - brick.touchedAt < CAUSE_FRAMES) {
        this.counts.dents++;
        brick.hits = 0;
      }
    }
    brick.shape = shape;
    return brick;
  }

  /** The brick that was in this place a moment ago, and only blinked. */
  private revive(shape: Shape): SeenBrick | undefined {
    const index = this.gone.findIndex((brick) => distance(brick.shape, shape) < 1);
    const [brick] = index < 0 ? [] : this.gone.splice(index, 1);
    if (!brick || brick.counted) return undefined;
    brick.goneAt = undefined;
    return brick;
  }

  private count(brick: SeenBrick): void {
    brick.counted = true;
    const outlived = (other: SeenBrick): boolean =>
      other.bornAt < brick.goneAt! && other.family === brick.family;
    if (!brick.goneInPlay || !(brick.struck || this.standing.some(outlived))) return;
    this.progressAt = this.frame;
    const wentInstead = this.recentHits.some(
      (hit) => Math.abs(hit.frame - brick.goneAt!) < CAUSE_FRAMES && hit.brick.goneAt === undefined,
    );
    if (wentInstead && brick.goneAt! - brick.touchedAt > CAUSE_FRAMES)
      return void this.counts.misplaced++;
    if (!brick.struck) return void this.counts.vanishedAfar++;
    this.counts.destroyed++;
    for (const paint of brick.paints) this.brokenPaints.add(paint);
    if (brick.stubborn) for (const other of this.standing) other.stubborn = false;
  }
}
