import type p5 from 'p5';
import type { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import { drawPicture, type Sprites } from '../Sprites';
import { lookOf, paintFace } from './brick-face';

/** Draws bricks, each with one call of `image`: a sprite and its marks are joined beforehand. */
export class BrickPainter {
  private readonly faces = new Map<string, ImageBitmap>();
  /** Each brick's face, and the hit points that it shows. */
  private readonly lastFace = new WeakMap<ArcadeBrick, { hp: number; image: ImageBitmap }>();

  constructor(private readonly sprites: Sprites) {}

  /** It draws all that it is given, even a hidden brick. */
  draw(p: p5, bricks: readonly ArcadeBrick[]): void {
    for (const brick of bricks) drawPicture(p, this.faceOf(brick), brick);
  }

  faceOf(brick: ArcadeBrick): ImageBitmap {
    const last = this.lastFace.get(brick);
    if (last?.hp === brick.hp) return last.image;
    const look = lookOf(brick, this.sprites);
    const key = Object.values(look).join(' ');
    // A bitmap draws a quarter faster than a canvas.
    const image = this.faces.get(key) ?? paintFace(look, this.sprites).transferToImageBitmap();
    this.faces.set(key, image);
    this.lastFace.set(brick, { hp: brick.hp, image });
    return image;
  }
}
