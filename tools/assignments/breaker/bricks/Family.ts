import type { Shape } from '../../../marker/observations';

/** An icon is no larger than what it stands for, has roughly its shape, and there are few of them. */
const ICON = { largest: 1.1, mostStretch: 2.2, most: 9, lowest: 54 };
/** This many oblongs are a wall of bricks, and so are this many things of any shape. */
const WALL = { oblongs: 6, any: 10 };
/** A few things are bricks if they are wider than a spark and have the brief's shape, or about it. */
const FEW = { narrowest: 12, briefAspect: 2, within: 0.35, leastAspect: 1.5, mostAspect: 8 };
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
  /** The crossings that no fair test for a hit could have missed. */
  cuts = 0;
  /** A few small likenesses of the paddle or the ball, up in the scoreboard, stand for lives. */
  readonly isIcon: boolean;

  constructor(
    readonly look: Shape,
    count: number,
    actors: Shape[],
    /** They lie about as clouds do, so only the ball can show them to be bricks. */
    private readonly isScattered = false,
    /** They line the top or stand upright, as a wall or a fence does, so only a break shows them to be bricks. */
    private readonly mayBeWall = false,
  ) {
    const resembles = ({ paint, w, h }: Shape): boolean =>
      paint === look.paint &&
      look.w < w * ICON.largest &&
      Math.abs(Math.log(w / h / this.aspect)) < Math.log(ICON.mostStretch);
    this.isIcon = count <= ICON.most && look.y < ICON.lowest && actors.some(resembles);
  }

  /** The ball flies through these, so they are part of the scoreboard or the backdrop. */
  get isScenery(): boolean {
    return !this.breaks && this.crossings > this.hits;
  }

  get isCandidate(): boolean {
    return !this.isIcon && this.aspect >= OBLONG;
  }

  /** Whether anyone would call these bricks, by what the ball did to them or by their looks. */
  get isPlain(): boolean {
    const { look, most, aspect } = this;
    if (this.breaks || (this.hits > 1 && !this.mayBeWall)) return true;
    if (this.isIcon || this.isScattered || this.mayBeWall) return false;
    if (most >= WALL.oblongs) return aspect >= OBLONG || most >= WALL.any;
    return (
      look.w > FEW.narrowest &&
      (Math.abs(aspect - FEW.briefAspect) < FEW.within ||
        (aspect > FEW.leastAspect && aspect < FEW.mostAspect && most > 1 && look.y > SCOREBOARD))
    );
  }

  private get aspect(): number {
    return this.look.w / this.look.h;
  }
}
