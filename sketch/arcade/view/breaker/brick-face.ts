import { clamp, type Box } from '../../../algorithms';
import { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import type { Sprites } from '../Sprites';

const { WIDTH, HEIGHT } = ArcadeBrick;
/** The 20×10 frames of brick_marks.png, from the left. */
const MARK = { twoStuds: 0, plate: 3, cracked: 4, crumbling: 5, gift: 6 };
/** A face has this many pixels for each of a sprite's, so that squeezed marks stay sharp. */
const DETAIL = 4;
const MOST_TILES = 6;
/** The width of a sprite's bevel, which is not stretched with the rest. */
const BEVEL = 2;
/** The room at the left that is kept for a kind's sign, and at the right for a gift. */
const BADGE = 8;

/** All that decides how a brick looks. Bricks that look alike share one picture. */
export interface BrickLook {
  sprite: string;
  kindSprite?: string;
  marks: number[];
  /** How many bricks of the usual shape would fit across it and down it. One of the two is 1. */
  across: number;
  down: number;
}

/** Studs count the hits left, and cracks show hits taken, so that neither rests on colour. */
export function marksOf({ hp, fullHp, powerup, isNeeded }: ArcadeBrick): number[] {
  const marks: number[] = [];
  if (hp > 1 && isNeeded) marks.push(Math.min(MARK.twoStuds + Math.ceil(hp) - 2, MARK.plate));
  if (hp < fullHp) marks.push(hp <= fullHp / 2 ? MARK.crumbling : MARK.cracked);
  if (powerup) marks.push(MARK.gift);
  return marks;
}

export function lookOf(brick: ArcadeBrick, sprites: Sprites): BrickLook {
  const stretch = brick.width / WIDTH / (brick.height / HEIGHT);
  return {
    sprite: sprites.resolve(brick.id),
    kindSprite: brick.behaviour?.sprite,
    marks: marksOf(brick),
    across: clamp(Math.round(stretch), 1, MOST_TILES),
    down: clamp(Math.round(1 / stretch), 1, MOST_TILES),
  };
}

/** The brick's sprite, with its kind's sprite repeated over it, and then its marks. */
export function paintFace(look: BrickLook, sprites: Sprites): OffscreenCanvas {
  const [width, height] = [look.across * WIDTH, look.down * HEIGHT];
  const face = new OffscreenCanvas(width * DETAIL, height * DETAIL);
  const pen = face.getContext('2d')!;
  pen.imageSmoothingEnabled = false;
  pen.scale(DETAIL, DETAIL);
  stretchInside(pen, sprites.picture(look.sprite), width, height);
  for (let tile = 0; look.kindSprite && tile < look.across * look.down; tile++) {
    const [x, y] = [(tile % look.across) * WIDTH, (tile % look.down) * HEIGHT];
    pen.drawImage(sprites.picture(look.kindSprite), x, y, WIDTH, HEIGHT);
  }
  pen.translate(Math.floor(look.across / 2) * WIDTH, Math.floor(look.down / 2) * HEIGHT);
  // A plain brick has no tiles to keep clear of, so its marks can be at its very middle.
  if (!look.kindSprite && look.across % 2 === 0) pen.translate(-WIDTH / 2, 0);
  for (const mark of look.marks) {
    const { x, width: room } = placeOf(mark, look);
    if (look.kindSprite && mark <= MARK.plate) {
      // Dark studs would be lost in a kind's own pattern.
      pen.fillStyle = sprites.colour(look.sprite);
      pen.fillRect(x + 1, 1, room - 3, HEIGHT - 3);
    }
    pen.drawImage(
      sprites.picture('brick_marks'),
      mark * WIDTH,
      0,
      WIDTH,
      HEIGHT,
      x,
      0,
      room,
      HEIGHT,
    );
  }
  return face;
}

/** A kind's sign, the studs and a gift stand side by side, so that none hides another. */
function placeOf(mark: number, { kindSprite, marks }: BrickLook): Pick<Box, 'x' | 'width'> {
  const isAlone = !kindSprite && marks[0]! > MARK.plate;
  if (mark === MARK.gift) return { x: isAlone ? 0 : (WIDTH - BADGE) / 2, width: WIDTH };
  if (mark > MARK.plate) return { x: 0, width: WIDTH };
  const left = kindSprite ? BADGE : 0;
  const right = marks.includes(MARK.gift) ? BADGE - 2 : 0;
  return { x: left, width: WIDTH - left - right };
}

/** Along one axis: where a piece starts and how long it is, in the sprite and then in the face. */
type Piece = [from: number, fromSize: number, to: number, toSize: number];

/** Draws a sprite in nine pieces, of which only the inner ones are stretched. */
function stretchInside(
  pen: OffscreenCanvasRenderingContext2D,
  picture: HTMLImageElement,
  width: number,
  height: number,
): void {
  const piecesOf = (pixels: number, usual: number, size: number): Piece[] => {
    const edge = (BEVEL * pixels) / usual;
    return [
      [0, edge, 0, BEVEL],
      [edge, pixels - 2 * edge, BEVEL, size - 2 * BEVEL],
      [pixels - edge, edge, size - BEVEL, BEVEL],
    ];
  };
  for (const [fromX, fromWidth, x, toWidth] of piecesOf(picture.width, WIDTH, width)) {
    for (const [fromY, fromHeight, y, toHeight] of piecesOf(picture.height, HEIGHT, height)) {
      pen.drawImage(picture, fromX, fromY, fromWidth, fromHeight, x, y, toWidth, toHeight);
    }
  }
}
