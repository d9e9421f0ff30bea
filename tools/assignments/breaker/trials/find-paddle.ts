// The first trial: gets past any title screen, and finds the paddle as the thing that answers.
import { leastBy } from '../../../common/lists';
import { FIELD_HEIGHT, type Action, type Shape } from '../../../marker/observations';
import { CLICK } from '../../../marker/driver/actions';
import { INVITING } from '../../../marker/driver/instructions';
import { BallSearch } from '../tracking/BallSearch';
import type { Track } from '../tracking/Track';
import { SHAKE } from '../bricks/pairing';
import { alike, apart, covers, sum } from '../../../marker/driver/geometry';
import { chances, comeToRest, deviceThatMoves, probe } from '../steering/opening';
import {
  LEAST_MOVE,
  measureKeys,
  measurePointer,
  roughControl,
  type Answer,
} from '../steering/measure-control';
import { body, TrackedPaddle, paddleLike, withParts } from '../tracking/TrackedPaddle';
import { PADDLE_ZONE, reportScene } from './scene';
import { BRIEF_PADDLE, isPointer, type Control, type BreakoutDriver } from '../sightings';

/** A paddle stays in its row to within this many units, and keeps its size to within this share. */
const SAME = { row: 2, size: 0.1 };
/** A thing with more likes than this, itself included, is a tile. One narrower than this is no paddle. */
const MOST_TWINS = 2;
const NARROWEST = 20;
/** More things of one look than this, low on the field, are a backdrop, even if they move. */
const MOST_PADDLES = 12;
/** Among more alike things than this in one row, some would seem to answer the keys by chance. */
const CROWD = 60;
/** A screen with no more shapes than this is likelier a title than a game. */
const TITLE_SHAPES = 3;
/** A later thing must look this much more like a paddle to take an earlier one's place. */
const CLEARLY_LIKER = 0.5;
/** An upright paddle is this much taller than wide. It takes, and keeps within, these shares of the field. */
const UPRIGHT = { aspect: 3, tallest: 0.6, inset: 0.15 };

/** How far a shape goes along its row from each look to the next. NaN where it is not drawn. */
function movesOf(shape: Shape, looks: Shape[][]): number[] {
  const inRow = (other: Shape): boolean =>
    alike(other, shape, SAME.size) && Math.abs(other.y - shape.y) < SAME.row;
  // A twin that is there in every look, such as the icon of a life or a second paddle, is not
  // this shape moving, even if they start in one place.
  const rows = looks.map((look) => look.filter(inRow));
  if (rows[0]!.length > CROWD) return rows.slice(1).map(() => NaN);
  const at = (row: Shape[], x: number): Shape[] => row.filter((each) => each.x === x);
  const fixedAt = (x: number): number => Math.min(...rows.map((row) => at(row, x).length));
  const isStill = fixedAt(shape.x) === at(rows[0]!, shape.x).length;
  if (isStill) return rows.slice(1).map(() => 0);
  let { x, y } = shape;
  return rows.slice(1).map((all) => {
    const row = all.filter((other) => at(all, other.x).indexOf(other) >= fixedAt(other.x));
    const next = leastBy(row, (other) => Math.abs(other.x - x));
    const move = next ? next.x - x : NaN;
    const isShaken = !!next && next.y !== y && Math.abs(move) < SHAKE / 2;
    ({ x, y } = next ?? { x, y });
    return Math.abs(move) < LEAST_MOVE || isShaken ? 0 : move;
  });
}

const isMovedCopy = (other: Shape, shape: Shape): boolean =>
  other.paint === shape.paint && other.x !== shape.x && alike(other, shape, SAME.size);

function answerIn(looks: Shape[][], fieldWidth: number): Answer | undefined {
  const low = paddleLike(looks[0]!, fieldWidth);
  const isBackdrop = (shape: Shape): boolean =>
    apart(low.filter((other) => other.paint === shape.paint && alike(other, shape))).length >
    MOST_PADDLES;
  const answers = low.flatMap((shape) => {
    const [idle, first, left, second] = movesOf(shape, looks) as [number, number, number, number];
    if (idle !== 0 || Number.isNaN(first + left + second) || !(first || left || second)) return [];
    const moves = [first, left, second].map(Math.abs);
    return [{ shape, left: Math.sign(left), right: Math.sign(first || second), moves }];
  });
  const bothWays = answers.filter(({ left, right }) => left * right < 0);
  // A backdrop may drift with the paddle or against it, but it does not go as far.
  const furthest = Math.max(...bothWays.map(({ moves }) => sum(moves)));
  const far = bothWays.filter(({ moves }) => sum(moves) > furthest / 2);
  // A slow cloud goes one way too, but it does not wait for the key.
  const waited = (shape: Shape): boolean =>
    looks[1]!.some((other) => other.x === shape.x && other.y === shape.y);
  const likely =
    far.length > 0 ? far : answers.filter(({ shape }) => waited(shape) && !isBackdrop(shape));
  // Of two paddles that start in one place, only one is of a paint that is later seen elsewhere.
  const hasMoved = ({ shape }: Answer): boolean =>
    looks.some((look) => look.some((other) => isMovedCopy(other, shape)));
  const moved = likely.filter(hasMoved);
  const chosen = body((moved.length > 0 ? moved : likely).map(({ shape }) => shape));
  return likely.find(({ shape }) => shape === chosen);
}

function answersHighUp(looks: Shape[][], fieldWidth: number): boolean {
  const flipped = looks.map((look) =>
    look.map((shape) => ({ ...shape, y: FIELD_HEIGHT - shape.y })),
  );
  const answer = answerIn(flipped, fieldWidth);
  return !!answer && answer.left < 0 && answer.right > 0;
}

/** A lone upright bar near a side, which may be the paddle of a game that is played sideways. */
function hasUprightBar(shapes: Shape[], fieldWidth: number): boolean {
  const isBar = ({ x, w, h }: Shape): boolean =>
    h >= Math.max(NARROWEST, UPRIGHT.aspect * w) &&
    h <= UPRIGHT.tallest * FIELD_HEIGHT &&
    Math.min(x, fieldWidth - x) <= UPRIGHT.inset * fieldWidth;
  const bars = apart(shapes.filter(isBar));
  return bars.length > 0 && bars.length <= MOST_TWINS;
}

/** What only stood beside it, such as a second paddle, is left behind as it moves. */
function hasParts(shape: Shape, looks: Shape[][]): boolean {
  const { w } = withParts(shape, looks[0]!);
  const isWhole = (look: Shape[]): boolean =>
    look.some((each) => alike(each, shape, SAME.size) && Math.abs(withParts(each, look).w - w) < 1);
  return w > shape.w + 1 && looks.every(isWhole);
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

/** Whether anything asks to be pressed or clicked. The page's own words may stand there for good. */
function invites({ page, field, words }: BreakoutDriver, wayIn: Action[]): boolean {
  const lines = wayIn.length > 0 ? field.captions.map((caption) => caption.words) : words;
  const labels = [...page.buttons(), ...lines];
  return labels.some((label) => INVITING.test(label) || /press|click|tap/i.test(label));
}

/** Reports what moves the paddle of a game in play. Says whether that rules the arrows out. */
async function tryEachDevice(
  driver: BreakoutDriver,
  still: Shape,
  flies: () => boolean,
): Promise<boolean> {
  const paddle = new TrackedPaddle(still, false);
  const paddleNow = (): TrackedPaddle => (paddle.update(driver.shapes), paddle);
  let device = await deviceThatMoves(driver, paddleNow);
  // Some games heed the mouse only once they have been clicked.
  const after = device ? undefined : CLICK;
  if (after) {
    await driver.perform(after);
    device = await deviceThatMoves(driver, paddleNow);
  }
  if (device === 'arrows') return false;
  if (device || flies()) driver.report({ type: 'moved-by', device, after });
  return true;
}

/** Says whether it found a paddle that answers. */
export async function findPaddle(driver: BreakoutDriver): Promise<boolean> {
  const device = driver.plan.device!;
  const { field } = driver;
  const wayIn: Action[] = [];
  const report = (shape: Shape, looks: Shape[][], probes: number, control?: Control): void => {
    const parts = hasParts(shape, looks);
    driver.plan.paddle = { type: 'paddle', shape, parts, control, probes, wayIn: [...wayIn] };
    driver.report(driver.plan.paddle);
  };

  let probes = 0;
  let best = 0;
  let doubted: { at: number; isWhole: boolean } | undefined;
  /** What has been seen to move with no push, as a paddle that plays by itself does. */
  let drifter: Shape | undefined;
  const search = new BallSearch();
  let ball: Track | undefined;
  for (const way = chances(driver, device, wayIn); !(await way.next()).done; probes++) {
    const still = leastBy(
      paddleLike(field.shapes, field.width),
      (shape) => -likeness(shape, driver),
    );
    if (device === 'arrows' && still && likeness(still, driver) > best + CLEARLY_LIKER) {
      best = likeness(still, driver);
      report(still, [field.shapes], probes);
    }

    // Only the first screen is photographed before a paddle has answered.
    driver.page.keepPixels(probes === 0);
    const flewBefore = ball;
    const looks = await probe(driver, device);
    const answer = answerIn(looks, field.width);
    // The first screen stands in for the game, in case no game is ever seen.
    if (!answer && probes === 0 && device === 'arrows') await reportScene(driver);
    if (!answer && answersHighUp(looks, field.width)) driver.report({ type: 'high-paddle' });
    if (!answer && hasUprightBar(field.shapes, field.width)) driver.report({ type: 'side-bar' });
    if (!answer && device === 'arrows') {
      driver.onFrame = () => (ball = search.update(field.shapes, driver.plan.paddle?.shape));
      // With a ball in flight there is no menu to get past, and nothing to wait for.
      const flies = (): boolean => !!ball && ball === flewBefore;
      const isInPlay = still && likeness(still, driver) > 0 && flies() && !invites(driver, wayIn);
      if (isInPlay && (await tryEachDevice(driver, still, flies))) return false;
    }
    if (still && movesOf(still, looks)[0]) drifter = still;
    if (!answer) continue;
    driver.onFrame = undefined;
    driver.page.keepPixels(true);
    const { shape, left, right } = answer;
    const unmeasured = roughControl(device, answer);
    // Any other answer may be a game that started or reset during the probe, so it must happen again.
    const isWhole = left < 0 && right > 0;
    const mayDrift = !!drifter && alike(drifter, shape, SAME.size);
    const isPlain = isWhole && !mayDrift;
    const isRepeat = doubted?.at === probes - 1 && (!isWhole || doubted.isWhole);
    // A paddle that drifts, or creeps toward the mouse, may go one way for a whole probe.
    const isProven = isPlain || (isRepeat && (isWhole || !(mayDrift || isPointer(device))));
    if (!isProven) {
      doubted = { at: probes, isWhole };
      report(shape, looks, probes, { ...unmeasured, doubtful: true });
      if (isRepeat && !mayDrift) return false;
      // A paddle that is still gliding from this probe's keys would seem to drift in the next.
      if (!mayDrift && !isPointer(device)) await comeToRest(driver);
      continue;
    }
    // Said at once, in case the game ends while its speed is measured.
    const ready = isPlain ? probes : probes - 1;
    report(shape, looks, ready, unmeasured);
    const paddle = new TrackedPaddle(shape, false);
    const control = isPointer(device)
      ? { ...unmeasured, pointer: await measurePointer(driver, device, paddle) }
      : await measureKeys(driver, device, paddle, answer);
    report(shape, looks, ready, control);
    // This load goes on from where the paddle now is, which tells it from a second one.
    driver.plan.paddle = { ...driver.plan.paddle!, shape: { ...shape, x: paddle.x } };
    return true;
  }
  return false;
}
