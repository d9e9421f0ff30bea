// Opens the built page as a double click would. The marker serves a project, and so it cannot see
// that a page needs files which a browser will not let it read from disk.
import { dirname, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Chromium } from '../../marker/browser/Chromium';
import { notInPage } from '../crash';

const LONGEST_WAIT_MS = 30_000;
/** How long a page may still take to start, once something has gone wrong in it. */
const LAST_CHANCE_MS = 3000;
/** How long a page that has started is watched, for what `setup` and the first frames ask for. */
const FIRST_FRAMES_MS = 200;
const HAS_STARTED = '!document.getElementById("p5_loading") && document.readyState === "complete"';
/** A browser refuses to fetch a file before it makes any request, so there is no event to hear. */
const REPORT_FAILED_FETCHES = `{
  const original = fetch;
  fetch = (...given) =>
    original(...given).catch((error) => {
      failedToLoad(new Request(given[0]).url);
      throw error;
    });
}`;
const UNREADABLE =
  'A file that `preload` loads may be damaged, or of a kind that browsers cannot read.';

export interface DiskFault {
  message: string;
  /** The game never starts. */
  hangs: boolean;
}

function causeOf(address: string, file: string): string {
  if (!address.startsWith('file:')) return `It needs ${address}, from the network.`;
  return notInPage(relative(dirname(file), fileURLToPath(address)).replaceAll('\\', '/'));
}

/** What goes wrong when `file` is opened from disk. A crash or an endless loop is left to the marker. */
export async function faultFromDisk(file: string): Promise<DiskFault | undefined> {
  const chromium = new Chromium();
  try {
    const page = await (await chromium.get()).newPage({ offline: true });
    const causes = new Set<string>();
    let hasComplained = false;
    const failedToLoad = (address: string): void => {
      if (/^(file|https?):/.test(address)) causes.add(causeOf(address, file));
    };
    await page.exposeFunction('failedToLoad', failedToLoad);
    await page.addInitScript(REPORT_FAILED_FETCHES);
    const troubled = new Promise<void>((notice) => {
      page.on('requestfailed', (request) => {
        failedToLoad(request.url());
        notice();
      });
      // p5 only logs a picture or a font that it cannot decode.
      page.on('console', (message) => {
        if (message.type() !== 'error') return;
        hasComplained = true;
        notice();
      });
      page.on('pageerror', () => notice());
    });
    const starts = (timeout: number): Promise<boolean> =>
      page.waitForFunction(HAS_STARTED, null, { timeout, polling: 50 }).then(Boolean, () => false);

    const opening = page.goto(pathToFileURL(file).href, { timeout: LONGEST_WAIT_MS });
    if (!(await opening.catch(() => null))) return undefined;
    const hasStarted = await Promise.race([
      starts(LONGEST_WAIT_MS),
      troubled.then(() => starts(LAST_CHANCE_MS)),
    ]);
    if (hasStarted) await page.waitForTimeout(FIRST_FRAMES_MS);
    else if (hasComplained && causes.size === 0) causes.add(UNREADABLE);
    // With no cause, the computer may only be slow.
    if (causes.size === 0) return undefined;

    const what = hasStarted ? 'lacks something' : 'hangs on "Loading..."';
    const lines = [`${file} ${what} when it is opened from disk.`, ...causes];
    return { message: lines.join('\n  '), hangs: !hasStarted };
  } finally {
    await chromium.close();
  }
}
