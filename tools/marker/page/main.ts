// Runs inside a submission before its own scripts, and carries out one trial.
import type { Plan } from '../observations';
import { TrialOver } from './Incidents';
import { Line } from './Line';
import { reopen } from './play/opening';
import { findBall } from './trials/ball';
import { missBall } from './trials/miss';
import { findPaddle } from './trials/paddle';
import { rally } from './trials/rally';
import { Visit } from './Visit';

/** The marker wraps this script in a function that takes the plan. */
declare const plan: Plan;

/** Loading a page is slow, so each of the first three trials goes on to the next while all is well. */
async function carryOut(visit: Visit): Promise<void> {
  const { trial } = plan;
  if (trial !== 'paddle') await reopen(visit);
  else if (!(await findPaddle(visit))) return;
  if (trial === 'clear' || trial === 'returns') return rally(visit);
  if (trial === 'miss' || (await findBall(visit))) await missBall(visit);
}

async function run(visit: Visit): Promise<void> {
  let failure: string | undefined;
  try {
    await visit.begin();
    await carryOut(visit);
  } catch (error) {
    if (!(error instanceof TrialOver)) failure = (error as Error).stack ?? String(error);
  }
  visit.end(failure);
}

// Made in every frame, so that none keeps the means to report.
const line = new Line();
if (window === top && location.protocol === 'http:') {
  const visit = new Visit(plan, line);
  addEventListener('load', () => void run(visit), { once: true });
}
