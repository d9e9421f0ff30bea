import { overlaps, rebound, type MovingBox } from './algorithms';
import type { Ball } from './Ball';
import { FIELD } from './Body';
import { Brick } from './Brick';

/** What a level's JSON file holds. */
export interface LevelJson {
  name: string;
  bricks: readonly { x: number; y: number; id: string }[];
}

/** The bricks that a ball strikes in one step, and the axes on which they turn it. */
export interface Strike<B extends Brick> {
  bricks: B[];
  turnX: boolean;
  turnY: boolean;
}

/** `B` is the class of its bricks: `Brick`, or one that extends it. */
export class Level<B extends Brick = Brick> {
  /** `bricks` are those still standing. */
  constructor(
    readonly name: string,
    public bricks: B[],
  ) {}

  static from(json: LevelJson): Level {
    const bricks = json.bricks.map(({ x, y, id }) => new Brick(x, y, id));
    // The ball could never reach a brick outside the window, and the level could not be won.
    const inView = bricks.filter((brick) => overlaps(brick, { x: 0, y: 0, ...FIELD }));
    return new Level(json.name, inView);
  }

  get isCleared(): boolean {
    return this.bricks.length === 0;
  }

  /** Hits each brick in the ball's way, and turns the ball. Call it before the ball moves. */
  meet(ball: Ball): void {
    const strike = this.findStrike(ball, this.bricks);
    for (const brick of strike.bricks) this.hit(brick);
    ball.turn(strike.turnX, strike.turnY);
  }

  /**
   * Tries `rebound` on a copy of the ball for each brick. At a seam the ball meets two bricks, and
   * two turns would cancel out. This way both bricks are hit, and each axis turns at most once.
   */
  findStrike(ball: MovingBox, bricks: readonly B[]): Strike<B> {
    const strike: Strike<B> = { bricks: [], turnX: false, turnY: false };
    for (const brick of bricks) {
      const copy = { ...ball };
      // `overlaps` finds a ball that has slipped in by a corner.
      if (rebound(copy, brick) || overlaps(ball, brick)) strike.bricks.push(brick);
      if (copy.vx !== ball.vx) strike.turnX = true;
      if (copy.vy !== ball.vy) strike.turnY = true;
    }
    return strike;
  }

  hit(brick: B, damage = 1): void {
    if (!brick.isStanding) return;
    brick.hit(damage);
    if (!brick.isStanding) this.bricks.splice(this.bricks.indexOf(brick), 1);
  }
}
