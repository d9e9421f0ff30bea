import type { BrickTally, Shape } from '../../observations';
import { alike, covers, distance, gap, groupBy, least } from '../geometry';
import type { Point } from '../geometry';
import type { Track } from './tracker';
import type { Walls } from './walls';

/** A brick that goes within this many frames of the ball's touch was destroyed by it. */
const FADE_FRAMES = 90;
/** A brick must stay away this long to be gone: some blink or swell when hit. */
const GONE_FRAMES = 15;
/** The furthest that a brick may be shaken in one frame. */
const SHAKE = 12;
/** What happened within this many frames counts as happening now. */
export const MOMENT = 14;
/** A brick that has taken this many hits is taken to be unbreakable. */
export const STUBBORN = 12;

/** The things of one size, which are all bricks or all something else. */
interface Family {
  look: Shape;
  /** Whether the ball has destroyed one, and how many there were at most. */
  breaks: boolean;
  most: number;
  /** How often the ball has rebounded from one, and flown through one. */
  hits: number;
  crossings: number;
  /** It looks like the paddle or the ball, so it is more likely the icon of a life. */
  isIcon: boolean;
}

export class Brick {
  /** Hits since it last took on a new look. */
  hits = 0;
  readonly paints = new Set<string>();
  /** Whether it, or a brick of its look, has taken so many hits that it seems unbreakable. */
  stubborn = false;
  crossings = 0;
  touchedAt = -Infinity;
  turnedAt = -Infinity;
  enteredAt?: number;
  movedAt = -Infinity;
  goneAt?: number;
  /** Whether a ball was in play when it went, and whether its going has been counted. */
  goneInPlay = false;
  counted = false;
  readonly origin: Point;

  constructor(
    public shape: Shape,
    readonly family: Family,
    readonly bornAt: number,
  ) {
    this.origin = shape;
    this.paints.add(shape.paint);
  }

  get struck(): boolean {
    return (this.goneAt ?? Infinity) - this.touchedAt <= FADE_FRAMES;
  }
}

/** The ball flies through these, so they are part of the scoreboard or the backdrop. */
const isScenery = ({ breaks, hits, crossings }: Family): boolean => !breaks && crossings > hits;

const spot = (x: number, y: number): number => Math.round(x * 2) * 4096 + Math.round(y * 2);

/** Finds what may be bricks, and learns from the ball which of them are. */
export class Bricks {
  standing: Brick[] = [];
  /** The frame in which the ball last touched a brick that then went. */
  brokenAt = Infinity;
  /** The frame of the latest hit, dent or destruction. */
  progressAt = 0;
  private gone: Brick[] = [];
  private readonly families: Family[] = [];
  /** The looks of what is drawn on a brick, such as a border or a shine. */
  private readonly details: Shape[] = [];
  private readonly brokenPaints = new Set<string>();
  readonly counts = {
    destroyed: 0,
    vanishedAfar: 0,
    hits: 0,
    mostHits: 0,
    dents: 0,
    crossings: 0,
    ghostHits: 0,
    ghostCrossings: 0,
  };
  private frame = 0;
  private firstFrame?: number;
  private censuses = 0;
  private laidAt = 0;

  /** Nothing below `floor` is a brick. `actors` are the looks of the ball and the paddle. */
  constructor(
    private readonly floor: number,
    private readonly actors: Shape[],
  ) {}

  /** Admits each size of thing that is still between two looks and could be a brick. */
  census(before: Shape[], now: Shape[], fieldWidth: number): void {
    const { floor, actors } = this;
    const isEarly = this.censuses++ < 3;
    const fits = (shape: Shape): boolean =>
      shape.alpha > 0.35 &&
      shape.kind !== 'figure' &&
      shape.y < floor &&
      shape.w >= 6 &&
      shape.w <= fieldWidth * 0.55 &&
      shape.h >= 2.5 &&
      shape.h <= 70 &&
      shape.w >= shape.h * 0.45 &&
      !actors.some(
        (actor) => actor.w < 1.6 * actor.h && alike(shape, actor) && shape.paint === actor.paint,
      );
    const sized = now.filter(fits);
    const isKnown = (shape: Shape): boolean =>
      !!this.familyOf(shape) || this.details.some((detail) => alike(shape, detail));
    if (sized.every(isKnown)) return;
    const earlier = new Set(before.map(({ x, y }) => spot(x, y)));
    for (const shape of sized) {
      if (isKnown(shape)) continue;
      const many = sized.filter((other) => alike(other, shape)).length;
      // Rows of bricks may march; a lone thing that moves is a pickup.
      const marches = isEarly && many >= 6 && shape.w >= 1.5 * shape.h;
      if (!earlier.has(spot(shape.x, shape.y)) && !marches) continue;
      const weight = ({ w, h, kind }: Shape): number => w * h * (kind === 'outline' ? 0.7 : 1);
      const isDetail = sized.some(
        (other) =>
          weight(other) > weight(shape) * 1.05 &&
          covers(other, shape) &&
          sized.filter((inner) => alike(inner, shape) && covers(other, inner)).length < 5,
      );
      if (isDetail) {
        this.details.push(shape);
        continue;
      }
      const isIcon =
        many < 10 &&
        actors.some(
          ({ paint, w, h }) =>
            paint === shape.paint && Math.abs(Math.log((w / h) * (shape.h / shape.w))) < 0.6,
        );
      this.families.push({ look: shape, breaks: false, most: 0, hits: 0, crossings: 0, isIcon });
    }
  }

  update(shapes: Shape[], balls: Track[], walls: Walls | undefined, frame: number): void {
    this.frame = frame;
    // Before the match, so that a brick which has just gone is still there to have been touched.
    for (const ball of balls) this.touch(ball);
    const now = shapes.filter(
      (shape) => shape.y < this.floor && shape.alpha > 0.35 && this.familyOf(shape),
    );
    this.match(now, balls.length > 0);
    if (walls) for (const ball of balls) if (ball.stepped) this.follow(ball, walls);
    for (const brick of this.gone) {
      if (!brick.counted && frame - brick.goneAt! >= GONE_FRAMES) this.count(brick);
    }
  }

  /** The standing bricks of the kinds that the ball has been seen to destroy. */
  get left(): Brick[] {
    return this.standing.filter((brick) => this.isLeft(brick));
  }

  /** Whether the ball has destroyed every brick that it can. */
  get isBare(): boolean {
    const { brokenAt } = this;
    // Those laid since may be the next level's.
    return (
      brokenAt < Infinity &&
      !this.standing.some((brick) => brick.bornAt < brokenAt && this.isLeft(brick))
    );
  }

  /** What a ball would rebound from, as far as is known. */
  get solid(): Brick[] {
    return this.standing.filter((brick) => !this.isDebris(brick) && !isScenery(brick.family));
  }

  /** How much it is worth to aim at a brick. */
  worth(brick: Brick): number {
    if (brick.stubborn) return this.counts.destroyed === 0 ? 1 : 0.01;
    if (this.isDebris(brick) || isScenery(brick.family)) return 0;
    // Until something breaks, going on at one brick is the quickest way to learn if it ever will.
    if (this.counts.destroyed === 0) return (brick.family.isIcon ? 0.2 : 1) + brick.hits;
    const isKnown = this.brokenPaints.has(brick.shape.paint);
    return brick.family.breaks ? (isKnown || brick.hits < 4 ? 1 : 0.3) : 0.1;
  }

  /** Whether new bricks have been laid since a frame, and have lain still for some frames. */
  laidSince(frame: number, stillFor = 10): boolean {
    if (this.laidAt < frame) return false;
    const laid = this.standing.filter(
      ({ bornAt, movedAt }) =>
        bornAt >= frame && this.frame - Math.max(bornAt, movedAt) >= stillFor,
    );
    // A brick that went with no ball near may be one of these, in a new place.
    const shifted = this.gone.filter((brick) => brick.goneAt! >= frame && !brick.struck).length;
    // One thing that has only just appeared may be a pickup, about to fall.
    return (
      laid.filter(({ family }) => family.breaks).length - shifted > (stillFor > 0 ? 0 : 3) ||
      (stillFor > 0 && laid.length > 7)
    );
  }

  /** What else stands that the ball has not flown through. */
  get doubtful(): Brick[] {
    return this.standing.filter(
      ({ family, stubborn }) => !family.breaks && !isScenery(family) && !stubborn,
    );
  }

  /** Whether the ball is at a brick, or was a moment ago. */
  get justTouched(): boolean {
    return [...this.standing, ...this.gone].some((brick) => this.frame - brick.touchedAt <= MOMENT);
  }

  /**
   * The bricks that stood a moment ago, less those that the ball is at. A game may end before it
   * draws the last brick's going, or may hide the rest behind its message.
   */
  untouched(): Brick[] {
    const since = this.frame - MOMENT;
    const anyBreaks = this.families.some((family) => family.breaks);
    const touched = new Set(
      this.standing.filter((brick) => brick.touchedAt >= since).map((brick) => brick.family),
    );
    return [
      ...this.standing,
      ...this.gone.filter((brick) => brick.goneAt! >= since && !brick.struck),
    ]
      .filter(({ family }) => (anyBreaks ? family.breaks : touched.has(family)))
      .filter((brick) => brick.bornAt < since && brick.touchedAt < since)
      .filter((brick) => !brick.stubborn && !this.isDebris(brick));
  }

  /** Whether a brick has been left standing for a reason: it is of a kind that does not break. */
  mayBeUnbreakable(brick: Brick): boolean {
    const leaving = brick.touchedAt > this.frame - FADE_FRAMES && brick.movedAt > brick.touchedAt;
    return leaving || (this.brokenPaints.size > 0 && !this.brokenPaints.has(brick.shape.paint));
  }

  /** Counts what the end of a level cut short. With `lastHit`, the bricks at the ball went too. */
  conclude(lastHit: boolean): void {
    for (const brick of this.gone) if (!brick.counted && brick.struck) this.count(brick);
    if (lastHit && this.counts.destroyed === 0) this.counts.destroyed++;
  }

  tally(): BrickTally {
    const isPlain = ({ look, most, hits, isIcon }: Family): boolean => {
      const shape = look.w / look.h;
      return (
        hits > 0 ||
        (!isIcon && (most >= 6 ? shape >= 1.3 : Math.abs(shape - 2) < 0.35 && look.w > 12))
      );
    };
    const main = least(this.families, (family) => -family.most - (family.breaks ? 1e6 : 0));
    const sum = (families: Family[]): number => families.reduce((n, { most }) => n + most, 0);
    return {
      ...this.counts,
      candidates: sum(
        this.families.filter((family) => !family.isIcon && family.look.w >= 1.3 * family.look.h),
      ),
      plain: sum(this.families.filter((family) => family.breaks || isPlain(family))),
      left: distinct(this.left),
      sample: main?.look,
    };
  }

  private isLeft(brick: Brick): boolean {
    return brick.family.breaks && !brick.stubborn && !this.isDebris(brick);
  }

  /** Something of a brick's size that is on the move and came later, or since a hit: a pickup, say. */
  private isDebris({ bornAt, movedAt, touchedAt, origin, shape }: Brick): boolean {
    const cameLater = bornAt > this.firstFrame! + 60 || (touchedAt > 0 && shape.y - origin.y > 8);
    return cameLater && this.frame - movedAt < MOMENT + 10;
  }

  private familyOf(shape: Shape): Family | undefined {
    for (const family of this.families) if (alike(shape, family.look)) return family;
    return undefined;
  }

  private touch(ball: Track): void {
    if (!ball.stepped) return;
    const reach = 1.5 * Math.max(ball.speed, distance(ball.shape, ball.previous)) + 2;
    for (const brick of this.standing) {
      if (gap(brick.shape, ball.shape) <= reach) brick.touchedAt = this.frame;
    }
  }

  private match(now: Shape[], inPlay: boolean): void {
    const { standing, frame } = this;
    const inPlace = (shape: Shape, index: number): boolean =>
      shape.x === standing[index]!.shape.x && shape.y === standing[index]!.shape.y;
    if (now.length === standing.length && now.every(inPlace)) {
      return now.forEach((shape, index) => this.keep(standing[index]!, shape));
    }

    const shift = this.shiftTo(now);
    const shifted = ({ shape }: Brick): Point => ({ x: shape.x + shift.x, y: shape.y + shift.y });
    const bySpot = groupBy(standing, (brick) => spot(shifted(brick).x, shifted(brick).y));
    const exact = now.map((shape) => bySpot.get(spot(shape.x, shape.y))?.shift());
    const loose = new Set([...bySpot.values()].flat());
    let born = 0;
    this.standing = now.map((shape, index) => {
      let brick = exact[index];
      if (!brick) {
        const away = (other: Brick): number => distance(shifted(other), shape);
        brick = least(loose, (other) =>
          away(other) < (frame - other.touchedAt > 1 ? SHAKE : SHAKE / 2) ? away(other) : Infinity,
        );
        if (brick && loose.delete(brick) && away(brick) > 0.3) brick.movedAt = frame;
      }
      brick ??= this.revive(shape);
      if (!brick) born++;
      brick ??= new Brick(shape, this.familyOf(shape)!, frame);
      this.keep(brick, shape);
      return brick;
    });
    for (const brick of loose) {
      Object.assign(brick, { goneAt: frame, goneInPlay: inPlay, enteredAt: undefined });
      // A flash of the same size that a hit leaves behind is not a brick.
      if (frame - brick.bornAt > 2 || brick.bornAt === 0) this.gone.push(brick);
      if (!brick.struck || !inPlay || this.isDebris(brick)) continue;
      brick.family.breaks = true;
      this.brokenAt = Math.min(frame, brick.touchedAt);
    }
    if (born > 0) {
      this.firstFrame ??= frame;
      this.laidAt = frame;
      for (const family of this.families) {
        const members = this.standing.filter((brick) => brick.family === family);
        if (this.brokenAt === Infinity && members.length > family.most)
          family.most = distinct(members);
      }
    }
  }

  /** How far the whole field has been shaken or marched since the last frame. */
  private shiftTo(now: Shape[]): Point {
    const spots = new Set(now.map(({ x, y }) => spot(x, y)));
    const shifts = [0, -1].flatMap((index) => {
      const [to, from] = [now.at(index), this.standing.at(index)?.shape];
      const shift = to && from && { x: to.x - from.x, y: to.y - from.y };
      return shift && distance(to, from) < 25 && now.length > 3 ? [shift] : [];
    });
    const misses = ({ x, y }: Point): number =>
      this.standing.filter(({ shape }) => !spots.has(spot(shape.x + x, shape.y + y))).length;
    return least([{ x: 0, y: 0 }, ...shifts], misses)!;
  }

  private keep(brick: Brick, shape: Shape): void {
    if (
      shape.paint !== brick.shape.paint &&
      !brick.paints.has(shape.paint) &&
      brick.paints.size < 40
    ) {
      brick.paints.add(shape.paint);
      if (this.frame - brick.touchedAt < 3) {
        this.counts.dents++;
        brick.hits = 0;
      }
    }
    brick.shape = shape;
  }

  private revive(shape: Shape): Brick | undefined {
    const index = this.gone.findIndex((brick) => distance(brick.shape, shape) < 1);
    const [brick] = index < 0 ? [] : this.gone.splice(index, 1);
    if (!brick || brick.counted) return undefined;
    brick.goneAt = undefined;
    return brick;
  }

  private count(brick: Brick): void {
    brick.counted = true;
    if (!brick.goneInPlay) return;
    if (brick.struck) {
      this.counts.destroyed++;
      for (const paint of brick.paints) this.brokenPaints.add(paint);
      if (brick.stubborn) for (const other of this.standing) other.stubborn = false;
    } else if (
      this.standing.some((other) => other.bornAt < brick.goneAt! && other.family === brick.family)
    ) {
      this.counts.vanishedAfar++;
    } else return;
    this.progressAt = this.frame;
  }

  /** Works out what a ball that has turned hit, and what one that has not went through. */
  private follow(ball: Track, walls: Walls): void {
    const { frame, counts } = this;
    walls.saw(ball.shape);
    if (ball.turnedX || ball.turnedY) this.explainTurn(ball, walls);
    for (const brick of this.standing) {
      if (brick.touchedAt === frame && covers(brick.shape, ball.shape)) brick.enteredAt ??= frame;
      else if (brick.enteredAt !== undefined && frame - brick.touchedAt > 5) {
        if (brick.turnedAt < brick.enteredAt - 2) {
          brick.crossings++;
          brick.family.crossings++;
          if (!brick.family.isIcon) counts.crossings++;
        }
        brick.enteredAt = undefined;
      }
    }
    for (const brick of this.gone) {
      if (!brick.counted || !covers(brick.shape, ball.shape, -1)) continue;
      // Straight across the middle, which a ball that dips in and rebounds does not go.
      const [before, now] = [ball.previous.y - brick.shape.y, ball.shape.y - brick.shape.y];
      if (before * now <= 0 && frame - brick.turnedAt > 5) brick.enteredAt = frame;
    }
    for (const brick of this.gone) {
      if (brick.enteredAt === undefined || frame - brick.enteredAt < 4) continue;
      if (brick.turnedAt < brick.enteredAt) counts.ghostCrossings++;
      brick.enteredAt = undefined;
    }
  }

  private explainTurn(ball: Track, walls: Walls): void {
    const { frame, counts } = this;
    const at = { ...ball.shape, x: ball.previous.x, y: ball.previous.y };
    const reach = 1.5 * distance(ball.shape, ball.previous) + 2;
    const near = (bricks: Brick[]): Brick[] =>
      bricks.filter(({ shape }) => gap(shape, at) <= reach);
    const bySide = walls.sideDistance(at.x) < reach + at.w;
    const byTop = at.y - walls.top < reach + at.h;
    if ((!ball.turnedX || bySide) && (!ball.turnedY || byTop) && near(this.standing).length === 0) {
      return walls.turned(ball);
    }
    const [standing, gone] = [near(this.standing), near(this.gone)];
    for (const brick of [...standing, ...gone]) brick.turnedAt = frame;
    if (gone.some((brick) => frame - brick.goneAt! <= 4)) return;

    const hit = least(standing, ({ shape }) => gap(shape, at) + distance(shape, at) / 100);
    if (hit && ball.turnedY && !byTop) {
      counts.hits++;
      counts.mostHits = Math.max(counts.mostHits, ++hit.hits);
      hit.family.hits++;
      if (!hit.stubborn) this.progressAt = frame;
      if (hit.hits === STUBBORN && !this.brokenPaints.has(hit.shape.paint)) {
        for (const brick of this.standing) brick.stubborn ||= brick.shape.paint === hit.shape.paint;
      }
      hit.stubborn ||= hit.hits >= 3 * STUBBORN;
    } else if (!hit && gone.length > 0) {
      if (ball.turnedY && !byTop) counts.ghostHits++;
    } else if (!hit && at.y < this.floor) walls.turned(ball);
  }
}

/** How many bricks there are, counting once those drawn twice, as with a shadow. */
export function distinct(bricks: Brick[]): number {
  return bricks.filter(
    (brick, index) => bricks.findIndex((other) => covers(other.shape, brick.shape, -1)) >= index,
  ).length;
}
