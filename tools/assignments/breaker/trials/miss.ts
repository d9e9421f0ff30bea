// Lets the ball fall past the paddle, and watches what that costs.
import { leastBy } from '../../../common/lists';
import { FIELD_HEIGHT } from '../../../marker/observations';
import { gap } from '../../../marker/driver/geometry';
import type { PageControl } from '../../../marker/driver/GamePage';
import { INVITING, OFF_PUTTING } from '../../../marker/driver/instructions';
import { dodge, hasRoomFor, standBeside, swipe } from '../steering/dodging';
import { deviceThatMoves, push } from '../steering/opening';
import { Pilot } from '../steering/Pilot';
import { TrackedGame } from '../steering/TrackedGame';
import { FLOOR_PROOFS, STEEP_RETURNS } from '../stretches';
import { costALife, livesShown } from '../tracking/lives-shown';
import { COSTLESS_MISSES, isLateBall } from '../causes';
import { afterLostBall, sceneryOf, type Before } from './lost-ball';
import { abruptAfter } from './endings';
import { type BreakoutDriver, type Ending } from '../sightings';

/** A ball that cannot be dodged within these is left to the next try, which gets as many more. */
const MOST_CONTACTS = 12;
const LONGEST_RALLY_SECONDS = 120;
/** A ball that turns further than this above the bottom was not turned by the floor. */
const ABOVE_FLOOR = 15;
/** A shield may take a few rebounds before it goes, and a game may have lives that it does not show. */
export const MOST_FREE_MISSES = 6;
/** Some games take a ball away as much as this above the paddle's line. */
const NEAR_PADDLE = 30;
/** The lives that a game shows are read once in so many frames. */
const RECOUNT_FRAMES = 24;
/** A paddle that has stood still is pushed again once in so many frames. */
const ASKING_FRAMES = 20;
/** A level has been won if it had no more bricks than this left, and then gains more than this. */
const FEW_BRICKS = 3;
/** Keys and buttons that steer in some games, and that earn no mark. */
const OTHER_KEYS = { left: [...'jzh4,'], right: [...'lxk6.'] };
const BESIDE_THE_FIELD = [-1 / 4, -3 / 4];
const SIDEWAYS = /left|right|[<>←→◀▶◄►]/i;

/** Whether a click, other keys, the mouse beside the field or the browser's own input move the paddle, or the page has controls that might. */
async function mayMoveOtherwise({ driver, paddle }: TrackedGame): Promise<boolean> {
  const isSteering = ({ kind, words }: PageControl): boolean =>
    kind === 'slider' ? !OFF_PUTTING.test(words) : kind === 'button' && SIDEWAYS.test(words);
  if (driver.page.controls().some(isSteering)) return true;
  const { x, y, h } = paddle;
  const isLeftOfMiddle = x < driver.width / 2;
  const keys = OTHER_KEYS[isLeftOfMiddle ? 'right' : 'left'];
  const across = { x: driver.width * (isLeftOfMiddle ? 0.8 : 0.2), y };
  await driver.page.useRealInput(across, isLeftOfMiddle ? 'ArrowRight' : 'ArrowLeft');
  for (const key of keys) driver.hands.press(key);
  await driver.perform({ click: across });
  for (const key of keys) driver.hands.release(key);
  await driver.frame();
  const hasMoved = (): boolean => Math.abs(paddle.x - x) > h / 2;
  // A game that forgets where its canvas stands in the window heeds the mouse only beside it.
  for (const share of BESIDE_THE_FIELD) {
    if (hasMoved()) break;
    driver.point({ x: driver.width * share, y });
    await driver.step(2);
  }
  return hasMoved();
}

/** Whether the paddle stays put under every key and the mouse, while a flying ball shows play is on. */
async function standsStill(game: TrackedGame): Promise<boolean> {
  const { driver, paddle, balls } = game;
  const [ball] = balls.flying;
  if (!paddle.isDrawn) return false;
  // A ball may fly behind a menu too.
  const done = [...driver.plan.ball!.launch, ...(driver.plan.paddle?.wayIn ?? [])];
  const clicked = done.flatMap((action) => ('click' in action ? action.click : []));
  if (driver.page.buttons().some((label) => INVITING.test(label) && !clicked.includes(label)))
    return false;
  if (await deviceThatMoves(driver, () => paddle)) return false;
  return balls.flying.includes(ball!) && !(await mayMoveOtherwise(game));
}

/** A game may free its paddle only after a countdown, or as the ball comes down. */
function askAgain({ driver, paddle }: TrackedGame): void {
  const way = paddle.x < driver.width / 2 ? 1 : -1;
  for (const device of ['arrows', 'letters', 'mouse'] as const) {
    // A key that is let go and pressed again moves a paddle that steps, too.
    push(driver, device, way)();
    push(driver, device, way);
  }
}

export async function missBall(driver: BreakoutDriver): Promise<void> {
  const game = new TrackedGame(driver);
  const { paddle, attempt, trial, missSide } = driver.plan;
  /** Where the paddle stands, for as long as nothing has moved it. */
  let stillAt: number | undefined;
  const askPaddle = (): void => {
    if (stillAt === undefined) return;
    if (Math.abs(game.paddle.x - stillAt) > game.paddle.w / 2) stillAt = undefined;
    else if (driver.frames % ASKING_FRAMES === 0) askAgain(game);
  };
  try {
    if (!(await game.serve(attempt > 0 ? game.anyPlace() : undefined))) return;
    if (paddle && !paddle.control && trial !== 'paddle' && (await standsStill(game)))
      stillAt = game.paddle.x;
    let ending = await loseBall(game, {
      onFrame: askPaddle,
      onSolidFloor: () => game.picture('loss'),
      returnsFirst: !!missSide,
    });
    for (let misses = 1; ending?.by === 'wrap' && misses < MOST_FREE_MISSES; misses++)
      ending = await loseBall(game, {});
    if (!ending) return;
    driver.report({ type: 'missed', ending });
    // The first miss has its picture, which a second replaces only if it shows a fault.
    if (!missSide || COSTLESS_MISSES[ending.by]) await game.picture('loss');
  } finally {
    if (stillAt !== undefined) driver.report({ type: 'stood-still' });
    game.reportAsides();
  }
}

interface Losing {
  returnsFirst?: boolean;
  onFrame?: () => void;
  onSolidFloor?: () => Promise<void>;
}

/** Keeps the paddle away from a flying ball, perhaps after one return. Gives nothing if the ball cannot be lost. */
export async function loseBall(
  game: TrackedGame,
  { returnsFirst, onFrame, onSolidFloor }: Losing,
): Promise<Ending | undefined> {
  const { driver } = game;
  const { paddle, attempt, trial, missSide } = driver.plan;
  const until = driver.seconds + LONGEST_RALLY_SECONDS;
  const before: Before = { frame: 0, dialogs: 0, lives: livesShown(driver) };
  const pilot = new Pilot(game);
  pilot.worth = () => -1;
  // A slanted return takes the ball off whole numbers, which a test for equality needs.
  if (missSide) pilot.wanted = () => STEEP_RETURNS;
  let [contacts, floors, untriedSide, bricksBefore] = [0, 0, 0, Infinity];
  let fewestLeft = game.bricks.solid.length || Infinity;
  while (contacts < MOST_CONTACTS * (1 + attempt) && driver.seconds < until) {
    const isTooSoon = (returnsFirst && contacts === 0) || (missSide && !hasRoomFor(game, missSide));
    if (paddle && isTooSoon) pilot.steer();
    else if (missSide) standBeside(game, missSide);
    else if (paddle && contacts === 0 && trial === 'paddle') swipe(game);
    else if (paddle) dodge(game, untriedSide);
    // A paddle that is not drawn may still be there: leave it for one return, then move it off.
    else if (contacts > 0) push(driver, 'arrows', attempt % 2 ? 1 : -1);
    const wasDeciding = game.isDeciding;
    if (!wasDeciding) onFrame?.();
    const lowest = leastBy(game.balls.flying, ({ shape }) => -shape.y);
    const isOnItsWayOut = wasDeciding || (!!lowest && game.isMissing(lowest));
    if (!isOnItsWayOut || before.frame === 0) {
      Object.assign(before, { frame: driver.frames, dialogs: driver.incidents.dialogs.length });
    }
    // A life that went while the ball was well in play is no cost of this miss.
    const isHigh =
      !wasDeciding && lowest?.stepped && lowest.shape.y < game.paddle.top - NEAR_PADDLE;
    if (isHigh && driver.frames % RECOUNT_FRAMES === 0) {
      const left = game.bricks.solid.length;
      fewestLeft = Math.min(fewestLeft, left);
      const wasWon = fewestLeft <= FEW_BRICKS && left > fewestLeft + FEW_BRICKS;
      // A count of misses is spoilt by one that was not seen, and by a win that may give the lives back.
      if (trial === 'script' && (wasWon || costALife(driver, before.lives))) return undefined;
      before.lives = livesShown(driver);
    }
    driver.page.keepPixels(driver.plan.pictures && (isOnItsWayOut || !lowest));
    await game.frame();
    if (game.isDeciding && !wasDeciding) {
      before.lives = Math.max(before.lives, livesShown(driver));
      before.scenery = sceneryOf(game);
      bricksBefore = game.level.left.length;
    }

    for (const { outcome, glued, offset, lowest: turnedAt } of game.settled) {
      contacts++;
      // Such a ball may never come down.
      if (outcome === 'flat' || (glued && outcome !== 'returned')) return undefined;
      if (outcome !== 'floor') continue;
      if (!paddle && turnedAt < FIELD_HEIGHT - ABOVE_FLOOR) {
        driver.report({ type: 'unseen-return' });
        continue;
      }
      if (floors++ === 0) await onSolidFloor?.();
      // What seems a floor may be a paddle that reaches to one wall.
      if (floors >= FLOOR_PROOFS) untriedSide = -Math.sign(offset);
      // A game that counts lives gets to run out of them.
      const hasLaidAgain = game.level.left.length > bricksBefore;
      if (hasLaidAgain || costALife(driver, before.lives)) driver.report({ type: 'floor-costs' });
      else if (floors >= MOST_FREE_MISSES) return undefined;
    }

    if (game.leaptAt === driver.frames) return undefined;
    const { ended } = game;
    const abrupt = abruptAfter(game, before, driver.seconds);
    if (lowest && game.isMissing(lowest) && (ended || abrupt)) {
      // A ball whose velocity has become NaN vanishes at the paddle, and was never missed.
      const mayBeReturned = gap(lowest.shape, game.paddle) < lowest.speed;
      const ending = abrupt ?? (await afterLostBall(game, lowest, before));
      // Where extra balls have come, one that is not followed may play on and bring another.
      const mayBeExtra = isLateBall(ending) && !ending.awaitedServe;
      if (mayBeExtra && game.calm.sighting.newBalls.length > 0) return undefined;
      return ending.by === 'nothing' && mayBeReturned ? undefined : ending;
    }
    const hasEscaped = ended && (await game.noteEscape(ended));
    // A ball that ended near the paddle may have been lost, and a count of misses must not lack one.
    if (trial === 'script' && ended && ended.shape.y > game.paddle.top - NEAR_PADDLE) {
      const ending = await afterLostBall(game, ended, before);
      return costALife(driver, before.lives) ? ending : undefined;
    }
    if (hasEscaped || (ended && !(await game.serve()))) break;
  }
  return undefined;
}
