import type { Shape } from '../../observations';
import { alike, covers, spot } from '../geometry';
import { Family } from './Family';

/** Bricks may slide or drop into place for this many looks. */
const EARLY_LOOKS = 4;
/** A brick is at most this share of the field's width. */
const WIDEST = 0.55;

/** Sorts what is drawn into families of things that could be bricks. */
export class Census {
  readonly families: Family[] = [];
  /** The looks of what is drawn on a brick, such as a border or a shine. */
  private readonly details: Shape[] = [];
  private looks = 0;

  /** Nothing below `floor` is a brick. `actors` are the looks of the ball and the paddle. */
  constructor(
    readonly floor: number,
    private readonly actors: Shape[],
  ) {}

  familyOf(shape: Shape): Family | undefined {
    if (shape.y >= this.floor || shape.alpha <= 0.35) return undefined;
    for (const family of this.families) if (alike(shape, family.look)) return family;
    return undefined;
  }

  /** Admits each size of thing that is still between two looks and could be a brick. */
  take(before: Shape[], now: Shape[], fieldWidth: number): void {
    const isEarly = this.looks++ < EARLY_LOOKS;
    const sized = now.filter((shape) => this.fits(shape, fieldWidth));
    for (const shape of sized) {
      if (this.familyOf(shape) || this.details.some((detail) => alike(shape, detail))) continue;
      const count = sized.filter((other) => alike(other, shape)).length;
      const isStill = before.some((old) => spot(old) === spot(shape) && alike(old, shape));
      // Rows of bricks may march; a lone thing that moves is a pickup.
      const marches = isEarly && count >= 6 && shape.w >= 1.5 * shape.h;
      if (!(isStill || marches)) continue;
      if (count < 16 && this.mayBeBall(shape) && !this.looksBreakable(shape)) continue;
      if (shape.kind === 'glyph' && count < 6) continue;
      if (isDetail(shape, sized)) this.details.push(shape);
      else this.families.push(new Family(shape, count, this.actors));
    }
  }

  /** Whether it is painted as a destroyed brick was, and not as the ball is, whatever its size. */
  looksBreakable({ kind, paint }: Shape): boolean {
    const matches = (other: Shape): boolean => other.kind === kind && other.paint === paint;
    const broken = this.families.filter(({ breaks }) => breaks);
    return broken.some(({ look }) => matches(look)) && !this.actors.some(matches);
  }

  /** Whether something in no family is painted as a destroyed brick was, and is no spark or wall. */
  overlooks(shapes: Shape[], fieldWidth: number): boolean {
    return shapes
      .filter(({ y, w, h }) => y < this.floor && w >= 6 && Math.max(w, h) <= fieldWidth * WIDEST)
      .some((shape) => !this.familyOf(shape) && this.looksBreakable(shape));
  }

  private fits({ alpha, kind, y, w, h }: Shape, fieldWidth: number): boolean {
    const isSized = w >= 6 && w <= fieldWidth * WIDEST && h >= 2.5 && h <= 70 && w >= h * 0.45;
    return isSized && alpha > 0.35 && kind !== 'figure' && y < this.floor;
  }

  /** The ball at rest, its trail, or the icon of a life. */
  private mayBeBall({ w, h }: Shape): boolean {
    return w < 1.3 * h && this.actors.some((actor) => actor.w < 1.6 * actor.h && w < 1.3 * actor.w);
  }
}

function isDetail(shape: Shape, all: Shape[]): boolean {
  const weight = ({ w, h, kind }: Shape): number => w * h * (kind === 'outline' ? 0.7 : 1);
  return all.some(
    (other) =>
      weight(other) > weight(shape) * 1.05 &&
      covers(other, shape) &&
      all.filter((inner) => alike(inner, shape) && covers(other, inner)).length < 5,
  );
}
