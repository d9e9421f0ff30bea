// The way from a page's first screen to a paddle that answers.
import type { Action, Shape } from '../../../marker/observations';
import { spot } from '../../../marker/driver/geometry';
import { SHAKE } from '../bricks/pairing';
import { paddleLike, type TrackedPaddle } from '../tracking/TrackedPaddle';
import { PlayOver } from '../../../marker/driver/Driver';
import { likelyActions, mayBeMenu, SECONDS_PER_ACTION } from '../../../marker/driver/actions';
import { KEYS, POINTER_HEIGHT, POINTERS } from './Steering';
import { DEVICES, isPointer, type Device, type BreakoutDriver } from '../sightings';

/** The mouse goes this share of the field to each side, which is within any game's walls. */
const POINTER_SWING = 1 / 6;
/** The arrows get every likely action. By the later tries, a way in is known to be short or not there. */
const MOST_ACTIONS = { arrows: 14, letters: 5, mouse: 8, drag: 3 };
/** The first few actions are the likeliest on each screen, even if another screen has had them. */
const FIRST_ACTIONS = 3;
/** Long enough for a paddle to move and to stop, and short enough that a ball in flight is not lost. */
export const PUSH_FRAMES = 5;
/** A game on a quick timer takes small steps, so a brief push lasts for both of these. */
const BRIEF_PUSH = { frames: 4, seconds: 0.06 };
const REST_FRAMES = 3;
const GLIDE_FRAMES = 60;
const LOOKS_BEFORE_LEFT = 3;

/** Pauses wherever the game may have become ready. In between, it tries what a player would, and adds that to `done`. */
export async function* chances(
  driver: BreakoutDriver,
  device: Device,
  done: Action[] = [],
): AsyncGenerator<void> {
  const tried = new Set<string>();
  for (let count = 0; count <= MOST_ACTIONS[device]; count++) {
    const until = driver.seconds + SECONDS_PER_ACTION;
    while (driver.seconds < until) yield;

    // What did nothing on one screen may be just what the next one wants.
    const screen = `${driver.text.gist()} ${mayBeMenu(driver.field) && driver.field.shapes.length}`;
    const key = (action: object): string => screen + JSON.stringify(action);
    const actions = likelyActions(driver).filter((each) => !tried.has(key(each)));
    const action = actions.find((each) => !tried.has(JSON.stringify(each))) ?? actions[0];
    const next = count < FIRST_ACTIONS ? actions[0] : action;
    if (!next) return;
    tried.add(key(next)).add(JSON.stringify(next));
    done.push(next);
    await driver.perform(next);
    // A game may start only as the key comes up, and a probe that began before that would be wasted.
    await driver.step(2);
  }
}

/** Asks the paddle to go one way, -1 or 1, until `stop` is called. */
export function push({ hands, field }: BreakoutDriver, device: Device, way: number): () => void {
  if (isPointer(device)) {
    const x = field.width * (1 / 2 + way * POINTER_SWING);
    hands[POINTERS[device]]({ x, y: POINTER_HEIGHT });
    return () => {};
  }
  const key = KEYS[device][way < 0 ? 0 : 1];
  hands.press(key);
  return () => hands.release(key);
}

/** Pushes briefly each way with each device, and gives the first under which the paddle moves. */
export async function deviceThatMoves(
  driver: BreakoutDriver,
  paddleNow: () => TrackedPaddle,
): Promise<Device | undefined> {
  const { x, y, h, isDrawn: wasDrawn } = paddleNow();
  for (const device of DEVICES) {
    // Some paddles follow only a drag that begins on them.
    if (device === 'drag') driver.hands.drag({ x, y });
    for (const way of [1, -1]) {
      const stop = push(driver, device, way);
      const end = driver.seconds + BRIEF_PUSH.seconds;
      await driver.step(BRIEF_PUSH.frames);
      while (driver.seconds < end) await driver.frame();
      stop();
      const now = paddleNow();
      // A paddle that follows the mouse up and down too has left its row.
      const hasLeft = isPointer(device) && wasDrawn && !now.isDrawn;
      if (hasLeft || Math.abs(now.x - x) > Math.min(h, SHAKE) / 2) return device;
    }
  }
  return undefined;
}

/** Rests, then pushes right, left and right. Gives the shapes before and after each of the four. */
export async function probe(driver: BreakoutDriver, device: Device): Promise<Shape[][]> {
  if (isPointer(device)) await comeToRest(driver);
  const looks = [driver.field.shapes];
  for (const way of [0, 1, -1, 1]) {
    await nudge(driver, device, way).catch((error: unknown) => {
      // A game may be lost within the probe, and the first two pushes may have shown enough.
      if (!(error instanceof PlayOver) || looks.length < LOOKS_BEFORE_LEFT) throw error;
    });
    looks.push(driver.field.shapes);
  }
  // A paddle that steps may heed keys before it is drawn, and must be left where it began.
  if (!isPointer(device) && looks.every((look) => look.length === 0)) push(driver, device, -1)();
  return looks;
}

/** A paddle may glide toward the pointer, and still be on its way from the probe before. */
export async function comeToRest(driver: BreakoutDriver): Promise<void> {
  const places = (): string => paddleLike(driver.field.shapes, driver.field.width).map(spot).join();
  let before;
  for (let count = 0; count < GLIDE_FRAMES && places() !== before; count += REST_FRAMES) {
    before = places();
    await driver.step(REST_FRAMES);
  }
}

async function nudge(driver: BreakoutDriver, device: Device, way: number): Promise<void> {
  if (way !== 0) {
    const stop = push(driver, device, way);
    // Twice as long to the left, so that a paddle with momentum turns round, and ends mid-field.
    await driver.step(way < 0 ? 2 * PUSH_FRAMES : PUSH_FRAMES);
    stop();
  }
  await driver.step(REST_FRAMES);
}

/** Does again just what was done before the paddle was found. */
export async function reopen(driver: BreakoutDriver): Promise<void> {
  const { probes = 0, control } = driver.plan.paddle ?? {};
  const device = control?.device ?? 'arrows';
  const way = chances(driver, device);
  for (let count = 0; !(await way.next()).done && count < probes; count++) {
    await probe(driver, device);
  }
}
