// Neither WSL nor a snap is here, so small scripts stand in for `wslpath` and `xdg-settings`.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, useFolders } from '../run';

const folderOf = useFolders();

/** A home folder in which the only program is `program`, which prints `output`. */
function homeWith(program: string, output: string, files = {}) {
  const home = folderOf({ [program]: `#!/bin/sh\nprintf '%s\\n' '${output}'\n`, ...files });
  chmodSync(join(home, program), 0o755);
  return home;
}

function nodeIn(home: string, ...args: string[]) {
  const env = { HOME: home, PATH: home, TMPDIR: home };
  return spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' }).stdout.trim();
}

const play = (home: string, ...levels: string[]) =>
  nodeIn(home, 'dist/cli.js', 'play', '--no-open', ...levels).replace('Breaker is at ', '');

test.each([
  ['\\\\wsl.localhost\\Ubuntu\\tmp\\a.html', 'file://wsl.localhost/Ubuntu/tmp/a.html'],
  ['\\\\wsl$\\Ubuntu\\home\\$me\\a.html', 'file://wsl$/Ubuntu/home/%24me/a.html'],
  ['C:\\Users\\Zoë B\\#1\\a.html', 'file:///C:/Users/Zo%C3%AB%20B/%231/a.html'],
  ['', 'file:///tmp/a.html'],
])('under WSL, the Windows path %j is opened as %s', (windowsPath, address) => {
  const script = "require('./tools/common/open-page.ts').addressOf('/tmp/a.html', true)";
  const home = homeWith('wslpath', windowsPath);
  expect(nodeIn(home, '--require', 'tsx/cjs', '--print', script)).toBe(address);
});

describe('with snaps installed', () => {
  const SNAP = { 'snap/firefox/current': '' };

  test("a snap browser gets the page in the snap's own folder, with or without levels", () => {
    const home = homeWith('xdg-settings', 'firefox_firefox.desktop', SNAP);
    const common = pathToFileURL(join(home, 'snap/firefox/common')).href;
    expect(play(home)).toBe(`${common}/breaker.html`);
    expect(play(home, 'levels/01-first-light.json')).toBe(`${common}/breaker-levels.html`);
    const page = readFileSync(new URL(`${common}/breaker.html`));
    expect(page.equals(readFileSync(join(ROOT, 'dist/breaker.html')))).toBe(true);
  });

  test('any other browser gets the page where it lies', () => {
    const home = homeWith('xdg-settings', 'google-chrome.desktop', SNAP);
    expect(play(home)).toBe(pathToFileURL(join(ROOT, 'dist/breaker.html')).href);
  });
});
