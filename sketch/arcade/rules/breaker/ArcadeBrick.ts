import { Brick } from '../../../Brick';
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

/** The assignment's brick, which here may take several hits and hold a power-up. */
export class ArcadeBrick extends Brick implements BrickData {
  readonly fullHp: number;
  /** Its place in its level's layout, by which snapshots and events name it. */
  index = 0;

  constructor(
    x: number,
    y: number,
    id: string = BRICK_IDS[0],
    hp = 1,
    readonly powerup?: PowerUpKind,
  ) {
    super(x, y, id);
    this.hp = this.fullHp = hp;
  }
}
