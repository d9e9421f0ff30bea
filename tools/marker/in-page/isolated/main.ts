// Carries out one trial. It runs in an isolated world, which shares the page's DOM and none of its
// objects, so that the page can neither read nor alter the marker's reasoning and messages.
import type { Checklist } from '../../Checklist';
import { carryOut } from '../../driver/carry-out';
import { Driver, PlayOver } from '../../driver/Driver';
import type { Observation, Plan } from '../../observations';
import { Wire } from '../Wire';
import { Line } from './Line';
import { RemotePage } from './RemotePage';

async function run(page: RemotePage, line: Line, { trials, items }: Checklist): Promise<void> {
  const plan: Plan = JSON.parse(await line.ask({ type: 'plan' }));
  if (plan.pictures) page.keepClips();
  const driver = new Driver(page, plan, trials, (seen) => line.send(seen as Observation));
  let failure: string | undefined;
  const guarded = async (work: () => Promise<void>): Promise<void> =>
    work().catch((error: Error) => {
      if (!(error instanceof PlayOver)) failure ??= error.stack ?? String(error);
    });

  await guarded(async () => {
    await page.begin(driver);
    await carryOut(driver, trials, items);
  });
  await guarded(async () => page.finish(driver.mostShapes));
  const { crash, work, incidents } = driver;
  if (crash) driver.report({ type: 'crashed', message: crash });
  if (incidents.movedTo) {
    const stored = [{ ...localStorage }, { ...sessionStorage }];
    driver.report({ type: 'moved', url: incidents.movedTo, stored });
  }
  if (incidents.reloaded) driver.report({ type: 'reloaded' });
  driver.report({ type: 'done', work, failure });
}

/** The build calls this once for each checklist. */
export function main(checklist: Checklist): void {
  Wire.whenJoined((wire) => {
    const line = new Line();
    const page = new RemotePage(wire, line);
    addEventListener('load', () => void run(page, line, checklist), { once: true });
  });
}
