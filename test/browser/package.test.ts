// The package as others get it. It installs from the npm registry, so it runs with the slow tests.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, useFolders } from '../tools/run';
import { useBrowser } from './harness';
import { writePort } from './mark/ports';

const open = useBrowser();
const folderOf = useFolders();
const run = (command: string, cwd: string) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

const CHECK = `
  import type { Play } from 'breaker-p5/check';
  export default (async (game) => game.pass(game.words[0])) satisfies Play;
`;
const PROGRAM = `
  import { Game, lerp, parseLevel, Ship, wrap } from 'breaker-p5';
  const { level } = parseLevel('{ "bricks": [{ "x": 250, "y": 300, "id": "brick_red" },] }');
  const game = new Game([level], { lives: 3 });
  while (game.phase !== 'won') game.step([{ move: 0, launch: true }]);
  console.log(game.phase, lerp(7, 3, 0.25), wrap(-0.25), new Ship().vx);
`;

function copyWithout(...names: string[]) {
  const folder = folderOf();
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !names.includes(relative(ROOT, path)),
  });
  return folder;
}

/** It is packed from a copy that does not build, since the other tests are using dist/. */
function tarball() {
  const [folder, copy] = [folderOf(), copyWithout('.git', 'node_modules')];
  const manifest = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  run(`npm pack --pack-destination "${folder}"`, copy);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const folder = copyWithout('.git', 'node_modules', 'dist');
  run(
    'git init && git add . && git -c user.name=Test -c user.email=test@example.com commit -m Test',
    folder,
  );
  return `git+${pathToFileURL(folder).href}`;
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, the library, its types, the command, the page and a new project all work',
  async (_, source) => {
    const home = folderOf({
      'package.json': '{}',
      'main.mjs': PROGRAM,
      'typed.mts': PROGRAM + CHECK,
    });
    run(`npm install --prefer-offline --no-audit --no-fund "${source()}"`, home);
    expect(run('node main.mjs', home)).toBe('won 6 0.75 0\n');
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    expect(run(`node "${tsc}" --strict --noEmit --module nodenext typed.mts`, home)).toBe('');

    const breaker = (args: string) => run(`node_modules/.bin/breaker ${args}`, home);
    const levels = readdirSync(join(ROOT, 'levels'), { recursive: true, encoding: 'utf8' });
    expect(breaker('check --strict node_modules/breaker-p5/levels')).toContain(
      `${levels.filter((name) => name.endsWith('.json')).length} files, 0 errors`,
    );
    writePort(home, { style: 'p5-sprites', faults: [] });
    expect(breaker('mark p5-sprites')).toContain('8 of 8');
    const game = await open(/file:\S+/.exec(breaker('play --no-open'))![0]);
    expect(await game.hud()).toContain('First Light');

    // starter.test.ts takes the project of our own build all the way to its hand-in.
    const ours = folderOf();
    run(`node "${join(ROOT, 'dist/cli.js')}" new port`, ours);
    expect(breaker('new port')).toContain('Wrote the exercise');
    expect(run(`diff -r port "${join(ours, 'port')}"`, home)).toBe('');
  },
  600_000,
);
