// Gets a page on disk into the user's own browser, which does not always see the files that we see.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** What a program prints, or '' if it is not there or fails. */
function outputOf(program: string, ...args: string[]): string {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : '';
}

/**
 * The folder of the default browser, if that is a snap, as on Ubuntu. A snap has a /tmp of its
 * own, and cannot read hidden folders or the system's, which is where npm installs a command.
 */
export function snapBrowserFolder(): string | undefined {
  const snaps = join(homedir(), 'snap');
  if (!existsSync(snaps)) return undefined;
  // snapd names a launcher `SNAP_APP.desktop`.
  const launcher = outputOf('xdg-settings', 'get', 'default-web-browser');
  const snap = /^([a-z\d-]+)_.+\.desktop$/.exec(launcher)?.[1];
  return snap && existsSync(join(snaps, snap)) ? join(snaps, snap, 'common') : undefined;
}

/** The address of a file. Under WSL the browser is a Windows program, and needs a Windows path. */
export function addressOf(file: string, isWsl: boolean): string {
  // Either `C:\Users\…` or `\\wsl.localhost\Ubuntu\home\…`.
  const windowsPath = isWsl ? outputOf('wslpath', '-w', file) : '';
  if (!windowsPath) return pathToFileURL(file).href;
  const [driveOrHost, ...names] = windowsPath.split('\\').filter(Boolean);
  const start = windowsPath.startsWith('\\\\') ? 'file://' : 'file:///';
  return start + [driveOrHost, ...names.map(encodeURIComponent)].join('/');
}

export async function openInBrowser(address: string): Promise<void> {
  const { default: open } = await import('open');
  const advise = (): void =>
    console.error('No browser could be started. Open that address in one.');
  await open(address).then((browser) => browser.on('error', advise), advise);
}
