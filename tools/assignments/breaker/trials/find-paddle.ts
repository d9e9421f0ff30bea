// The first trial: gets past any title screen, and finds the paddle as the thing that answers.
import { leastBy } from '../../../common/lists';
import type { Shape } from '../../../marker/observations';
import { SHAKE } from '../bricks/pairing';
import { alike, covers, sum } from '../../../marker/driver/geometry';
import { chances, probe, push } from '../steering/opening';
import { SAME_PLACE } from '../steering/Steering';
import { body, TrackedPaddle, paddleLike, withParts } from '../tracking/TrackedPaddle';
import { PADDLE_ZONE, reportScene } from './scene';
import {
  BRIEF_PADDLE,
  DEVICES,
  type Control,
  type Device,
  type BreakoutDriver,
} from '../sightings';

/** A paddle stays in its row to within this many units, and keeps its size to within this share. */
const SAME = { row: 2, size: 0.1 };
/** Its speed is the mean of the last frames for which a key was held. */
const STEADY_FRAMES = 6;
/** A paddle that has slowed to this share under a held key moves by taps. One that keeps this share without a key never stops. */
const SLOWED = 1 / 4;
const UNSLOWED = 0.9;
/** The brief's speed, which stands in until one is measured. */
const USUAL_SPEED = 5;
/** A thing with more likes than this, itself included, is a tile. One narrower than this is no paddle. */
const MOST_TWINS = 2;
const NARROWEST = 20;
/** A screen with no more shapes than this is likelier a title than a game. */
const TITLE_SHAPES = 3;
/** A later thing must look this much more like a paddle to take an earlier one's place. */
const CLEARLY_LIKER = 0.5;
/** A smaller move is rounding. */
const LEAST_MOVE = 0.4;
/** Long enough for a paddle with momentum to reach its speed, and to lose it. */
const HOLD_FRAMES = 14;

interface Answer {
  shape: Shape;
  left: number;
  right: number;
}

/** How far a shape goes along its row from each look to the next. NaN where it is not drawn. */
function movesOf(shape: Shape, looks: Shape[][]): number[] {
  const inRow = (other: Shape): boolean =>
    alike(other, shape, SAME.size) && Math.abs(other.y - shape.y) < SAME.row;
  // A twin that is there in every look, such as the icon of a life, is not this shape moving.
  const isFixed = (other: Shape): boolean =>
    looks.every((look) => look.some((each) => each.x === other.x && inRow(each)));
  const isTwin = (other: Shape): boolean => other.x !== shape.x && isFixed(other);
  let { x, y } = shape;
  return looks.slice(1).map((look) => {
    const row = look.filter((other) => inRow(other) && !isTwin(other));
    const next = leastBy(row, (other) => Math.abs(other.x - x));
    const move = next ? next.x - x : NaN;
    const isShaken = !!next && next.y !== y && Math.abs(move) < SHAKE / 2;
    ({ x, y } = next ?? { x, y });
    return Math.abs(move) < LEAST_MOVE || isShaken ? 0 : move;
  });
}

function answerIn(looks: Shape[][], fieldWidth: number): Answer | undefined {
  const answers = paddleLike(looks[0]!, fieldWidth).flatMap((shape) => {
    const [idle, first, left, second] = movesOf(shape, looks) as [number, number, number, number];
    if (idle !== 0 || Number.isNaN(first + left + second) || !(first || left || second)) return [];
    return [{ shape, left: Math.sign(left), right: Math.sign(first || second) }];
  });
  const bothWays = answers.filter(({ left, right }) => left * right < 0);
  const likely = bothWays.length > 0 ? bothWays : answers;
  const chosen = body(likely.map(({ shape }) => shape));
  return likely.find(({ shape }) => shape === chosen);
}

/** Holds a key and lets it go, to learn how the paddle gathers and loses speed. */
async function measure(driver: BreakoutDriver, device: Device, answer: Answer): Promise<Control> {
  const { left, right } = answer;
  const paddle = new TrackedPaddle(answer.shape, false);
  const watch = async (frames: number): Promise<number[]> => {
    const steps: number[] = [];
    while (steps.length < frames) {
      await driver.frame();
      paddle.update(driver.field.shapes);
      steps.push(Math.abs(paddle.vx));
    }
    return steps;
  };

  await watch(2);
  const inward = Math.sign(driver.field.width / 2 - paddle.x) || 1;
  const stop = push(driver, device, left === inward || right === 0 ? -1 : 1);
  const held = await watch(HOLD_FRAMES);
  stop();
  const after = await watch(HOLD_FRAMES);

  const speed = sum(held.slice(-STEADY_FRAMES)) / STEADY_FRAMES;
  const atWall = Math.abs(paddle.x - driver.field.width / 2) > driver.field.width / 2 - paddle.w;
  const moving = held.filter((step) => step > SAME_PLACE);
  if (speed < Math.max(...held) * SLOWED && (!atWall || moving.length === 1)) {
    return { device, left, right, taps: true, speed: sum(held), coast: moving.length - 1 };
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

/** How much a shape that does not move looks like a paddle all the same. */
function likeness(shape: Shape, { field }: BreakoutDriver): number {
  const { w, h } = withParts(shape, field.shapes);
  const isButton = field.captions.some((caption) => covers(shape, caption));
  const twins = field.shapes.filter((other) => alike(other, shape)).length;
  if (isButton || twins > MOST_TWINS || shape.y < PADDLE_ZONE || w < 2 * h || w < NARROWEST)
    return 0;
  const offCentre = Math.abs(shape.x / field.width - 0.5);
  return (
    2 -
    2 * offCentre +
    Math.min(1, (w * h) / (BRIEF_PADDLE.w * BRIEF_PADDLE.h)) +
    (field.shapes.length > TITLE_SHAPES ? 1 : 0)
  );
}

/** Says whether it found a paddle that answers. */
export async function findPaddle(driver: BreakoutDriver): Promise<boolean> {
  const device = DEVICES[driver.plan.attempt]!;
  const { field } = driver;
  const report = (shape: Shape, shapes: Shape[], probes: number, control?: Control): void => {
    const parts = withParts(shape, shapes).w > shape.w + 1;
    driver.plan.paddle = { type: 'paddle', shape, parts, control, probes };
    driver.report(driver.plan.paddle);
  };

  let probes = 0;
  let best = 0;
  let oneWayAt: number | undefined;
  for (const way = chances(driver, device); !(await way.next()).done; probes++) {
    const still = leastBy(
      paddleLike(field.shapes, field.width),
      (shape) => -likeness(shape, driver),
    );
    if (device === 'arrows' && still && likeness(still, driver) > best + CLEARLY_LIKER) {
      best = likeness(still, driver);
      report(still, field.shapes, probes);
    }

    // Only the first screen is photographed before a paddle has answered.
    driver.page.keepPixels(probes === 0);
    const looks = await probe(driver, device);
    const answer = answerIn(looks, field.width);
    // The first screen stands in for the game, in case no game is ever seen.
    if (!answer && probes === 0 && device === 'arrows') await reportScene(driver);
    if (!answer) continue;
    driver.page.keepPixels(true);
    const { shape, left, right } = answer;
    const unmeasured = { device, left, right, taps: false, speed: USUAL_SPEED, coast: 0 };
    // Any other answer may be a game that started or reset during the probe, so it must happen again.
    const isWhole = left < 0 && right > 0;
    if (!isWhole && oneWayAt !== probes - 1) {
      oneWayAt = probes;
      report(shape, looks[0]!, probes, { ...unmeasured, doubtful: true });
      continue;
    }
    // Said at once, in case the game ends while its speed is measured.
    const ready = isWhole ? probes : probes - 1;
    report(shape, looks[0]!, ready, unmeasured);
    report(shape, looks[0]!, ready, await measure(driver, device, answer));

    return true;
  }
  return false;
}
