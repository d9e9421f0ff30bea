import type { Shape } from '../../observations';

/** The scoreboard ends about here. */
export const SCOREBOARD = 36;
/** A thing this much wider than high is not round or square. */
export const OBLONG = 1.3;

/** The things of one size, which are all bricks or all something else. */
export class Family {
  /** Whether the ball has destroyed one, and how many there were at most. */
  breaks = false;
  most = 0;
  /** How often the ball has rebounded from one, and flown through one. */
  hits = 0;
  crossings = 0;
  /** A few small likenesses of the paddle or the ball, up in the scoreboard, stand for lives. */
  readonly isIcon: boolean;

  constructor(
    readonly look: Shape,
    count: number,
    actors: Shape[],
  ) {
    const resembles = ({ paint, w, h }: Shape): boolean =>
      paint === look.paint && look.w < w * 1.1 && Math.abs(Math.log(w / h / this.aspect)) < 0.8;
    this.isIcon = count < 10 && look.y < 1.5 * SCOREBOARD && actors.some(resembles);
  }

  /** The ball flies through these, so they are part of the scoreboard or the backdrop. */
  get isScenery(): boolean {
    return !this.breaks && this.crossings > this.hits;
  }

  get isCandidate(): boolean {
    return !this.isIcon && this.aspect >= 1.3;
  }

  /** Whether anyone would call these bricks, by what the ball did to them or by their looks. */
  get isPlain(): boolean {
    const { look, most, aspect } = this;
    if (this.breaks || this.hits > 1) return true;
    if (this.isIcon) return false;
    if (most >= 6) return aspect >= 1.3 || most >= 10;
    return (
      look.w > 12 &&
      (Math.abs(aspect - 2) < 0.35 ||
        (aspect > 1.5 && aspect < 8 && most > 1 && look.y > SCOREBOARD))
    );
  }

  private get aspect(): number {
    return this.look.w / this.look.h;
  }
}
