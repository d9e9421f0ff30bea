import { overlaps, type Box } from '../../../algorithms';
import { Level } from '../../../Level';
import { widened } from '../geometry';
import { leastBy } from '../lists';
import { seconds } from '../time';
import { ArcadeBrick, type BrickData } from './ArcadeBrick';
import { BrickGrid } from './BrickGrid';
import { checkLevel, isBasic, type LevelData } from './level-data';
import { planSprouts, SEAM } from './sprouts';

export type { LevelData };

/** Something that the brick at `index` will do, such as explode or heal. */
export interface BrickTimer {
  index: number;
  stepsLeft: number;
  /** Whose blow set it going. */
  player: number;
}

/** What bricks of a kind remember, beyond their hit points. */
export interface KindsSnapshot {
  /** The indexes of the bricks that are still hidden. */
  hidden: number[];
  timers: BrickTimer[];
}

/** The assignment's level, which here can also be searched quickly, copied and restored. */
export class ArcadeLevel extends Level<ArcadeBrick> implements LevelData {
  /** Every brick that the level began with, standing or not, and then those that may grow. */
  readonly layout: readonly ArcadeBrick[];
  /** Whether it has only bricks of the usual size and no kind, and only the first eight power-ups. */
  readonly isBasic: boolean;
  /** The steps within which clearing it earns a star: 30 s, and 1 s for each hit that it may need. */
  readonly par: number = seconds(30);
  /** By the index of their bricks. */
  readonly timers = new Map<number, BrickTimer>();
  /** It rises whenever a brick changes, so a picture of the bricks can be kept until then. */
  changes = 0;
  private obstacles = 0;
  private scanned: number;
  private readonly grid: BrickGrid;
  private readonly sprouts: Map<ArcadeBrick, ArcadeBrick[]>;

  constructor(
    name: string,
    bricks: readonly BrickData[],
    readonly nextLevel?: string,
    readonly author?: string,
    readonly set?: LevelData['set'],
  ) {
    checkLevel({ name, bricks }, 'level');
    // It makes bricks of its own, so the data that it came from never changes.
    super(name, bricks.map(ArcadeBrick.from));
    this.sprouts = planSprouts(this.bricks);
    this.layout = [...this.bricks, ...[...this.sprouts.values()].flat()];
    this.layout.forEach((brick, index) => (brick.index = index));
    this.grid = new BrickGrid(this.layout);
    this.isBasic = isBasic(this);
    this.scanned = this.layout.length;
    for (const { isNeeded, isHidden, fullHp } of this.layout) {
      if (isNeeded) this.par += seconds(isHidden ? fullHp + 1 : fullHp);
      else this.obstacles++;
    }
  }

  static override from(data: LevelData): ArcadeLevel {
    return new ArcadeLevel(data.name, data.bricks, data.nextLevel, data.author, data.set);
  }

  /** How many of the standing bricks must still break. */
  get needed(): number {
    return this.bricks.length - this.obstacles;
  }

  get hasObstacles(): boolean {
    return this.obstacles > 0;
  }

  /** The last brick may yet explode, or grow others. */
  override get isCleared(): boolean {
    return this.needed === 0 && this.timers.size === 0;
  }

  /** How many bricks it has made or looked at so far. */
  get work(): number {
    return this.scanned + this.grid.looks;
  }

  bricksTouching(area: Box): ArcadeBrick[] {
    return this.grid.touching(area);
  }

  bricksOverlapping(area: Box): ArcadeBrick[] {
    return this.grid.touching(area).filter((brick) => overlaps(area, brick));
  }

  /** The needed brick that is nearest for a ball, which shares its speed between the axes. */
  nearestBrick(x: number, y: number): ArcadeBrick | undefined {
    this.scanned += this.bricks.length;
    return leastBy(this.bricks, (brick) =>
      brick.isNeeded ? Math.abs(brick.centreX - x) + Math.abs(brick.centreY - y) : Infinity,
    );
  }

  override hit(brick: ArcadeBrick, damage = 1): void {
    if (!brick.isStanding) return;
    super.hit(brick, damage);
    this.changes++;
    if (brick.isStanding) return;
    if (!brick.isNeeded) this.obstacles--;
    this.timers.delete(brick.index);
  }

  /** Grows bricks round `seed`, wherever no brick and none of `balls` is in the way, and gives them. */
  growRound(seed: ArcadeBrick, balls: readonly Box[]): ArcadeBrick[] {
    const grown = this.sprouts.get(seed)!.filter((sprout) => {
      const isTaken = this.bricksOverlapping(widened(sprout, -SEAM, -SEAM)).length > 0;
      return !isTaken && !balls.some((ball) => overlaps(ball, sprout));
    });
    for (const sprout of grown) sprout.hp = 1;
    if (grown.length > 0) this.recount();
    return grown;
  }

  /** The hit points of the whole layout, in order. */
  snapshot(): number[] {
    return this.layout.map((brick) => brick.hp);
  }

  snapshotKinds(): KindsSnapshot {
    return {
      hidden: this.layout.filter((brick) => brick.isHidden).map((brick) => brick.index),
      timers: [...this.timers.values()].map((timer) => ({ ...timer })),
    };
  }

  restore(hitPoints: readonly number[], kinds?: KindsSnapshot): void {
    const hidden = new Set(kinds?.hidden);
    let hasChanged = false;
    for (const brick of this.layout) {
      const hp = hitPoints[brick.index] ?? 0;
      const isHidden = hidden.has(brick.index);
      hasChanged ||= hp !== brick.hp || isHidden !== brick.isHidden;
      brick.hp = hp;
      brick.isHidden = isHidden;
    }
    this.timers.clear();
    for (const timer of kinds?.timers ?? []) this.timers.set(timer.index, { ...timer });
    if (hasChanged) this.recount();
  }

  private recount(): void {
    this.bricks = this.layout.filter((brick) => brick.isStanding);
    this.obstacles = this.bricks.filter((brick) => !brick.isNeeded).length;
    this.scanned += this.layout.length;
    this.changes++;
  }
}
