// Ways of not returning a ball properly.
import { leastBy } from '../../../common/lists';
import type { Bounds } from '../../../marker/observations';
import type { Track } from '../tracking/Track';
import type { TrackedGame } from './TrackedGame';
import { SAME_PLACE } from './Steering';

/** Room enough for a forecast that is somewhat off, for any fair touch, and for the ball only just to pass. */
const CLEARANCE = { dodge: 60, beside: 30, swipe: 0.5 };
/** Of two places as near to the ball, the one nearer the paddle is better. */
const WALKING_COST = 1 / 4;

/** How far from a ball's landing the paddle's centre must be, to leave some `clearance`. */
const clearOf = (paddle: Bounds, { shape, vx }: Track, clearance: number): number =>
  (paddle.w + shape.w) / 2 + clearance + Math.abs(vx);

/**
 * Steers to the nearest place that is at least `clearance` clear of where the ball will land.
 * If there is room, the ball then falls on that `side` of the paddle: -1 is its left.
 */
function standAside(
  game: TrackedGame,
  clearance: number,
  nearest: 'paddle' | 'ball',
  side = 0,
): void {
  const { balls, steering, paddle, driver } = game;
  const ball = leastBy(balls.flying, ({ shape }) => -shape.y);
  if (!ball) return steering.toward(paddle.x);
  const { x } = game.forecast().fly(ball.shape, ball.vx, ball.vy);
  const clear = clearOf(paddle, ball, clearance);
  // A flat ball skims along the paddle's row, and would meet a paddle that stood ahead of it.
  const skim = (ball.vx / Math.max(1, Math.abs(ball.vy))) * (paddle.h + ball.shape.h);
  const isClear = (stop: number): boolean =>
    Math.abs(stop - x) > clear && (nearest === 'ball' || Math.abs(stop - x - skim) > clear);
  const places = steering.stops(0, driver.field.width).filter(isClear);
  const cost = (stop: number): number =>
    nearest === 'paddle'
      ? Math.abs(stop - paddle.x)
      : Math.abs(stop - x) + Math.abs(stop - paddle.x) * WALKING_COST + (stop > x ? paddle.w : 0);
  const onSide = places.filter((stop) => (x - stop) * side > 0);
  steering.toward(leastBy(onSide.length > 0 ? onSide : places, cost) ?? paddle.x);
}

/** Keeps the paddle well out of the ball's way. Call once a frame. */
export function dodge(game: TrackedGame, side = 0): void {
  if (game.isDeciding) game.steering.toward(game.paddle.x);
  else standAside(game, CLEARANCE.dodge, 'paddle', side);
}

/** Whether the paddle can stand clear of where the ball will land, so that it falls on one side. */
export function hasRoomFor(game: TrackedGame, side: number): boolean {
  const { balls, paddle, driver } = game;
  const ball = leastBy(balls.flying, ({ shape }) => -shape.y);
  if (!ball || game.isDeciding || game.isMissing(ball)) return true;
  const { x } = game.forecast().fly(ball.shape, ball.vx, ball.vy);
  const room = side > 0 ? x : driver.field.width - x;
  return room > paddle.w / 2 + clearOf(paddle, ball, CLEARANCE.beside);
}

/** Lets the ball fall close by one side of the paddle. Call once a frame. */
export function standBeside(game: TrackedGame, side: number): void {
  if (game.isDeciding) game.steering.toward(game.paddle.x);
  else standAside(game, CLEARANCE.beside, 'ball', side);
}

/**
 * Slides the paddle into the ball from the side, which is what glues a ball to it. It comes from
 * the left if it can, and so tries its right tip as well.
 */
export function swipe(game: TrackedGame): void {
  const { balls, paddle, steering } = game;
  // Deeper than one step, so that a ball which is only turned round is still inside next frame.
  const level = balls.flying.find(
    ({ shape, lastFall }) => shape.y + shape.h / 2 - lastFall > paddle.top + SAME_PLACE,
  );
  if (game.isDeciding) steering.toward(level?.shape.x ?? paddle.x);
  else standAside(game, CLEARANCE.swipe, 'ball');
}
