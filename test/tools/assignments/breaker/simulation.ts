// Puts a ToyGame through the marker's real trials and judges.
import { ITEM_IDS, type ItemId } from '../../../../tools/assignments/breaker/checklist';
import { adviceFrom } from '../../../../tools/assignments/breaker/advice';
import { judge } from '../../../../tools/marker/judge/judge';
import type { Bounds, Colour, Observation, Shape } from '../../../../tools/marker/observations';
import { seededRandom } from '../../../../tools/marker/driver/random';
import { carryOut } from '../../../../tools/assignments/breaker/trials/carry-out';
import { covers } from '../../../../tools/marker/driver/geometry';
import type { GamePage, Sketch } from '../../../../tools/marker/driver/GamePage';
import { Driver, PlayOver } from '../../../../tools/marker/driver/Driver';
import { runTrials, type Venue } from '../../../../tools/assignments/breaker/schedule';
import { ToyGame } from './ToyGame';

/** Changes a sound game. `level` holds the bricks of its level file, if it has one. */
export type Quirk = (game: ToyGame, level: Bounds[]) => Partial<ToyGame>;

const colourOf = (paint: string) => [...paint.slice(1)].map((hex) => 17 * parseInt(hex, 16));

function readyPage(game: ToyGame, pictures: Partial<Record<ItemId, Sketch>>): GamePage {
  let [frames, work] = [0, 0];
  let aimed = { x: 0, y: 0 };
  let drawn: Shape[] = [];
  const nothing = () => {};
  return {
    hands: {
      press: (key) => void game.held.add(key),
      release: (key) => void game.held.delete(key),
      point: ({ x }) => game.onPointer?.(x),
      drag: ({ x }) => game.onDrag?.(x),
      aim: (at) => void (aimed = typeof at === 'string' ? aimed : at),
      pressButton: () => game.onClick?.(aimed),
      releaseButton: nothing,
    },
    get incidents() {
      return { dialogs: [], flooded: false, reloaded: game.reloaded, errorCount: 0, lastError: '' };
    },
    get work() {
      return work;
    },
    async next() {
      game.step();
      drawn = [...game.scenery(), ...game.drawBricks(), ...game.drawPaddle(), ...game.drawBalls()];
      work += drawn.length;
      const isOut = ({ y, h }: Shape) => y - h / 2 > 400;
      return {
        seconds: ++frames / 60,
        painted: true,
        width: game.canvasWidth,
        pixelsPerUnit: 1,
        shapes: drawn.filter((shape) => !isOut(shape)),
        outside: drawn.filter(isOut),
        captions: game.captions(),
        pageLines: game.pageLines,
      };
    },
    async photograph() {
      const layers = [...game.panels(), ...game.unfollowed, ...drawn];
      const paintAt = (point: { x: number; y: number }) =>
        layers.findLast((shape) => covers(shape, point))?.paint ?? '#000';
      return { showsPage: false, colourAt: (point) => colourOf(paintAt(point)) as Colour };
    },
    async picture(items, sketch) {
      for (const item of items) pictures[item] = structuredClone(sketch);
    },
    settle: async () => {},
    buttons: () => [],
    readPage: () => game.pageLines,
    speedUpDisplay: nothing,
    keepPixels: nothing,
  };
}

export async function simulate(quirk: Quirk = () => ({}), level?: Bounds[]) {
  const pictures: Partial<Record<ItemId, Sketch>> = {};
  const file = JSON.stringify({ bricks: level?.map((brick) => ({ ...brick, id: 'brick_red' })) });
  const standIns = new Map<string, string>();
  const venue: Venue = {
    site: { served: new Set(['level.json']), standIns, read: async () => Buffer.from(file) },
    async run(_, plan) {
      const game = new ToyGame(seededRandom(plan.trial === 'paddle' ? 0 : plan.attempt));
      Object.assign(game, quirk(game, JSON.parse(standIns.get('level.json') ?? file).bricks));
      const seen: Observation[] = [];
      const driver = new Driver(readyPage(game, pictures), structuredClone(plan), (each) =>
        seen.push(each),
      );
      await driver.frame();
      await carryOut(driver).catch((error) => {
        if (!(error instanceof PlayOver)) throw error;
      });
      const words = game.captions().map((caption) => caption.words);
      seen.push({ type: 'overview', canvas: true, shapes: driver.mostShapes, menu: false, words });
      return [...seen, { type: 'done', work: driver.work }];
    },
  };
  const evidence = await runTrials(venue, '', true);
  const items = judge(evidence);
  const those = (verdict: string) => ITEM_IDS.filter((id) => items[id].verdict === verdict);
  const notPassed = { fail: those('fail'), unsure: those('unsure') };
  return { items, notPassed, pictures, evidence, advice: adviceFrom(evidence) };
}
