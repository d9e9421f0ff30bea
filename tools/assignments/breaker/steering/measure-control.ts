// Learns how far and how fast a paddle goes for its keys or the mouse.
import { sum } from '../../../marker/driver/geometry';
import type { Bounds, Shape } from '../../../marker/observations';
import type { TrackedPaddle } from '../tracking/TrackedPaddle';
import { comeToRest, push, PUSH_FRAMES } from './opening';
import { LAG_FRAMES, POINTER_HEIGHT, POINTERS, SAME_PLACE } from './Steering';
import type { BreakoutDriver, Control, Device } from '../sightings';

/** A paddle's speed is the mean of the last frames for which a key was held. */
const STEADY_FRAMES = 6;
/** A paddle that has slowed to this share under a held key moves by taps. One that keeps this share without a key never stops. */
const SLOWED = 1 / 4;
const UNSLOWED = 0.9;
/** No paddle goes this many times as far in one frame as it went for a whole push. */
const JUMP = 1.5;
/** The brief's speed, which stands in until one is measured. */
const USUAL_SPEED = 5;
/** A smaller move is rounding. */
export const LEAST_MOVE = 0.4;
/** Long enough for a paddle with momentum to reach its speed, and to lose it. */
const HOLD_FRAMES = 14;
/** The shares of the field at which the mouse is tried, starting where a probe leaves it. */
const POINTER_STOPS = [2 / 3, 5 / 6, 1 / 2, 1 / 3];
/** A paddle that keeps up with the mouse to within this share follows it one for one. */
const SAME_SCALE = 0.15;
/** A mouse that stands for the paddle's end is less than this share of its width from its centre. */
const FAR_ASIDE = 0.75;

/** What a shape did in a probe. */
export interface Answer {
  shape: Shape;
  left: number;
  right: number;
  /** How far it went for each of the probe's three pushes. */
  moves: number[];
}

export const isAtWall = ({ x, w }: Bounds, fieldWidth: number): boolean =>
  Math.abs(x - fieldWidth / 2) > fieldWidth / 2 - w;

/** Sees how far the paddle goes for a move of the mouse. A wall can only make that less. */
export async function measurePointer(
  driver: BreakoutDriver,
  device: 'mouse' | 'drag',
  paddle: TrackedPaddle,
): Promise<Control['pointer']> {
  const stops: { x: number; at: number }[] = [];
  let best: Control['pointer'];
  for (const x of POINTER_STOPS.map((share) => share * driver.width)) {
    driver.hands[POINTERS[device]]({ x, y: POINTER_HEIGHT });
    await comeToRest(driver);
    paddle.update(driver.shapes);
    const scales = stops.map((stop) => (paddle.x - stop.at) / (x - stop.x));
    stops.push({ x, at: paddle.x });
    // Some games ignore a mouse that is near a wall, so any earlier stop may show the one for one.
    const keepsUp = Math.abs(Math.max(...scales) - 1) < SAME_SCALE;
    if (keepsUp && !isAtWall(paddle, driver.width)) {
      // A game that takes the window's x for the canvas's keeps its paddle far to one side of the mouse.
      const shift = paddle.x - x;
      return Math.abs(shift) > FAR_ASIDE * paddle.w ? { scale: 1, shift } : undefined;
    }
    const scale = scales.at(-1) ?? 0;
    if (scale > (best?.scale ?? SAME_SCALE)) best = { scale, shift: paddle.x - scale * x };
  }
  return best;
}

/** What the probe has shown of a control. A game that is soon lost may leave no time to measure more. */
export function roughControl(device: Device, { left, right, moves }: Answer): Control {
  const [first, back, second] = moves as [number, number, number];
  // The push to the left lasts twice as long, which makes no difference to a paddle that steps.
  const taps = first > 0 && Math.abs(first - back) + Math.abs(first - second) < LEAST_MOVE;
  const speed = taps ? first : Math.max(first, back / 2) / PUSH_FRAMES;
  return { device, left, right, taps, speed: speed || USUAL_SPEED, coast: 0 };
}

/** The speed at the end of some frames' steps. A paddle on a timer of its own stands still between its steps. */
function steadySpeed(steps: number[]): number {
  const [last = 0, before = 0] = [...steps.keys()]
    .filter((at) => steps[at]! > SAME_PLACE)
    .reverse();
  const period = last - before;
  const isTimed = before > 0 && period > 1 && last + period >= steps.length;
  return isTimed ? steps[last]! / period : sum(steps.slice(-STEADY_FRAMES)) / STEADY_FRAMES;
}

/** Holds a key and lets it go, to learn how the paddle gathers and loses speed. */
export async function measureKeys(
  driver: BreakoutDriver,
  device: Device,
  paddle: TrackedPaddle,
  answer: Answer,
): Promise<Control> {
  const { moves } = answer;
  let { left, right } = answer;
  const watch = async (frames: number): Promise<number[]> => {
    const steps: number[] = [];
    while (steps.length < frames) {
      await driver.frame();
      paddle.update(driver.field.shapes);
      steps.push(Math.abs(paddle.vx));
    }
    return steps;
  };
  const goes = async (way: number): Promise<boolean> => {
    const stop = push(driver, device, way);
    let step = 0;
    for (let count = 0; count < HOLD_FRAMES && step === 0; count++) step = sum(await watch(1));
    stop();
    return step > 0;
  };

  await watch(2);
  const inward = Math.sign(driver.field.width / 2 - paddle.x) || 1;
  paddle.steered = inward;
  const key = left === inward || right === 0 ? -1 : 1;
  const from = paddle.x;
  const stop = push(driver, device, key);
  const held = await watch(HOLD_FRAMES);
  stop();
  const after = await watch(HOLD_FRAMES);
  const atWall = isAtWall(paddle, driver.field.width);

  // A lost ball has put the paddle back in the middle.
  const usualMove = moves.toSorted((a, b) => a - b)[1]!;
  if (usualMove > 0 && Math.max(...held, ...after) > JUMP * usualMove)
    return roughControl(device, answer);
  // Keys that act late seem swapped in a quick probe, but not when one is held.
  if (left > 0 && right < 0 && (paddle.x - from) * key > usualMove) [left, right] = [-1, 1];
  // Some paddles take their step as the key comes up.
  if (sum(held) === 0 && sum(after) > 0)
    return { device, left, right, taps: true, stepsAtRelease: true, speed: sum(after), coast: 0 };
  // A paddle that halted under its key may step, or else the game was lost and it goes back no more.
  const hasHalted = held.at(-1) === 0 && left * right < 0;
  if (hasHalted && !(await goes(-key))) return roughControl(device, answer);
  const speed = steadySpeed(held);
  const moving = held.filter((step) => step > SAME_PLACE);
  // A game may take one long step as the key goes down, and then short ones while it is held.
  const keepsGoing = held
    .slice(-STEADY_FRAMES)
    .every((step) => step > 1 && Math.abs(step - speed) < SAME_PLACE);
  // Another gives its paddle one shove for each press, which friction is still using up.
  const isShoved = held.every((step, at) => at <= LAG_FRAMES || step < held[at - 1]! - SAME_PLACE);
  const hasSlowed = isShoved || (speed < Math.max(...held) * SLOWED && !keepsGoing);
  if (hasSlowed && (!atWall || moving.length === 1)) {
    const step = sum(held) + (isShoved ? sum(after) : 0);
    return { device, left, right, taps: true, speed: step, coast: moving.length - 1 };
  }
  const neverStops = after.at(-1)! > speed * UNSLOWED;
  const coast = neverStops ? 0 : sum(after);
  return {
    device,
    left,
    right,
    taps: false,
    speed: (atWall ? Math.max(...held) : speed) || USUAL_SPEED,
    coast,
  };
}
