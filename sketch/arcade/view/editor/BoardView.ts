import type p5 from 'p5';
import type { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import { FIELD } from '../../../Body';
import { ArcadeLevel, type LevelData } from '../../rules/breaker/ArcadeLevel';
import { ArcadePaddle } from '../../rules/breaker/ArcadePaddle';
import { BRICKS_BOTTOM } from '../../rules/breaker/field';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import type { Editor } from '../../rules/editor/Editor';
import { isOnGrid, mirrored, type Grid } from '../../rules/editor/grid';
import type { Box } from '../../../algorithms';
import { BrickPainter } from '../breaker/BrickPainter';
import type { Sprites } from '../Sprites';

const TOOL_COLOURS = { paint: '#ffffff', erase: '#ff7b76', pick: '#ffd23c' };
const LARGEST_ICON = 16;

/** Draws the level being edited, over its grid and under the cursor. */
export class BoardView {
  private readonly painter: BrickPainter;
  private shown?: { level: LevelData; bricks: readonly ArcadeBrick[] };

  constructor(private readonly sprites: Sprites) {
    this.painter = new BrickPainter(sprites);
  }

  draw(p: p5, editor: Editor): void {
    const { level } = editor;
    if (this.shown?.level !== level) this.shown = { level, bricks: ArcadeLevel.from(level).bricks };
    p.push();
    p.background(0);
    this.drawGrid(p, editor.grid);
    this.sprites.draw('paddle', new ArcadePaddle());
    this.painter.draw(p, this.shown.bricks);
    this.drawMarks(p, this.shown.bricks);
    this.drawCursor(p, editor);
    p.pop();
  }

  private drawGrid(p: p5, grid: Grid): void {
    p.noStroke();
    p.fill('#151a29');
    p.rect(0, BRICKS_BOTTOM, FIELD.width, FIELD.height - BRICKS_BOTTOM);
    // Stronger lines, every five rows and down the middle, help in counting.
    const pen = (isStrong: boolean): p5 => p.stroke(isStrong ? '#46537a' : '#252d45');
    p.strokeWeight(0.6);
    for (let row = 1; row <= grid.rows; row++) {
      const { y } = grid.boxOf({ column: 0, row });
      pen(row % 5 === 0 || row === grid.rows).line(0, y, FIELD.width, y);
    }
    for (let column = 1; column <= grid.columns; column++) {
      const { x } = grid.boxOf({ column, row: 0 });
      pen(Math.round(x) === FIELD.width / 2).line(x, 0, x, BRICKS_BOTTOM);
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
      const size = Math.min(brick.width - 2, brick.height - 2, LARGEST_ICON);
      const [x, y] = [brick.x + brick.width - size - 1, brick.y + 1];
      this.sprites.draw(POWER_UPS[brick.powerup].sprite, { x, y, width: size, height: size });
    }
  }

  private drawCursor(p: p5, { reach: box, tool, isMirrored }: Editor): void {
    // A finger hides the cell, but not its row and column.
    p.noStroke();
    p.fill(255, 20);
    p.rect(0, box.y, FIELD.width, box.height);
    p.rect(box.x, 0, box.width, BRICKS_BOTTOM);

    p.noFill();
    if (isMirrored) {
      p.stroke('#22d3ee');
      p.strokeWeight(1);
      p.line(FIELD.width / 2, 0, FIELD.width / 2, BRICKS_BOTTOM);
      outline(p, mirrored(box));
    }
    // Black round the colour, so that it shows on a white brick too.
    outline(p.stroke(0).strokeWeight(3), box);
    outline(p.stroke(TOOL_COLOURS[tool]).strokeWeight(1.4), box);
  }
}

function outline(p: p5, { x, y, width, height }: Box): void {
  p.rect(x, y, width, height);
}
