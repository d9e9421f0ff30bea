import { groupBy } from '../../../common/lists';
import { FIELD_HEIGHT, type Shape } from '../../../marker/observations';
import { alike, apart, covers, spot } from '../../../marker/driver/geometry';
import { SAME_SIZE } from '../tracking/Track';
import { Family, OBLONG, SCOREBOARD } from './Family';

/** Bricks may slide or drop into place for this many looks. */
const EARLY_LOOKS = 4;
/** A brick is at most this share of the field's width. */
export const WIDEST = 0.55;
/** Smaller things are stars or sparks, and taller or more upright ones are walls. */
const BRICK = { leastWidth: 6, leastHeight: 2.5, mostHeight: 70, leastAspect: 0.2 };
/** Things more upright than this may be bricks only if they stand in a row, as the tiles of a side wall do not. */
const UPRIGHT_ASPECT = 0.45;
/** Fainter things are shadows or glows, unless the bricks themselves are as faint. */
const FAINTEST = 0.35;
const FAINTEST_ROWS = 0.15;
/** A strip of tiles along the very top that is no thicker than this may be the wall. */
const THICKEST_EDGING = 8;
/** No brick is this close above the paddle. */
const HEADROOM = 25;
/** This many alike things are a row of bricks, even if they move or are letters. */
const ROW = 6;
/** Marching bricks are at least this much wider than high, unlike a shower of pickups. */
const MARCHING_ASPECT = 1.5;
/** A brick that creeps goes less far than this between two looks. */
const CREEP = 1.5;
/** Fewer round things than this, of the ball's very paint or size, are its trail or the icons of lives. */
const MOST_BALLS = 16;
const BALL_GROWTH = 1.3;
/** A pattern that has this many tiles in every quarter of the field down to the floor, and spans its width, is a backdrop. */
const TILES_IN_A_BAND = 4;
const BANDS = 4;
/** A brick has fewer details of one size than this. With more, it is a panel behind bricks. */
const MOST_DETAILS = 5;
/** An outline counts for this share of a fill, so that of the two the fill is the brick. */
const OUTLINE_WEIGHT = 0.7;
/** A detail is smaller than its brick by at least this factor. */
const SMALLER = 1.05;

/** Sorts what is drawn into families of things that could be bricks. */
export class Census {
  readonly families: Family[] = [];
  /** Nothing below this is a brick. */
  readonly floor: number;
  /** The looks of the paddle and the ball. */
  private readonly actors: Shape[];
  /** The looks of what is drawn on a brick, such as a border or a shine. */
  private readonly details: Shape[] = [];
  /** The looks of lone things that fell past. One is no brick when an ending freezes it. */
  private readonly pickups: Shape[] = [];
  /** The looks of the tiles of a patterned backdrop. */
  private tiles: Shape[] = [];
  private looks = 0;
  private faintest = FAINTEST;

  constructor(
    private readonly paddle: Shape,
    private readonly ball?: Shape,
    /** Whether this game's bricks are known to fade as they are hit. */
    private readonly fades = false,
  ) {
    this.floor = paddle.y - paddle.h / 2 - HEADROOM;
    this.actors = ball ? [ball, paddle] : [paddle];
  }

  get hasSeenPickups(): boolean {
    // The ball, its trail and small stars fall too, and a scoreboard that is shaken seems to.
    const isLarge = (look: Shape): boolean =>
      !this.ball || (look.w > this.ball.w && !alike(look, this.ball));
    return this.pickups.some((look) => look.y > SCOREBOARD && isLarge(look));
  }

  familyOf(shape: Shape): Family | undefined {
    if (shape.y >= this.floor || (shape.alpha <= this.faintest && !this.fades)) return undefined;
    for (const family of this.families) {
      if (!alike(shape, family.look)) continue;
      const isBall = this.isLikeBall(shape) && !this.isLikeBall(family.look);
      return isBall || this.isTile(shape) ? undefined : family;
    }
    return undefined;
  }

  /** Admits each size of thing that is still between two looks and could be a brick. */
  take(before: Shape[], now: Shape[], fieldWidth: number): void {
    const isEarly = this.looks++ < EARLY_LOOKS;
    if (isEarly) this.tiles = tilesAmong(now, this.paddle.y - this.paddle.h, fieldWidth);
    const fitting = now.filter((shape) => this.fits(shape, fieldWidth) && !this.isTile(shape));
    if (isEarly) this.faintest = faintestAmong(fitting);
    const sized = fitting.filter(({ alpha }) => alpha > this.faintest);
    for (const shape of sized) {
      const isOddOne =
        this.isLikeBall(shape) &&
        sized.some((each) => alike(each, shape) && !this.isLikeBall(each));
      if (isOddOne || this.familyOf(shape) || this.details.some((detail) => alike(shape, detail)))
        continue;
      const alikes = apart(sized.filter((other) => alike(other, shape)));
      const count = alikes.length;
      const isFew = count < ROW;
      if (isFew && this.pickups.some((pickup) => alike(shape, pickup))) continue;
      const isStill = before.some(
        (old) => alike(old, shape) && (spot(old) === spot(shape) || creepsTo(shape, old)),
      );
      const falls = !isStill && before.some((old) => fellTo(shape, old));
      if (isFew && falls && !isEarly) this.pickups.push(shape);
      // Rows of bricks may march; a lone thing that moves is a pickup.
      const marches = isEarly && !isFew && shape.w >= MARCHING_ASPECT * shape.h;
      if (!(isStill || marches)) continue;
      const isScattered = !isFew && !areLaidOut(alikes);
      if (isScattered && !before.some(({ x, y }) => x === shape.x && y === shape.y)) continue;
      if (this.mayBeBalls(shape, count) && !this.looksBreakable(shape)) continue;
      // Another player's paddle may have a row of its own.
      if (count === 1 && shape.y > FIELD_HEIGHT / 2 && alike(shape, this.paddle)) continue;
      if (shape.kind === 'glyph' && isFew) continue;
      const isUpright = shape.w < shape.h * UPRIGHT_ASPECT;
      if (isUpright && alikes.filter(({ y }) => y === shape.y).length < ROW) continue;
      const mayBeWall = isUpright || (!isFew && alikes.every(isEdging));
      if (isDetail(shape, sized)) this.details.push(shape);
      else this.families.push(new Family(shape, count, this.actors, isScattered, mayBeWall));
    }
  }

  /** Whether it is painted as a destroyed brick was, and not as the ball is, whatever its size. */
  looksBreakable({ kind, paint }: Shape): boolean {
    const matches = (other: Shape): boolean => other.kind === kind && other.paint === paint;
    const isBroken = this.families.some(({ breaks, look }) => breaks && matches(look));
    return isBroken && !this.actors.some(matches);
  }

  /** Whether a shape is no spark, wall or icon of a life, and so may be a brick that is not followed. */
  mayOverlook(shape: Shape, fieldWidth: number): boolean {
    const { w, h } = shape;
    const isSized = w >= BRICK.leastWidth && Math.max(w, h) <= fieldWidth * WIDEST;
    return isSized && !this.isTile(shape) && !new Family(shape, 1, this.actors).isIcon;
  }

  isTile(shape: Shape): boolean {
    return this.tiles.some((tile) => tile.paint === shape.paint && alike(shape, tile));
  }

  private fits({ kind, y, w, h }: Shape, fieldWidth: number): boolean {
    const isWide = w >= BRICK.leastWidth && w <= fieldWidth * WIDEST && w >= h * BRICK.leastAspect;
    const isHigh = h >= BRICK.leastHeight && h <= BRICK.mostHeight;
    return isWide && isHigh && kind !== 'figure' && y < this.floor;
  }

  /** Whether it is the ball's circle or sprite, which bricks of that size need not be. A plain box tells nothing. */
  private isLikeBall({ kind, paint, round }: Shape): boolean {
    const { ball } = this;
    return paint === ball?.paint && (kind === 'image' || (!!round && !!ball.round));
  }

  /** The ball at rest, its trail, or the icon of a life. */
  private mayBeBalls(shape: Shape, count: number): boolean {
    const { ball } = this;
    if (!ball || shape.w >= OBLONG * shape.h || shape.w >= BALL_GROWTH * ball.w) return false;
    const isTwin = shape.paint === ball.paint || alike(shape, ball, SAME_SIZE);
    return count < (isTwin ? MOST_BALLS : ROW);
  }
}

/** Where no oblong shows plainly, a row of see-through ones is the bricks. */
function faintestAmong(shapes: Shape[]): number {
  const oblongs = shapes.filter(({ w, h }) => w >= OBLONG * h);
  const rowsAlpha = oblongs.map(({ alpha }) => alpha).sort((a, b) => b - a)[ROW - 1] ?? 1;
  const isSeeThrough = rowsAlpha > FAINTEST_ROWS && oblongs.every(({ alpha }) => alpha <= FAINTEST);
  return isSeeThrough ? FAINTEST * rowsAlpha : FAINTEST;
}

/** Whether any two are level, or one over the other. Drifting clouds are not. */
const areLaidOut = (shapes: Shape[]): boolean =>
  shapes.some((a) => shapes.some((b) => a !== b && (a.x === b.x || a.y === b.y)));

const isEdging = ({ y, h }: Shape): boolean => y - h / 2 < 1 && h <= THICKEST_EDGING;

function fellTo(shape: Shape, old: Shape): boolean {
  return alike(old, shape) && old.y < shape.y && Math.abs(old.x - shape.x) < shape.w;
}

/** A wall of bricks may sink toward the paddle, far more slowly than any pickup falls. */
function creepsTo({ x, y, w, h }: Shape, old: Shape): boolean {
  return w >= MARCHING_ASPECT * h && x === old.x && y > old.y && y - old.y < CREEP;
}

/** One of each look that is repeated all over the field. No brick reaches down to `paddleLine`. */
function tilesAmong(shapes: Shape[], paddleLine: number, fieldWidth: number): Shape[] {
  const columnsIn = (band: Shape[]): number => new Set(band.map(({ x }) => Math.round(x))).size;
  const isEverywhere = (alikes: Shape[]): boolean => {
    const bands = groupBy(alikes, ({ y }) => Math.floor((y / FIELD_HEIGHT) * BANDS));
    const full = bands.filter((band) => columnsIn(band) >= TILES_IN_A_BAND);
    const across = groupBy(alikes, ({ x }) => Math.floor((x / fieldWidth) * BANDS));
    return full.length >= BANDS && across.length >= BANDS;
  };
  const sizes = groupBy(shapes, ({ w, h }) => `${w.toFixed()} ${h.toFixed()}`);
  return sizes.filter(isEverywhere).flatMap((sized) => {
    const looks = groupBy(sized, ({ paint }) => paint);
    // The tiles of one pattern may each have a shade of their own.
    const lowest = sized.filter(({ y, h }) => y + h / 2 > paddleLine);
    const isShaded = columnsIn(lowest) >= TILES_IN_A_BAND && !looks.some(isEverywhere);
    return looks.filter((look) => isShaded || isEverywhere(look)).map(([tile]) => tile);
  });
}

/** A detail is drawn on a larger thing, and so are most of its like. A brick may lie on a cloud. */
function isDetail(shape: Shape, all: Shape[]): boolean {
  const weight = ({ w, h, kind }: Shape): number =>
    w * h * (kind === 'outline' ? OUTLINE_WEIGHT : 1);
  const alikes = apart(all.filter((other) => alike(other, shape)));
  const hosts = all.filter(
    (other) =>
      weight(other) > weight(shape) * SMALLER &&
      alikes.filter((inner) => covers(other, inner)).length < MOST_DETAILS,
  );
  const hosted = alikes.filter((inner) => hosts.some((host) => covers(host, inner)));
  return hosted.some((inner) => spot(inner) === spot(shape)) && hosted.length > alikes.length / 2;
}
