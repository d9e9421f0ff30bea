// Drives the paddle sideways into a ball that has all but passed it.
import { leastBy } from '../../../common/lists';
import { gap } from '../../../marker/driver/geometry';
import { Pilot } from '../../breaker/steering/Pilot';
import type { TrackedGame } from '../../breaker/steering/TrackedGame';
import type { Track } from '../../breaker/tracking/Track';

/** The paddle waits this far from the ball's side, and touches it within this distance. */
const CLEARANCE = 1.5;
const TOUCH = 0.5;
/** It stays with the ball for this many seconds. */
const STAY_SECONDS = 1.5;
/** A ball that turns this often inside the paddle is glued to it. */
const GLUED_TURNS = 3;
const LONGEST_WAIT_SECONDS = 60;

/** `missed` is a paddle that never got to the ball, which shows nothing. */
export type Swipe = 'glued' | 'free' | 'missed';

const bottomOf = ({ shape }: Track): number => shape.y + shape.h / 2;

/** Stands beside the place where the ball will be once it has sunk by `depth`. Says whether it can. */
function waitBeside(game: TrackedGame, ball: Track, depth: number): boolean {
  const { paddle, steering, driver } = game;
  const arrival = game
    .forecast(paddle.top + depth - ball.shape.h / 2)
    .fly(ball.shape, ball.vx, ball.vy);
  if (arrival.hits.length > 0 || ball.vy <= 0) return false;
  // The ball must not clip the paddle's corner on its way down, or in the step after it is due.
  const drift = ball.vx * Math.min(arrival.steps, depth / ball.vy + 1);
  const ends = [arrival.x - drift, arrival.x + ball.vx];
  const clear = (paddle.w + ball.shape.w) / 2 + CLEARANCE;
  const places = steering
    .stops(0, driver.width)
    .filter((stop) => stop < Math.min(...ends) - clear || stop > Math.max(...ends) + clear);
  // On the side that the ball flies toward, its own speed helps a slow paddle.
  const place = leastBy(places, (stop) => Math.abs(stop - arrival.x - Math.sign(ball.vx)));
  steering.toward(place ?? paddle.x);
  return true;
}

/** Follows the ball with the paddle for as long as the two are level. */
async function pushInto(game: TrackedGame, ball: Track): Promise<Swipe> {
  const { paddle, steering, balls, driver } = game;
  const isLevel = (): boolean =>
    ball.missingFor === 0 &&
    bottomOf(ball) > paddle.top + TOUCH &&
    ball.shape.y - ball.shape.h / 2 < paddle.bottom;
  let [turns, hasTouched, awayFor] = [0, false, 0];
  const end = driver.seconds + STAY_SECONDS;
  // A glued ball may show just above the paddle in every other frame.
  while (awayFor < GLUED_TURNS && turns < GLUED_TURNS) {
    if (driver.seconds > end)
      return hasTouched && gap(ball.shape, paddle) < 0 && balls.flying.includes(ball)
        ? 'glued'
        : 'missed';
    steering.toward(ball.shape.x + ball.dx);
    await game.frame();
    if (ball.stepped && ball.turnedY) turns++;
    if (ball.stepped || ball.missingFor > 0) awayFor = isLevel() ? 0 : awayFor + 1;
    const isOver = Math.abs(ball.shape.x - paddle.x) < paddle.w / 2;
    hasTouched ||=
      (isLevel() ? gap(ball.shape, paddle) < TOUCH : isOver && turns > 0) ||
      (isOver && ball.missingFor > 0);
  }
  if (!hasTouched) return 'missed';
  return turns >= GLUED_TURNS ? 'glued' : 'free';
}

/** Waits for the flying ball to sink by `depth` below the paddle's top, and drives the paddle into it. */
export async function swipe(game: TrackedGame, depth: number): Promise<Swipe> {
  const { driver, balls, paddle } = game;
  const pilot = new Pilot(game);
  const end = driver.seconds + LONGEST_WAIT_SECONDS;
  for (let ball = balls.flying[0]; ball && driver.seconds < end; ball = balls.flying[0]) {
    const isDue =
      ball.dy > 0 &&
      bottomOf(ball) > paddle.top + depth &&
      ball.shape.y < paddle.bottom + ball.shape.h / 2;
    if (isDue && ball.missingFor === 0 && gap(ball.shape, paddle) > 0) return pushInto(game, ball);
    if (!waitBeside(game, ball, depth)) pilot.steer();
    driver.page.keepPixels(driver.plan.pictures && game.isDeciding);
    await game.frame();
  }
  return 'missed';
}
