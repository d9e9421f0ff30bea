import type { ItemId } from '../../checklist';
import { FIELD_HEIGHT } from '../../observations';
import { covers, type Point } from '../geometry';
import type { Visit } from '../Visit';
import { Bricks } from '../bricks/Bricks';
import { Census } from '../bricks/Census';

const GRID = 24;
type Colour = [number, number, number];

/** The middling colour of the field where nothing is drawn, from a real screenshot of it. */
async function backgroundColour(visit: Visit): Promise<Colour | undefined> {
  const { stage } = visit;
  const [whole, area] = [stage.area(), stage.areaInSight(0)];
  const png = await visit.screenshot([], area);
  if (!png) return undefined;
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);

  const spots = Array.from({ length: GRID * GRID }, (_, index) => ({
    x: ((index % GRID) + 0.5) / GRID,
    y: (Math.floor(index / GRID) + 0.5) / GRID,
  }));
  const inField = (x: number, y: number): Point => ({
    x: ((area.x + x * area.width - whole.x) / whole.width) * stage.width,
    y: ((area.y + y * area.height - whole.y) / whole.height) * FIELD_HEIGHT,
  });
  const bare = spots.filter(({ x, y }) =>
    stage.shapes.every((shape) => !covers(shape, inField(x, y), 2)),
  );
  const colours = (bare.length > GRID ? bare : spots).map(({ x, y }) => {
    const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
    return [...data.slice(at, at + 3)] as Colour;
  });
  return colours.sort((a, b) => Math.max(...a) - Math.max(...b))[colours.length >> 1];
}

/** Reports what can be seen without playing: the background, and what looks like bricks. */
export async function reportScene(visit: Visit, ...items: ItemId[]): Promise<void> {
  const { stage, plan } = visit;
  const colour = stage.canvas && (await backgroundColour(visit));
  if (colour) visit.report({ type: 'background', colour, showsPage: stage.showsPage });

  const actors = [plan.paddle, plan.ball].flatMap((seen) => seen?.shape ?? []);
  const bricks = new Bricks(new Census((plan.paddle?.shape.y ?? 375) - 30, actors));
  bricks.census.take(stage.shapes, stage.shapes, stage.width);
  bricks.update(stage.shapes, 0);
  // A title screen's buttons are not bricks.
  if (plan.paddle || bricks.tally().plain >= 6) visit.report({ type: 'bricks', ...bricks.tally() });
  await visit.picture(...items);
}
