// Watches what a game does once its ball has gone past the paddle.
import { FIELD_HEIGHT, type Shape } from '../../../marker/observations';
import { gap, spot } from '../../../marker/driver/geometry';
import { SPACE } from '../../../marker/driver/actions';
import type { TrackedGame } from '../steering/TrackedGame';
import { TRAIL } from '../tracking/BallSearch';
import type { Track } from '../tracking/Track';
import { abruptEnding, newMessage, type Since } from './endings';
import type { Ending, BreakoutDriver } from '../sightings';

/** No game serves from higher up than this. */
const WRAP_HEIGHT = 20;
/** A greater number beside the word for lives is something else, such as a score. */
const MOST_LIVES = 10;
/** Seconds to wait: for any answer, for words after a new ball, and for a ball after a key. */
const PATIENCE = { answer: 6, words: 0.3, serve: 1.5 };
/** A paddle that is still alive moves within this many seconds. */
const PUSH_SECONDS = 0.5;
/** Any clock on the screen changes within this many seconds. */
const TICK_SECONDS = 1.1;
/** What looks like a ball for no more frames than this is a spark. */
const SPARK_FRAMES = 4;
/** What is no wider than this is a star or a spark, and too small to stand for a life. */
const STAR = 4;

/** The numbers beside a word for lives, and the count of whatever else might stand for them. */
export function livesShown({ page, field }: BreakoutDriver): number {
  const text = [...field.captions.map(({ words }) => words), ...page.readPage()].join('\n');
  const count = /(?:li[fv]es?|balls?|turns?|tries|[♥❤])\W{0,4}(?:left|remaining)?\W{0,4}?(-?\d+)/i;
  const hearts = text.match(/[♥❤●]/g)?.length ?? 0;
  return hearts + Number((count.exec(text) ?? /(\d+) (?:li[fv]es?|balls?)/i.exec(text))?.[1] ?? 0);
}

export const costALife = (driver: BreakoutDriver, lives: number): boolean =>
  lives <= MOST_LIVES && livesShown(driver) < lives;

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
  if (!before || now.lines.some((line) => !before.lines.includes(line))) return true;
  return now.all !== before.all && now.still !== before.still;
}

async function paddleAnswers(game: TrackedGame): Promise<boolean> {
  const { paddle, steering, driver } = game;
  const start = paddle.x;
  const moved = (): boolean => Math.abs(paddle.x - start) > 1;
  for (const x of [driver.field.width, 0]) {
    await game.until(PUSH_SECONDS, () => (steering.toward(x), moved()));
    steering.hold(0);
  }
  return moved();
}

export async function afterLostBall(
  game: TrackedGame,
  lost: Track,
  before: Before,
): Promise<Ending> {
  const { driver, balls } = game;
  const newBall = (): Track | undefined =>
    balls.all.find(
      (ball) =>
        ball.bornAt > lost.bornAt &&
        balls.frame - ball.bornAt > SPARK_FRAMES &&
        driver.frames - (balls.frame - ball.bornAt) >= before.frame &&
        balls.isFamiliar(ball) &&
        ball.shape.y < game.paddle.bottom,
    ) ?? (!lost.missingFor && lost.shape.y < game.paddle.top ? lost : undefined);
  const plain = (): Ending | undefined =>
    abruptEnding(driver, before) ?? newMessage(driver, before);

  await game.until(PATIENCE.answer, () => plain() ?? newBall());
  const served = newBall();
  if (served) await game.until(PATIENCE.words, plain);
  const ending = plain();
  if (ending) return ending;
  if (costALife(driver, before.lives)) return { by: 'life' };
  // A paddle whose test for a touch has no lower bound turns a ball that is far below it.
  if (served === lost && lost.path.some(({ y }) => y - lost.shape.h / 2 > FIELD_HEIGHT))
    return { by: differs(sceneryOf(game), before.scenery) ? 'change' : 'climbs' };
  if (served) return { by: served.origin.y < WRAP_HEIGHT ? 'wrap' : 'reset' };
  if (driver.crash) return { by: 'error', words: driver.crash };

  // A line that goes on changing holds a clock, and says nothing of the miss.
  const now = sceneryOf(game);
  await game.until(TICK_SECONDS, () => false);
  now.lines = now.lines.filter((line) => driver.words.includes(line));
  const isChanged = differs(now, before.scenery);
  const fallsOn = lost.moving && lost.missingFor === 0 && driver.paintedAt === driver.frames;
  const canMove = driver.plan.paddle?.control;
  if (canMove ? !(await paddleAnswers(game)) : !fallsOn) return plain() ?? { by: 'freeze' };
  // The game may be waiting for the player to serve again.
  const launch = driver.plan.ball!.launch.at(-1) ?? SPACE;
  for (const action of fallsOn ? [] : [launch, { key: 'Enter' }, { click: '' }]) {
    await driver.perform(action, () => game.frame());
    if (await game.until(PATIENCE.serve, newBall)) return { by: 'reset' };
  }
  if (!fallsOn && lost.missingFor === 0) return { by: 'rests' };
  return { by: isChanged ? 'change' : 'nothing' };
}
