import type { Box } from '../geometry';
import { leastBy } from '../lists';
import { Brick, type BrickData } from './Brick';
import { BrickGrid } from './BrickGrid';

/** A level as plain values: what a file holds. */
export interface LevelData {
  name: string;
  bricks: readonly BrickData[];
  /** The file or level to play after this one. */
  nextLevel?: string;
}

/** A level in play. It makes bricks of its own, so the data it came from never changes. */
export class Level implements LevelData {
  /** Every brick that the level began with, standing or not. */
  readonly layout: readonly Brick[];
  /** The bricks still standing. */
  bricks: Brick[];
  private readonly grid: BrickGrid;

  constructor(
    readonly name: string,
    bricks: readonly BrickData[],
    readonly nextLevel?: string,
  ) {
    this.layout = bricks.map(({ x, y, id, hp, powerup }) => new Brick(x, y, id, hp, powerup));
    this.layout.forEach((brick, index) => (brick.index = index));
    this.bricks = [...this.layout];
    this.grid = new BrickGrid(this.layout);
  }

  static from(data: LevelData): Level {
    return new Level(data.name, data.bricks, data.nextLevel);
  }

  get isCleared(): boolean {
    return this.bricks.length === 0;
  }

  bricksTouching(area: Box): Brick[] {
    return this.grid.touching(area);
  }

  /** Nearest for a ball, which shares its speed between the axes: across plus down. */
  nearestBrick(x: number, y: number): Brick | undefined {
    return leastBy(
      this.bricks,
      (brick) => Math.abs(brick.centreX - x) + Math.abs(brick.centreY - y),
    );
  }

  hit(brick: Brick, damage = 1): void {
    if (!brick.isStanding) return;
    brick.hit(damage);
    if (!brick.isStanding) this.bricks.splice(this.bricks.indexOf(brick), 1);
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
