import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';
import { UsageError } from '../../common/exit';

const PROFILE = 'breaker-browser-';
const COMMANDS = [
  // The same Chromium with no window system, which starts a page in half the time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
];

/**
 * For each context Chromium starts pages of its own for the address bar, which cost a second of
 * processor time. Only the last switch that turns features off counts, so all but the first line repeat
 * those of Playwright's that matter here.
 */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay',
  'HttpsFirstBalancedModeAutoEnable,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled',
  'PreconnectToSearch,msForceBrowserSignIn,Translate',
];

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const inEach = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  return [
    ...inEach((env.PATH ?? '').split(delimiter), COMMANDS),
    ...inEach(
      ['/Applications', env.HOME && join(env.HOME, 'Applications')],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...inEach([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ];
}

/** The path of Chrome, Edge or Chromium: BREAKER_BROWSER if set, else the first one installed. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string {
  const chosen = env.BREAKER_BROWSER;
  const found = (chosen ? [chosen] : usualPlaces(env)).find((path) => existsSync(path));
  if (found) return found;
  throw new UsageError(
    (chosen ? `No browser is at BREAKER_BROWSER (${chosen}). ` : 'No browser was found. ') +
      'Install Chrome, Edge or Chromium (on Debian: apt install chromium), ' +
      'or set BREAKER_BROWSER to the path of one.',
  );
}

/** Starts a headless browser that makes no requests of its own. */
export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findBrowser();
  // Loaded here because it is large, and most commands do not need it.
  const { chromium } = await import('playwright-core');
  clearProfiles((owner) => !isRunning(owner));
  if (!process.listeners('exit').includes(clearOwnProfiles)) process.on('exit', clearOwnProfiles);
  const folder = mkdtempSync(join(tmpdir(), `${PROFILE}${process.pid}-`));
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    executablePath,
    artifactsDir: folder,
    env: { ...process.env, TMPDIR: folder },
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    ...options,
    args: [
      '--disable-quic',
      '--disable-gpu',
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      ...(options.args ?? []),
    ],
  });
  return context.browser()!;
}

/** Each browser writes only to a folder that is named for its process, in case that is killed. */
function clearProfiles(isOver: (owner: number) => boolean): void {
  for (const name of readdirSync(tmpdir()).filter((each) => each.startsWith(PROFILE))) {
    const owner = parseInt(name.slice(PROFILE.length));
    try {
      if (owner > 0 && isOver(owner)) rmSync(join(tmpdir(), name), { recursive: true });
    } catch {
      // It is another user's, or still in use. A later run tries again.
    }
  }
}

const clearOwnProfiles = (): void => clearProfiles((owner) => owner === process.pid);

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
