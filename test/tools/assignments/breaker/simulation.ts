// Puts a ToyGame through the marker's real trials and judges.
import { checklist } from '../../../../tools/assignments/breaker/checklist';
import type { BreakoutEvidence } from '../../../../tools/assignments/breaker/BreakoutEvidence';
import {
  itemsOf,
  plainCriteria,
  settingsOf,
  type Criteria,
  type Venue,
} from '../../../../tools/marker/Checklist';
import { carryOut } from '../../../../tools/marker/driver/carry-out';
import { Driver } from '../../../../tools/marker/driver/Driver';
import type { GamePage, Overlay } from '../../../../tools/marker/driver/GamePage';
import { covers } from '../../../../tools/marker/driver/geometry';
import { seededRandom } from '../../../../tools/marker/driver/random';
import { gather } from '../../../../tools/marker/gather';
import { judge } from '../../../../tools/marker/judge/judge';
import type { Bounds, Colour, Observation, Shape } from '../../../../tools/marker/observations';
import { ToyGame } from './ToyGame';

/** Changes a sound game. `level` holds the bricks of its level file, if it has one. */
export type Quirk = (game: ToyGame, level: Bounds[]) => Partial<ToyGame>;

const colourOf = (paint: string) => [...paint.slice(1)].map((hex) => 17 * parseInt(hex, 16));

function pageOf(game: ToyGame, pictures: Record<string, Overlay>): GamePage {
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
      slide: nothing,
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
    async picture(items, overlay) {
      for (const item of items) pictures[item] = structuredClone(overlay);
    },
    settle: async () => {},
    buttons: () => [],
    controls: () => [],
    readPage: () => game.pageLines,
    speedUpDisplay: nothing,
    keepPixels: nothing,
  };
}

export async function simulate(
  quirk: Quirk = () => ({}),
  level?: Bounds[],
  asked: Partial<Criteria> = {},
) {
  const criteria = { ...plainCriteria(checklist), ...asked };
  const settings = settingsOf(criteria);
  const pictures: Record<string, Overlay> = {};
  const file = JSON.stringify({ bricks: level?.map((brick) => ({ ...brick, id: 'brick_red' })) });
  let standIns = new Map<string, string>();
  const venue: Venue = {
    url: '',
    used: ['level.json'],
    files: { paths: ['level.json'], read: async () => Buffer.from(file) },
    replaceFiles: async (files) => void (standIns = files),
    async run(plan) {
      const game = new ToyGame(seededRandom(plan.seed));
      Object.assign(game, quirk(game, JSON.parse(standIns.get('level.json') ?? file).bricks));
      const seen: Observation[] = [];
      const driver = new Driver(
        pageOf(game, pictures),
        { ...structuredClone(plan), settings, pictures: true },
        checklist.trials,
        (each) => seen.push(each as Observation),
      );
      await driver.frame();
      await carryOut(driver, checklist.trials, checklist.items);
      const words = game.captions().map((caption) => caption.words);
      seen.push({ type: 'overview', canvas: true, shapes: driver.mostShapes, menu: false, words });
      return [...seen, { type: 'done', work: driver.work }];
    },
  };
  const evidence = await gather(venue, criteria);
  const items = judge(itemsOf(criteria), evidence);
  const those = (verdict: string) => criteria.items.filter((id) => items[id].verdict === verdict);
  const notPassed = { fail: those('fail'), unsure: those('unsure') };
  const advice = checklist.advice!(evidence, settings);
  return { items, notPassed, pictures, evidence: evidence as unknown as BreakoutEvidence, advice };
}
