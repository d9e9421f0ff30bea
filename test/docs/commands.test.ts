// The commands that our docs and scripts give.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, useFolders } from '../tools/run';

const folderOf = useFolders();
const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

/** npm has an unrelated package named `breaker`, and ours is not on the registry at all. */
const FETCHES_BY_NAME =
  /\b(npx|bunx|(pnpm|yarn) dlx|npm (exec|x|install|i|add))( +-\S*)*\s+breaker(-p5)?(?![\w/.-]*[\w/])/;

test('the check knows a command that would fetch a stranger’s package', () => {
  const fetching = ['npx breaker mark .', 'npx -y breaker@latest', 'npm i -g breaker-p5'];
  const safe = ['breaker mark .', 'npm install ./breaker', 'npm install breaker-p5-1.0.0.tgz'];
  expect([...fetching, ...safe].filter((line) => FETCHES_BY_NAME.test(line))).toEqual(fetching);
});

test('no doc, script or message gives such a command', () => {
  const inFolders = ['docs', 'sketch', 'tools', '.ci'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const files = ['README.md', 'package.json', ...inFolders].filter((file) =>
    statSync(join(ROOT, file)).isFile(),
  );
  expect(files).toContain('docs/porting.md');
  expect(files.filter((file) => FETCHES_BY_NAME.test(read(file)))).toEqual([]);
});

test("the install behind `npm test` works with allow-scripts in the user's .npmrc", () => {
  const { setup, pretest } = JSON.parse(read('package.json')).scripts;
  const folder = folderOf({
    'package.json': JSON.stringify({ scripts: { setup, pretest, test: 'echo reached' } }),
    '.npmrc': read('.npmrc'),
    'user.npmrc': 'allow-scripts=esbuild\noffline=true\nupdate-notifier=false\n',
  });
  const env = { PATH: process.env.PATH, HOME: folder };
  const npm = spawnSync('npm test --userconfig=user.npmrc', { cwd: folder, env, shell: true });
  expect(`${npm.stderr}${npm.stdout}`).toMatch(/^reached$/m);
});
