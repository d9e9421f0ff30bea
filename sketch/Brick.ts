import { Body } from './Body';

export class Brick extends Body {
  static readonly WIDTH = 20;
  static readonly HEIGHT = 10;

  /** Its hit points: how many more hits it takes to destroy it. */
  hp = 1;

  constructor(
    x: number,
    y: number,
    readonly id: string,
  ) {
    super(x, y, Brick.WIDTH, Brick.HEIGHT);
  }

  get sprite(): string {
    return this.id;
  }

  get isStanding(): boolean {
    return this.hp > 0;
  }

  hit(damage = 1): void {
    this.hp = Math.max(0, this.hp - damage);
  }
}
