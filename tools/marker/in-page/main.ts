// Runs inside a submission before its own scripts, and carries out one trial.
import type { Plan } from '../observations';
import { carryOut } from '../../assignments/breaker/trials/carry-out';
import { Driver, PlayOver } from '../driver/Driver';
import { Line } from './Line';
import { LivePage } from './LivePage';

/** The marker wraps this script in a function that takes the plan. */
declare const plan: Plan;

async function run(page: LivePage, driver: Driver): Promise<void> {
  let failure: string | undefined;
  try {
    await page.begin(() => driver.frame());
    await carryOut(driver);
  } catch (error) {
    if (!(error instanceof PlayOver)) failure = (error as Error).stack ?? String(error);
  }
  const { crash, work, mostShapes } = driver;
  const { movedTo } = page.incidents;
  driver.report({ type: 'overview', ...page.overview(mostShapes) });
  if (crash) driver.report({ type: 'crashed', message: crash });
  if (movedTo) driver.report({ type: 'moved', url: movedTo });
  driver.report({ type: 'done', work, failure });
}

// Made in every frame, so that none keeps the means to report.
const line = new Line();
if (window === top && location.protocol === 'http:') {
  // The first tries share a seed, so that they all meet the same game.
  const page = new LivePage(line, plan.trial === 'paddle' ? 0 : plan.attempt);
  const driver = new Driver(page, plan, (observation) => line.send(observation));
  addEventListener('load', () => void run(page, driver), { once: true });
}
