import type { Box } from '../../../algorithms';
import { Level } from '../../../Level';
import { leastBy } from '../lists';
import { ArcadeBrick, type BrickData } from './ArcadeBrick';
import { BrickGrid } from './BrickGrid';

/** A level as plain values: what a file holds. */
export interface LevelData {
  name: string;
  bricks: readonly BrickData[];
  /** The file or level to play after this one. */
  nextLevel?: string;
}

/** The assignment's level, which here can also be searched quickly, copied and restored. */
export class ArcadeLevel extends Level<ArcadeBrick> implements LevelData {
  /** Every brick that the level began with, standing or not. */
  readonly layout: readonly ArcadeBrick[];
  private readonly grid: BrickGrid;

  constructor(
    name: string,
    bricks: readonly BrickData[],
    readonly nextLevel?: string,
  ) {
    // It makes bricks of its own, so the data that it came from never changes.
    super(
      name,
      bricks.map(({ x, y, id, hp, powerup }) => new ArcadeBrick(x, y, id, hp, powerup)),
    );
    this.layout = [...this.bricks];
    this.layout.forEach((brick, index) => (brick.index = index));
    this.grid = new BrickGrid(this.layout);
  }

  static override from(data: LevelData): ArcadeLevel {
    return new ArcadeLevel(data.name, data.bricks, data.nextLevel);
  }

  bricksTouching(area: Box): ArcadeBrick[] {
    return this.grid.touching(area);
  }

  /** Nearest for a ball, which shares its speed between the axes: across plus down. */
  nearestBrick(x: number, y: number): ArcadeBrick | undefined {
    return leastBy(
      this.bricks,
      (brick) => Math.abs(brick.centreX - x) + Math.abs(brick.centreY - y),
    );
  }

  /** The hit points of the whole layout, in order. */
  snapshot(): number[] {
    return this.layout.map((brick) => brick.hp);
  }

  restore(hitPoints: readonly number[]): void {
    for (const brick of this.layout) brick.hp = hitPoints[brick.index] ?? 0;
    this.bricks = this.layout.filter((brick) => brick.isStanding);
  }
}
