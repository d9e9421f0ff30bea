// Runs inside a submission before its own scripts, and carries out one trial.
import type { Checklist } from '../Checklist';
import { carryOut } from '../driver/carry-out';
import { Driver, PlayOver } from '../driver/Driver';
import type { Observation, Plan } from '../observations';
import { Line } from './Line';
import { LivePage } from './LivePage';
import { OBSERVERS } from './observers';

/** The marker wraps this script in a function that takes the plan. */
declare const plan: Plan;

async function run(page: LivePage, driver: Driver, { trials, items }: Checklist): Promise<void> {
  let failure: string | undefined;
  try {
    await page.begin(() => driver.frame());
    await carryOut(driver, trials, items);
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

/** The build calls this once for each checklist. */
export function main(checklist: Checklist): void {
  // Made in every frame, so that none keeps the means to report.
  const line = new Line();
  if (window !== top || location.protocol !== 'http:') return;
  const page = new LivePage(line, plan.seed, OBSERVERS);
  const driver = new Driver(page, plan, checklist.trials, (seen) => line.send(seen as Observation));
  addEventListener('load', () => void run(page, driver, checklist), { once: true });
}
