import type p5 from 'p5';
import { Brick } from '../../rules/breaker/Brick';
import type { Sprites } from '../Sprites';

/** The 20×10 frames of brick_marks.png, from the left. */
const MARK = { twoStuds: 0, plate: 3, cracked: 4, crumbling: 5, gift: 6 };

/** Studs count the hits left, and cracks show hits taken, so that neither rests on colour. */
export function marksOf({ hp, fullHp, powerup }: Brick): number[] {
  const marks: number[] = [];
  if (hp > 1) marks.push(Math.min(MARK.twoStuds + hp - 2, MARK.plate));
  if (hp < fullHp) marks.push(hp <= fullHp / 2 ? MARK.crumbling : MARK.cracked);
  if (powerup) marks.push(MARK.gift);
  return marks;
}

/** Draws bricks, each with one call of `image`: a sprite and its marks are joined beforehand. */
export class BrickPainter {
  private readonly faces = new Map<string, p5.Image>();
  /** Each brick's face, and the hit points that it shows. */
  private readonly lastFace = new WeakMap<Brick, { hp: number; image: p5.Image }>();

  constructor(private readonly sprites: Sprites) {}

  draw(p: p5, bricks: readonly Brick[]): void {
    for (const brick of bricks) {
      let face = this.lastFace.get(brick);
      if (face?.hp !== brick.hp) {
        face = { hp: brick.hp, image: this.faceOf(p, brick) };
        this.lastFace.set(brick, face);
      }
      p.image(face.image, brick.x, brick.y, brick.width, brick.height);
    }
  }

  private faceOf(p: p5, brick: Brick): p5.Image {
    const plain = this.sprites.image(brick.id);
    const marks = marksOf(brick);
    if (marks.length === 0) return plain;

    const key = `${this.sprites.resolve(brick.id)} ${marks.join()}`;
    let face = this.faces.get(key);
    if (!face) {
      const { width, height } = plain;
      face = p.createImage(width, height);
      face.copy(plain, 0, 0, width, height, 0, 0, width, height);
      const sheet = this.sprites.image('brick_marks');
      for (const mark of marks) {
        face.copy(sheet, mark * Brick.WIDTH, 0, Brick.WIDTH, Brick.HEIGHT, 0, 0, width, height);
      }
      this.faces.set(key, face);
    }
    return face;
  }
}
