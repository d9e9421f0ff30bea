// Watches what a game does once its ball has gone past the paddle.
import { FIELD_HEIGHT, type Shape } from '../../../marker/observations';
import { gap, spot } from '../../../marker/driver/geometry';
import { pattern } from '../../../marker/driver/Words';
import { CLICK, SPACE } from '../../../marker/driver/actions';
import { isAtWall } from '../steering/measure-control';
import type { TrackedGame } from '../steering/TrackedGame';
import { costALife } from '../tracking/lives-shown';
import { TRAIL } from '../tracking/BallSearch';
import type { Track } from '../tracking/Track';
import { abruptAfter, AT_ONCE, merged, newMessage, timed, withWords, type Since } from './endings';
import { LOSING } from '../words';
import type { Ending, Line } from '../sightings';

/** A ball that wraps round comes in above this height, and this near to its old course. */
const WRAP = { height: 20, units: 20 };
/** Seconds to wait: for any answer, for a late one, for words after a new ball, and for a ball after a key. */
const PATIENCE = { answer: 6, late: 10, words: 0.3, serve: 1.5 };
/** A game may let a lost ball fall this many times the field's height, if that takes no more seconds than these. */
const LONG_FALL = { fields: 25, seconds: 120 };
/** A paddle that is still alive moves within this many seconds. */
const PUSH_SECONDS = 0.5;
/** Any clock on the screen changes within this many seconds. */
const TICK_SECONDS = 1.1;
/** What looks like a ball for no more frames than this is a spark. */
const SPARK_FRAMES = 4;
/** What is no wider than this is a star or a spark, and too small to stand for a life. */
const STAR = 4;

/** How things stood as the ball came down. */
export interface Before extends Since {
  lives: number;
  scenery?: Scenery;
}

/** The words, and how many shapes there are besides the paddle and the ball: all, and the still ones. */
interface Scenery {
  lines: string[];
  all: number;
  still: number;
}

export function sceneryOf({ driver, paddle, balls, lastShapes }: TrackedGame): Scenery {
  const places = new Set(lastShapes.map(spot));
  const isActor = (shape: Shape): boolean =>
    Math.abs(shape.y - paddle.y) < paddle.h ||
    balls.flying.some((ball) => gap(ball.shape, shape) < TRAIL);
  const others = driver.field.shapes.filter((shape) => shape.w > STAR && !isActor(shape));
  const still = others.filter((shape) => places.has(spot(shape)));
  return { lines: driver.words, all: others.length, still: still.length };
}

/** Sparks change only the count of all shapes, and a shaken screen only that of the still ones. */
function differs(now: Scenery, before?: Scenery): boolean {
  if (!before) return true;
  // Lines that have only now come are weighed elsewhere, since they may come by themselves.
  const isRecounted = (line: string): boolean =>
    !before.lines.includes(line) && before.lines.some((old) => pattern(old) === pattern(line));
  if (now.lines.some(isRecounted)) return true;
  return now.all !== before.all && now.still !== before.still;
}

/** Whether a number has gone down, as a score does in a game that charges for a miss. */
function hasLostPoints(lines: string[], before?: Scenery): boolean {
  const numbersIn = (line: string): number[] => (line.match(/-?\d+/g) ?? []).map(Number);
  return lines.some((line) => {
    const old = before?.lines.find((each) => pattern(each) === pattern(line)) ?? line;
    return numbersIn(line).some((number, at) => number < numbersIn(old)[at]!);
  });
}

export async function paddleAnswers(game: TrackedGame): Promise<boolean> {
  const { paddle, steering, driver } = game;
  const start = paddle.x;
  const moved = (): boolean => Math.abs(paddle.x - start) > 1;
  for (const x of [driver.field.width, 0]) {
    await game.until(
      PUSH_SECONDS,
      () => (steering.toward(x), moved() || driver.incidents.reloaded),
    );
    steering.hold(0);
  }
  return moved();
}

/** The driver has counted frames for longer than the balls have been followed. */
const bornInFrame = ({ driver, balls }: TrackedGame, ball: Track): number =>
  driver.frames - (balls.frame - ball.bornAt);

/** A ball that is in play again, or waits to be served. */
function ballAfter(game: TrackedGame, lost: Track, before: Before): Track | undefined {
  const { balls, paddle } = game;
  const isNext = (ball: Track): boolean =>
    ball.bornAt > lost.bornAt &&
    balls.frame - ball.bornAt > SPARK_FRAMES &&
    bornInFrame(game, ball) >= before.frame &&
    balls.isFamiliar(ball) &&
    ball.shape.y < paddle.bottom;
  return (
    balls.all.find(isNext) ?? (!lost.missingFor && lost.shape.y < paddle.top ? lost : undefined)
  );
}

/** A game may also serve each new ball from one place at the top, such as a corner. */
function hasWrapped(lost: Track, { origin }: Track, framesBetween: number): boolean {
  const reach = WRAP.units + Math.abs(lost.vx) * framesBetween;
  return origin.y < WRAP.height && Math.abs(origin.x - lost.shape.x) <= reach;
}

const fallsOn = ({ driver }: TrackedGame, lost: Track): boolean =>
  lost.moving && lost.missingFor === 0 && driver.paintedAt === driver.frames;

/** Whether play has stopped, or only seems to have. A paddle may be stuck at a wall while the ball falls on. */
async function stopAfter(game: TrackedGame, lost: Track): Promise<'freeze' | 'change' | undefined> {
  const { driver, paddle } = game;
  if (!driver.plan.paddle?.control) return fallsOn(game, lost) ? undefined : 'freeze';
  if (await paddleAnswers(game)) return undefined;
  return isAtWall(paddle, driver.width) && fallsOn(game, lost) ? 'change' : 'freeze';
}

/** What the game has done about the miss by now, besides showing words. */
async function deedAfter(game: TrackedGame, lost: Track, before: Before): Promise<Ending> {
  const { driver } = game;
  const served = ballAfter(game, lost, before);
  if (costALife(driver, before.lives)) return { by: 'life' };
  // A paddle whose test for a touch has no lower bound turns a ball that is far below it.
  if (served === lost && lost.path.some(({ y }) => y - lost.shape.h / 2 > FIELD_HEIGHT))
    return { by: differs(sceneryOf(game), before.scenery) ? 'change' : 'climbs' };
  if (served) {
    const framesBetween = Math.max(0, bornInFrame(game, served) - before.frame);
    if (!hasWrapped(lost, served, framesBetween)) return { by: 'reset' };
    return { by: hasLostPoints(driver.words, before.scenery) ? 'change' : 'wrap' };
  }
  if (driver.crash) return { by: 'error', words: driver.crash };

  await driver.page.settle();
  // A line that goes on changing holds a clock, and says nothing of the miss.
  const now = sceneryOf(game);
  await game.until(TICK_SECONDS, () => false);
  now.lines = now.lines.filter((line) => driver.words.includes(line));
  const isChanged = differs(now, before.scenery);
  const stop = await stopAfter(game, lost);
  if (stop) return { by: stop };
  if (!fallsOn(game, lost) && lost.missingFor === 0) return { by: 'rests' };
  return { by: isChanged || game.hasNewScenery ? 'change' : 'nothing' };
}

/** How long to wait for a game that has done nothing so far. A slow ball needs longer to reach any depth. */
function lateSeconds({ balls, driver }: TrackedGame, lost: Track): number {
  const fallInASecond = (lost.lastFall * balls.frame) / driver.seconds;
  const seconds = (LONG_FALL.fields * FIELD_HEIGHT) / fallInASecond;
  return Math.max(PATIENCE.late, Math.min(LONG_FALL.seconds, seconds));
}

export async function afterLostBall(
  game: TrackedGame,
  lost: Track,
  before: Before,
): Promise<Ending> {
  const { driver } = game;
  const missedAt = driver.seconds;
  const abrupt = (): Ending | undefined => abruptAfter(game, before, missedAt);
  const newBall = (): Track | undefined => ballAfter(game, lost, before);
  const message = (): string | undefined => newMessage(driver, before);
  const linesSoFar = (): Line[] => merged(game.words.since(before.frame));

  const answer = (): unknown => abrupt() ?? newBall() ?? message();
  await game.until(AT_ONCE, answer);
  const costAtOnce = costALife(driver, before.lives);
  await game.until(missedAt + PATIENCE.answer - driver.seconds, answer);
  const saidAt = driver.seconds;
  // Most games stop as they show their message, and then there is no more to wait for.
  if (!abrupt() && !newBall() && message() && (await stopAfter(game, lost)) === 'freeze') {
    const by = costALife(driver, before.lives) ? 'life' : 'freeze';
    return abrupt() ?? timed(withWords(linesSoFar(), { by }), missedAt, saidAt);
  }
  await game.until(missedAt + PATIENCE.answer - driver.seconds, () => abrupt() ?? newBall());
  const answeredAt = driver.seconds;
  await game.until(PATIENCE.words, () => abrupt() ?? message() ?? game.isBallDue);
  if (abrupt()) return abrupt()!;
  const hasBall = !!newBall();
  const deed = await deedAfter(game, lost, before);
  const lines = linesSoFar();

  // A ball that only stuck at the paddle's end for a while was never lost.
  const wasStuck = newBall() === lost && lost.path.every(({ y }) => y <= game.paddle.y);
  if (deed.by === 'reset' && wasStuck) return withWords(lines, { by: 'change' });
  if (deed.by === 'reset') return timed(withWords(lines, deed), missedAt, answeredAt);
  if (deed.by === 'life' && costAtOnce)
    return timed(withWords(lines, deed), missedAt, missedAt, missedAt - AT_ONCE);
  // With no ball in sight, nothing shows at what moment a game stopped or took a life.
  if (deed.by === 'freeze' || deed.by === 'life')
    return abrupt() ?? timed(withWords(lines, deed), missedAt, driver.seconds, missedAt);

  // A game may let a lost ball fall a long way before it looks.
  const lateAnswer = (): unknown => abrupt() ?? newBall() ?? LOSING.test(message() ?? '');
  const isSilent = deed.by === 'nothing' && lines.length === 0;
  if (isSilent && (await game.until(lateSeconds(game, lost), lateAnswer))) return { by: 'change' };

  // The game may be waiting for the player to serve again. A key could wipe its message, though.
  const mayWait =
    ['nothing', 'change', 'rests'].includes(deed.by) && !hasBall && !fallsOn(game, lost);
  if (mayWait && LOSING.test(message() ?? '')) return withWords(lines, { by: 'change' });
  const launch = driver.plan.ball!.launch.at(-1) ?? SPACE;
  for (const action of mayWait ? [launch, { key: 'Enter' }, CLICK] : []) {
    await driver.perform(action);
    if (!(await game.until(PATIENCE.serve, newBall))) continue;
    const ending = withWords(lines, { by: 'reset' });
    return { ...timed(ending, missedAt, driver.seconds), awaitedServe: true };
  }
  return abrupt() ?? withWords(lines, deed);
}
