// The first trial: gets past any title screen, and finds the paddle as the thing that answers.
import { leastBy } from '../../../../sketch/arcade/rules/lists';
import { DEVICES, FIELD_HEIGHT, type Control, type Device, type Shape } from '../../observations';
import { alike, covers, sum } from '../geometry';
import { chances, probe, push } from '../play/opening';
import type { Visit } from '../Visit';
import { body, SeenPaddle, paddleLike, withParts } from '../see/SeenPaddle';
import { reportScene } from './scene';

const LEAST_MOVE = 0.4;
const HOLD_FRAMES = 14;

interface Answer {
  shape: Shape;
  left: number;
  right: number;
}

/** How far a shape goes along its row from each look to the next. NaN where it is not drawn. */
function movesOf(shape: Shape, looks: Shape[][]): number[] {
  const inRow = (other: Shape): boolean =>
    alike(other, shape, 0.1) && Math.abs(other.y - shape.y) < 2;
  // A twin that is there in every look, such as the icon of a life, is not this shape moving.
  const isFixed = (other: Shape): boolean =>
    looks.every((look) => look.some((each) => each.x === other.x && inRow(each)));
  const isTwin = (other: Shape): boolean => other.x !== shape.x && isFixed(other);
  let { x } = shape;
  return looks.slice(1).map((look) => {
    const row = look.filter((other) => inRow(other) && !isTwin(other));
    const next = leastBy(row, (other) => Math.abs(other.x - x));
    const move = next ? next.x - x : NaN;
    x = next?.x ?? x;
    return Math.abs(move) < LEAST_MOVE ? 0 : move;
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
async function measure(visit: Visit, device: Device, answer: Answer): Promise<Control> {
  const { left, right } = answer;
  const paddle = new SeenPaddle(answer.shape, false);
  const watch = async (frames: number): Promise<number[]> => {
    const steps: number[] = [];
    while (steps.length < frames) {
      await visit.frame();
      paddle.update(visit.field.shapes);
      steps.push(Math.abs(paddle.vx));
    }
    return steps;
  };

  await watch(2);
  const inward = Math.sign(visit.field.width / 2 - paddle.x) || 1;
  const stop = push(visit, device, left === inward || right === 0 ? -1 : 1);
  const held = await watch(HOLD_FRAMES);
  stop();
  const after = await watch(HOLD_FRAMES);

  const speed = sum(held.slice(-6)) / 6;
  const atWall = Math.abs(paddle.x - visit.field.width / 2) > visit.field.width / 2 - paddle.w;
  const moving = held.filter((step) => step > 0.01);
  if (speed < Math.max(...held) / 4 && (!atWall || moving.length === 1)) {
    return { device, left, right, taps: true, speed: sum(held), coast: moving.length - 1 };
  }
  const neverStops = after.at(-1)! > speed * 0.9;
  const coast = neverStops ? 0 : sum(after);
  return {
    device,
    left,
    right,
    taps: false,
    speed: (atWall ? Math.max(...held) : speed) || 5,
    coast,
  };
}

/** How much a shape that does not move looks like a paddle all the same. */
function likeness(shape: Shape, { field }: Visit): number {
  const { w, h } = withParts(shape, field.shapes);
  const isButton = field.captions.some((caption) => covers(shape, caption));
  const twins = field.shapes.filter((other) => alike(other, shape)).length;
  if (isButton || twins > 2 || shape.y < FIELD_HEIGHT * 0.7 || w < 2 * h || w < 20) return 0;
  const offCentre = Math.abs(shape.x / field.width - 0.5);
  return 2 - 2 * offCentre + Math.min(1, (w * h) / 400) + (field.shapes.length > 3 ? 1 : 0);
}

/** Says whether it found a paddle that answers. */
export async function findPaddle(visit: Visit): Promise<boolean> {
  const device = DEVICES[visit.plan.attempt]!;
  const { field } = visit;
  const report = (shape: Shape, shapes: Shape[], probes: number, control?: Control): void => {
    const parts = withParts(shape, shapes).w > shape.w + 1;
    visit.report({ type: 'paddle', shape, parts, control, probes });
  };

  let probes = 0;
  let best = 0;
  let oneWayAt: number | undefined;
  for (const way = chances(visit, device); !(await way.next()).done; probes++) {
    const still = leastBy(
      paddleLike(field.shapes, field.width),
      (shape) => -likeness(shape, visit),
    );
    if (device === 'arrows' && still && likeness(still, visit) > best + 0.5) {
      best = likeness(still, visit);
      report(still, field.shapes, probes);
    }

    const looks = await probe(visit, device);
    const answer = answerIn(looks, field.width);
    // The first screen stands in for the game, in case no game is ever seen.
    if (!answer && probes === 0 && device === 'arrows') await reportScene(visit);
    if (!answer) continue;
    const { shape, left, right } = answer;
    const unmeasured = { device, left, right, taps: false, speed: 5, coast: 0 };
    // One way only may be a game that started or reset during the probe, so it must happen again.
    const isWhole = left * right < 0;
    if (!isWhole && oneWayAt !== probes - 1) {
      oneWayAt = probes;
      report(shape, looks[0]!, probes, { ...unmeasured, doubtful: true });
      continue;
    }
    // Said at once, in case the game ends while its speed is measured.
    const ready = isWhole ? probes : probes - 1;
    report(shape, looks[0]!, ready, unmeasured);
    report(shape, looks[0]!, ready, await measure(visit, device, answer));

    return true;
  }
  return false;
}
