import type p5 from 'p5';
import type { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import { FIELD } from '../../../Body';
import { ArcadeLevel, type LevelData } from '../../rules/breaker/ArcadeLevel';
import { ArcadePaddle } from '../../rules/breaker/ArcadePaddle';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import type { Editor } from '../../rules/editor/Editor';
import { boxOf, COLUMNS, isOnGrid, mirrored, ROWS } from '../../rules/editor/grid';
import type { Box } from '../../../algorithms';
import { BrickPainter } from '../breaker/BrickPainter';
import type { Sprites } from '../Sprites';

const GRID_BOTTOM = boxOf({ column: 0, row: ROWS }).y;
const TOOL_COLOURS = { paint: '#ffffff', erase: '#ff7b76', pick: '#ffd23c' };
const ICON_SIZE = 8;

/** Draws the level being edited, over its grid and under the cursor. */
export class BoardView {
  private readonly painter: BrickPainter;
  private shown?: { level: LevelData; bricks: readonly ArcadeBrick[] };

  constructor(private readonly sprites: Sprites) {
    this.painter = new BrickPainter(sprites);
  }

  draw(p: p5, editor: Editor): void {
    const { level } = editor;
    if (this.shown?.level !== level) this.shown = { level, bricks: ArcadeLevel.from(level).layout };
    p.push();
    p.background(0);
    this.drawGrid(p);
    this.sprites.draw('paddle', new ArcadePaddle());
    this.painter.draw(p, this.shown.bricks);
    this.drawMarks(p, this.shown.bricks);
    this.drawCursor(p, editor);
    p.pop();
  }

  private drawGrid(p: p5): void {
    p.noStroke();
    p.fill('#151a29');
    p.rect(0, GRID_BOTTOM, FIELD.width, FIELD.height - GRID_BOTTOM);
    // Stronger lines, every five rows and down the middle, help in counting.
    const pen = (isStrong: boolean): p5 => p.stroke(isStrong ? '#46537a' : '#252d45');
    p.strokeWeight(0.6);
    for (let row = 1; row <= ROWS; row++) {
      const { y } = boxOf({ column: 0, row });
      pen(row % 5 === 0 || row === ROWS).line(0, y, FIELD.width, y);
    }
    for (let column = 1; column < COLUMNS; column++) {
      const { x } = boxOf({ column, row: 0 });
      pen(column === COLUMNS / 2).line(x, 0, x, GRID_BOTTOM);
    }
  }

  /** What play keeps secret or does not care about: which power-up, and what is off the grid. */
  private drawMarks(p: p5, bricks: readonly ArcadeBrick[]): void {
    p.noFill();
    p.stroke('#ffa52e');
    for (const brick of bricks) {
      if (!isOnGrid(brick)) outline(p, brick);
      if (!brick.powerup) continue;
      // Over the sparkle that marks any power-up in play.
      const [x, y] = [brick.x + brick.width - ICON_SIZE - 1, brick.y + 1];
      this.sprites.draw(POWER_UPS[brick.powerup].sprite, {
        x,
        y,
        width: ICON_SIZE,
        height: ICON_SIZE,
      });
    }
  }

  private drawCursor(p: p5, { cursor, tool, isMirrored }: Editor): void {
    const box = boxOf(cursor);
    // A finger hides the cell, but not its row and column.
    p.noStroke();
    p.fill(255, 20);
    p.rect(0, box.y, FIELD.width, box.height);
    p.rect(box.x, 0, box.width, GRID_BOTTOM);

    p.noFill();
    if (isMirrored) {
      p.stroke('#22d3ee');
      p.strokeWeight(1);
      p.line(FIELD.width / 2, 0, FIELD.width / 2, GRID_BOTTOM);
      outline(p, boxOf(mirrored(cursor)));
    }
    // Black round the colour, so that it shows on a white brick too.
    outline(p.stroke(0).strokeWeight(3), box);
    outline(p.stroke(TOOL_COLOURS[tool]).strokeWeight(1.4), box);
  }
}

function outline(p: p5, { x, y, width, height }: Box): void {
  p.rect(x, y, width, height);
}
