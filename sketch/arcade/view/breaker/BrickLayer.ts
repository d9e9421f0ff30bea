import type p5 from 'p5';
import { overlaps, type Box } from '../../../algorithms';
import { FIELD } from '../../../Body';
import type { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import type { ArcadeLevel } from '../../rules/breaker/ArcadeLevel';
import { Layer } from '../Layer';
import type { BrickPainter } from './BrickPainter';

/** All the bricks as one picture, in which only the part that has changed is painted again. */
export class BrickLayer {
  private readonly layer = new Layer('bricks', FIELD);
  private level?: ArcadeLevel;
  private changes = 0;
  /** The face that is on the layer for each brick of the layout, if any is. */
  private faces: (ImageBitmap | undefined)[] = [];

  constructor(private readonly painter: BrickPainter) {}

  draw(p: p5, level: ArcadeLevel): void {
    const isNew = this.layer.fit(p) || level !== this.level;
    if (isNew || level.changes !== this.changes) this.update(level, isNew);
    this.layer.draw(p);
  }

  private update(level: ArcadeLevel, isNew: boolean): void {
    const faces = level.layout.map((brick) =>
      brick.isStanding && !brick.isHidden ? this.painter.faceOf(brick) : undefined,
    );
    const changed = level.layout.filter(({ index }) => faces[index] !== this.faces[index]);
    Object.assign(this, { level, faces, changes: level.changes });
    if (isNew) this.repaint({ x: 0, y: 0, ...FIELD }, level.bricks);
    else if (changed.length > 0) this.repaint(boxRound(changed), level.bricks);
  }

  private repaint(box: Box, bricks: readonly ArcadeBrick[]): void {
    const { layer } = this;
    const area = layer.snap(box);
    layer.repaint(area, (pen) => {
      for (const brick of bricks) {
        const face = this.faces[brick.index];
        if (!face || !overlaps(brick, box)) continue;
        const { x, y, width, height } = layer.snap(brick);
        pen.drawImage(face, x, y, width, height);
      }
    });
  }
}

function boxRound(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, right] = [Math.min(left, x), Math.max(right, x + width)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
