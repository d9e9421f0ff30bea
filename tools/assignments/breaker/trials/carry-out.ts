import { reopen } from '../steering/opening';
import { keepCalm } from './calm';
import { findBall } from './find-ball';
import { missBall } from './miss';
import { findPaddle } from './find-paddle';
import { rally } from './rally';
import type { BreakoutDriver } from '../sightings';

/**
 * Carries out the trial that a driver's plan names. Loading a page is slow, so each of the first
 * three trials goes on to the next while all is well.
 */
export async function carryOut(driver: BreakoutDriver): Promise<void> {
  const { trial, opener, goals } = driver.plan;
  for (const action of opener) await driver.perform(action);
  if (trial !== 'paddle') await reopen(driver);
  else if (!(await findPaddle(driver))) return;
  if (trial === 'clear' || trial === 'returns') return rally(driver);
  if (trial === 'calm') return keepCalm(driver);
  if (trial === 'miss' || ((await findBall(driver)) && goals?.includes('miss')))
    await missBall(driver);
}
