// Runs inside a submission before its own scripts, and carries out one trial.
import type { Plan } from '../observations';
import { carryOut } from '../player/carryOut';
import { Visit, VisitOver } from '../player/Visit';
import { Line } from './Line';
import { LivePage } from './LivePage';

/** The marker wraps this script in a function that takes the plan. */
declare const plan: Plan;

async function run(page: LivePage, visit: Visit): Promise<void> {
  let failure: string | undefined;
  try {
    await page.begin(() => visit.frame());
    await carryOut(visit);
  } catch (error) {
    if (!(error instanceof VisitOver)) failure = (error as Error).stack ?? String(error);
  }
  const { crash, work, mostShapes } = visit;
  const { movedTo } = page.incidents;
  visit.report({ type: 'sights', ...page.sights(mostShapes) });
  if (crash) visit.report({ type: 'crashed', message: crash });
  if (movedTo) visit.report({ type: 'moved', url: movedTo });
  visit.report({ type: 'done', work, failure });
}

// Made in every frame, so that none keeps the means to report.
const line = new Line();
if (window === top && location.protocol === 'http:') {
  // The first tries share a seed, so that they all meet the same game.
  const page = new LivePage(line, plan.trial === 'paddle' ? 0 : plan.attempt);
  const visit = new Visit(page, plan, (observation) => line.send(observation));
  addEventListener('load', () => void run(page, visit), { once: true });
}
