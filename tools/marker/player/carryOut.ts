import { perform } from './play/actions';
import { reopen } from './play/opening';
import { findBall } from './trials/ball';
import { missBall } from './trials/miss';
import { findPaddle } from './trials/paddle';
import { rally } from './trials/rally';
import type { Visit } from './Visit';

/**
 * Carries out the trial that a visit's plan names. Loading a page is slow, so each of the first
 * three trials goes on to the next while all is well.
 */
export async function carryOut(visit: Visit): Promise<void> {
  const { trial, opener } = visit.plan;
  for (const action of opener) await perform(visit, action);
  if (trial !== 'paddle') await reopen(visit);
  else if (!(await findPaddle(visit))) return;
  if (trial === 'clear' || trial === 'returns') return rally(visit);
  if (trial === 'miss' || (await findBall(visit))) await missBall(visit);
}
