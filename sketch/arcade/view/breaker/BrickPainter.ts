import type p5 from 'p5';
import { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import type { Sprites } from '../Sprites';

/** The 20×10 frames of brick_marks.png, from the left. */
const MARK = { twoStuds: 0, plate: 3, cracked: 4, crumbling: 5, gift: 6 };

/** Studs count the hits left, and cracks show hits taken, so that neither rests on colour. */
export function marksOf({ hp, fullHp, powerup }: ArcadeBrick): number[] {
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
  private readonly lastFace = new WeakMap<ArcadeBrick, { hp: number; image: p5.Image }>();

  constructor(private readonly sprites: Sprites) {}

  draw(p: p5, bricks: readonly ArcadeBrick[]): void {
    for (const brick of bricks) {
      let face = this.lastFace.get(brick);
      if (face?.hp !== brick.hp) {
        face = { hp: brick.hp, image: this.faceOf(brick) };
        this.lastFace.set(brick, face);
      }
      p.image(face.image, brick.x, brick.y, brick.width, brick.height);
    }
  }

  private faceOf(brick: ArcadeBrick): p5.Image {
    const marks = marksOf(brick);
    const key = `${this.sprites.resolve(brick.id)} ${marks.join()}`;
    if (!this.faces.has(key)) this.faces.set(key, this.join(brick.id, marks));
    return this.faces.get(key)!;
  }

  private join(id: string, marks: number[]): p5.Image {
    const plain = this.sprites.canvas(id);
    const sheet = this.sprites.canvas('brick_marks');
    const { width, height } = plain;
    const joined = new OffscreenCanvas(width, height);
    const pen = joined.getContext('2d')!;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(plain, 0, 0);
    for (const mark of marks) {
      pen.drawImage(
        sheet,
        mark * ArcadeBrick.WIDTH,
        0,
        ArcadeBrick.WIDTH,
        ArcadeBrick.HEIGHT,
        0,
        0,
        width,
        height,
      );
    }
    // This is all that `image` reads of a p5.Image. A bitmap draws a quarter faster than a canvas.
    return { canvas: joined.transferToImageBitmap(), width, height } as unknown as p5.Image;
  }
}
