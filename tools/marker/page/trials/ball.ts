// The second trial: finds out what launches the ball, and what the ball looks like.
import type { Action } from '../../observations';
import { distance } from '../geometry';
import { likelyActions, perform, SPACE } from '../play/actions';

import type { Visit } from '../Visit';
import { BallSearch, couldBeBall } from '../watch/Balls';
import type { Track } from '../watch/Tracker';
import { reportScene } from './scene';

/** Long enough to sit out a countdown. */
const SECONDS_PER_ACTION = 4;
const MOST_ACTIONS = 12;
const TIMED_FRAMES = 6;

/** How much faster the ball flies on a display that refreshes twice as often. */
async function refreshRatio(
  visit: Visit,
  ball: Track,
  frame: () => Promise<void>,
): Promise<number> {
  const pace = async (): Promise<number> => {
    let travelled = 0;
    const start = visit.seconds;
    for (let count = 0; count < TIMED_FRAMES; count++) {
      const from = ball.shape;
      await frame();
      travelled += distance(from, ball.shape);
    }
    return travelled / (visit.seconds - start);
  };
  const usual = await pace();
  visit.clock.refreshInterval /= 2;
  await frame();
  const quick = await pace();
  visit.clock.refreshInterval *= 2;
  return quick / usual;
}

/** Says whether it found the ball. */
export async function findBall(visit: Visit): Promise<boolean> {
  const { stage, plan } = visit;

  const search = new BallSearch();
  const launch: Action[] = [];
  const counts = new Set<number>();
  let ball: Track | undefined;
  let ballDrawn = false;
  const frame = async (): Promise<void> => {
    await visit.frame();
    const found = search.update(stage.shapes, plan.paddle?.shape);
    ball ??= found;
    ballDrawn ||= stage.shapes.some(couldBeBall);
    counts.add(stage.shapes.length);
  };

  try {
    while (launch.length <= MOST_ACTIONS) {
      const until = visit.seconds + SECONDS_PER_ACTION;
      while (!ball && (visit.seconds < until || (search.isStirring && visit.seconds < until + 4))) {
        await frame();
      }
      if (ball) break;
      // Space comes up twice: once for a title screen, say, and once for the ball.
      const untried = likelyActions(visit).find(
        (action) => !launch.some((done) => JSON.stringify(done) === JSON.stringify(action)),
      );
      const action = launch.length % 3 === 1 ? SPACE : untried;
      if (!action) break;
      launch.push(action);
      await perform(visit, action, frame);
    }
  } finally {
    if (!ball) visit.report({ type: 'no-launch', ballDrawn, stirred: counts.size > 2 });
  }
  if (ball) {
    const { shape, paints } = ball as Track;
    const { pixelsPerUnit } = stage;
    visit.report({ type: 'ball', shape, paints: [...paints], launch, pixelsPerUnit });
  }
  if (ball || plan.paddle) await reportScene(visit, 'window', 'bricks');
  if (ball) visit.report({ type: 'refresh', ratio: await refreshRatio(visit, ball, frame) });
  return !!ball;
}
