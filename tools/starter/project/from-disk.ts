// Opens the built page as a double click would. The marker serves a project, and so it cannot see
// that a page needs files which a browser will not let it read from disk.
import { relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Chromium } from '../../marker/browser/Chromium';
import { notInPage } from '../crash';

const LONGEST_WAIT_MS = 30_000;
/** How long a page may still take to start, once a request of its own has failed. */
const LAST_CHANCE_MS = 1500;
const HAS_STARTED = '!document.getElementById("p5_loading") && document.readyState === "complete"';

export interface DiskFault {
  message: string;
  /** The game never starts. */
  hangs: boolean;
}

/** What goes wrong when `file` is opened from disk. A crash is left to the marker, which places it. */
export async function faultFromDisk(file: string): Promise<DiskFault | undefined> {
  const chromium = new Chromium();
  try {
    const page = await (await chromium.get()).newPage({ offline: true });
    const causes = new Set<string>();
    const troubled = new Promise<void>((notice) => {
      const ask = (address: string): void => {
        const path = address.startsWith('file:')
          ? relative(resolve(file, '..'), fileURLToPath(address))
          : '';
        causes.add(
          path ? notInPage(path.replaceAll('\\', '/')) : `It needs ${address}, from the network.`,
        );
        notice();
      };
      page.on(
        'requestfailed',
        (request) => request.url().startsWith('data:') || ask(request.url()),
      );
      // p5 only logs a picture or a font that it cannot decode.
      page.on('console', (message) => message.type() === 'error' && notice());
      page.on('pageerror', () => notice());
    });
    let hasCrashed = false;
    page.on('pageerror', () => (hasCrashed = true));

    const starts = (timeout: number): Promise<boolean> =>
      page.waitForFunction(HAS_STARTED, null, { timeout, polling: 50 }).then(
        () => true,
        () => false,
      );
    // A page in an endless loop never loads, and the marker names that loop.
    const isLoaded = await page
      .goto(pathToFileURL(file).href, { timeout: LONGEST_WAIT_MS })
      .catch(() => null);
    if (!isLoaded) return undefined;
    const hasStarted = await Promise.race([
      starts(LONGEST_WAIT_MS),
      troubled.then(() => starts(LAST_CHANCE_MS)),
    ]);
    // What `setup` and the first frames ask for.
    if (hasStarted) await page.waitForTimeout(200);
    if (causes.size === 0 && (hasStarted || hasCrashed)) return undefined;

    if (causes.size === 0)
      causes.add(
        'A file that `preload` loads may be damaged, or of a kind that browsers cannot read.',
      );
    const what = hasStarted ? 'lacks something' : 'hangs on "Loading..."';
    const lines = [`${file} ${what} when it is opened from disk.`, ...causes];
    return { message: lines.join('\n  '), hangs: !hasStarted };
  } finally {
    await chromium.close();
  }
}
