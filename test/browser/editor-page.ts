import { readFileSync } from 'node:fs';
import type { GamePage } from './harness';

/** Where the middle of a cell is in the window. */
export async function placeOf({ page }: GamePage, column: number, row: number) {
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!;
  return { x: x + (width * (column + 0.5)) / 26, y: y + (height * (row + 0.5)) / 40 };
}

/** One mouse event for each `[column, row]`, as in a very fast drag. */
export async function drag(game: GamePage, path: number[][], button: 'left' | 'right' = 'left') {
  const { mouse } = game.page;
  for (const [index, [column, row]] of path.entries()) {
    const { x, y } = await placeOf(game, column, row);
    await mouse.move(x, y);
    if (index === 0) await mouse.down({ button });
  }
  await mouse.up({ button });
  await game.frames(2);
}

/** The corners of the bricks on the canvas. */
export async function bricksOn(game: GamePage) {
  await game.frames(1);
  return (await game.scene()).bricks.map(({ x, y }) => `${x},${y}`);
}

export async function downloadFrom({ page }: GamePage, label = 'Download') {
  const waiting = page.waitForEvent('download');
  await page.getByRole('button', { name: label, exact: true }).click();
  const file = await waiting;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export async function untilNamed(game: GamePage, name: string) {
  await game.until(async () => (await game.page.getByLabel('Name').inputValue()) === name, 1);
}

export async function reload(game: GamePage) {
  await game.page.reload();
  await game.ready();
}
