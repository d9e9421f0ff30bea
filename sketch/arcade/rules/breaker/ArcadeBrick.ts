import { Brick } from '../../../Brick';
import type { Point, Size } from '../geometry';
import {
  BRICK_KINDS,
  needsBreaking,
  type BrickBehaviour,
  type BrickKind,
  type Force,
} from './brick-kinds';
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

/** The limits on a brick's `width` and `height`. */
export const BRICK_SIZE = { least: 5, mostWidth: 130, mostHeight: 60 };

/** A brick as a level describes it. */
export interface BrickData {
  x: number;
  y: number;
  id: string;
  hp?: number;
  powerup?: PowerUpKind;
  kind?: BrickKind;
  width?: number;
  height?: number;
}

/** A brick in an event. `index` is its place in the layout, and `hp` what is left: 0 when it broke. */
export interface BrickReport extends Point, Partial<Size> {
  index: number;
  id: string;
  hp: number;
  /** Like the width and the height, it is given only where it is not the usual one. */
  kind?: BrickKind;
}

export function hasUsualSize({ width = Brick.WIDTH, height = Brick.HEIGHT }: BrickData): boolean {
  return width === Brick.WIDTH && height === Brick.HEIGHT;
}

/** The assignment's brick, which here may take several hits, hold a power-up and be of a kind. */
export class ArcadeBrick extends Brick implements BrickData {
  readonly fullHp: number;
  readonly kind?: BrickKind;
  /** Whether it must break before its level is cleared. */
  readonly isNeeded: boolean;
  isHidden: boolean;
  /** Its place in its level's layout, by which snapshots and events name it. */
  index = 0;

  constructor(
    x: number,
    y: number,
    id: string = BRICK_IDS[0],
    hp = 1,
    readonly powerup?: PowerUpKind,
    { kind, width = Brick.WIDTH, height = Brick.HEIGHT }: Partial<BrickData> = {},
  ) {
    super(x, y, id);
    this.hp = this.fullHp = hp;
    this.kind = kind;
    this.width = width;
    this.height = height;
    this.isNeeded = needsBreaking(this);
    this.isHidden = this.behaviour?.startsHidden ?? false;
  }

  static from(data: BrickData): ArcadeBrick {
    return new ArcadeBrick(data.x, data.y, data.id, data.hp, data.powerup, data);
  }

  get behaviour(): BrickBehaviour | undefined {
    return this.kind && BRICK_KINDS[this.kind];
  }

  resists(force: Force): boolean {
    return this.behaviour?.resists?.(force, this) ?? false;
  }

  /** How an event tells of it. */
  toReport(): BrickReport {
    const { index, x, y, id, hp, kind, width, height } = this;
    const report: BrickReport = { index, x, y, id, hp };
    if (kind) report.kind = kind;
    return hasUsualSize(this) ? report : Object.assign(report, { width, height });
  }
}
