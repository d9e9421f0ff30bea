// Puts a ToyGame through the marker's real trials and judges.
import { isInField } from '../../../../tools/marker/in-page/observers/Observer';
import { checklist as breaker } from '../../../../tools/assignments/breaker/checklist';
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
import type { Colour, Observation, Shape } from '../../../../tools/marker/observations';
import { ToyGame, type Ball } from './ToyGame';

/** Changes a sound game. `load` gives the JSON in one of its files. */
export type Quirk = (game: ToyGame, load: (path: string) => any) => Partial<ToyGame>;

/** Several quirks at once. A later one sees the game as the earlier ones left it. */
export const both =
  (...quirks: Quirk[]): Quirk =>
  (game, load) =>
    quirks.reduce((changed, quirk) => Object.assign(changed, quirk(game, load)), game);

/** Does something to the ball after each of its steps. `before` is the ball as it was. */
export const afterStep =
  <Game extends ToyGame>(change: (ball: Ball, before: Ball, game: Game) => void) =>
  (game: Game) => ({
    moveBall(ball: Ball) {
      const before = { ...ball };
      ToyGame.prototype.moveBall.call(game, ball);
      change(ball, before, game);
    },
  });

/** A sign, whose paint names no colour, is white. */
const colourOf = (paint: string) =>
  (paint.match(paint.length > 4 ? /\w\w/g : /\w/g) ?? [...'fff']).map((hex) =>
    parseInt(hex.padEnd(2, hex), 16),
  );

function pageOf(game: ToyGame, pictures: Record<string, Overlay>): GamePage {
  let [frames, work, seconds, rate] = [0, 0, 0, 60];
  let aimed = { x: 0, y: 0 };
  let drawn: Shape[] = [];
  const nothing = () => {};
  return {
    hands: {
      press: (key) => void (game.held.add(key), game.onKey?.(key)),
      release: (key) => void game.held.delete(key),
      point: ({ x }) => game.onPointer?.(x),
      drag: ({ x, y }) => game.onDrag?.(x, y),
      aim(at) {
        if (typeof at !== 'string') aimed = at;
        game.buttons = game.buttons.filter((label) => label !== at);
      },
      pressButton: () => game.onClick?.(aimed),
      releaseButton: nothing,
      slide: nothing,
    },
    incidents: {
      dialogs: game.dialogs,
      get reloaded() {
        return game.reloaded;
      },
      ...{ flooded: false, errorCount: 0, lastError: '' },
    },
    get work() {
      return work;
    },
    async next() {
      frames++;
      seconds += 1 / rate;
      if (game.followsDisplay || rate === 60 || frames % 2 === 0) game.step();
      drawn = [...game.scenery(), ...game.drawBricks(), ...game.drawPaddle(), ...game.drawBalls()];
      work += drawn.length;
      const isOut = (shape: Shape) => !isInField(shape, game.canvasWidth);
      return {
        seconds,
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
    useRealInput: async () => {},
    buttons: () => game.buttons,
    controls: () => [],
    scenery: () => game.panels().flatMap(({ kind, paint }) => (kind === 'image' ? paint : [])),
    readPage: () => game.pageLines,
    speedUpDisplay: (factor) => void (rate *= factor),
    keepPixels: nothing,
  };
}

export async function simulate(
  quirk: Quirk = () => ({}),
  files: Record<string, unknown> = {},
  asked: Partial<Criteria> = {},
  Game = ToyGame,
) {
  const criteria = { ...plainCriteria(asked.checklist ?? breaker), ...asked };
  const { checklist } = criteria;
  const settings = settingsOf(criteria);
  const pictures: Record<string, Overlay> = {};
  const loads: string[] = [];
  const used = new Set<string>();
  let standIns = new Map<string, string>();
  const load = (path: string) => {
    used.add(path);
    return JSON.parse(standIns.get(path) ?? JSON.stringify(files[path] ?? null));
  };
  const venue: Venue = {
    url: '',
    get used() {
      return [...used];
    },
    files: {
      paths: Object.keys(files),
      read: async (path) => Buffer.from(JSON.stringify(files[path])),
    },
    replaceFiles: async (files) => void (standIns = files),
    async run(plan) {
      loads.push(plan.script?.item ?? plan.trial);
      const game = new Game(seededRandom(plan.seed));
      Object.assign(game, quirk(game, load));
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
  return {
    items,
    notPassed,
    loads,
    pictures,
    evidence: evidence as unknown as BreakoutEvidence,
    advice,
  };
}
