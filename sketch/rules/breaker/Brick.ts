import { Body } from './Body';
import type { PowerUpKind } from './power-ups';

/** The brick sprites in assets/. Any other id is drawn as the last. */
export const BRICK_IDS = [
  'brick_blue',
  'brick_green',
  'brick_pink',
  'brick_red',
  'brick_orange',
  'brick_yellow',
  'brick_purple',
  'brick_white',
  'brick_grey',
] as const;

/** A brick as a level describes it. */
export interface BrickData {
  x: number;
  y: number;
  id: string;
  hp?: number;
  powerup?: PowerUpKind;
}

export class Brick extends Body implements BrickData {
  static readonly WIDTH = 20;
  static readonly HEIGHT = 10;

  readonly fullHp: number;
  /** Its place in its level's layout, by which snapshots and events name it. */
  index = 0;

  constructor(
    x: number,
    y: number,
    readonly id: string = BRICK_IDS[0],
    public hp = 1,
    readonly powerup?: PowerUpKind,
  ) {
    super(x, y, Brick.WIDTH, Brick.HEIGHT);
    this.fullHp = hp;
  }

  get isStanding(): boolean {
    return this.hp > 0;
  }

  hit(damage = 1): void {
    this.hp = Math.max(0, this.hp - damage);
  }
}
