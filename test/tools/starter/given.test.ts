import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { startedAs } from '../../../tools/marker/started';
import { givenFiles } from '../../../tools/starter/given';
import { openPath } from '../../../tools/submission/open';
import { breaker as run, useFolders } from '../run';

const folderOf = useFolders();
const [breaker, threeTurns] = ASSIGNMENTS;
const withManifest = (manifest: object) =>
  openPath(folderOf({ 'package.json': JSON.stringify(manifest) }));

test('what a student was given is what `breaker new` wrote, at its place in the submission', async () => {
  const folder = folderOf({
    'r.json': '{ "assignment": "three-turns", "settings": { "turns": 5 }, "win": 2 }',
  });
  run(folder, 'new', 'my-three-turns', '--rubric', 'r.json');
  const files = await openPath(folder);
  expect(await startedAs(files)).toMatchObject({
    assignment: 'three-turns',
    settings: { turns: 5 },
    points: { win: 2 },
  });

  const given = await givenFiles(threeTurns, files);
  expect(given.get('my-three-turns/sketch/Game.ts')).toContain('TURNS = 5');
  for (const [path, text] of given) expect(readFileSync(join(folder, path), 'utf8')).toBe(text);
  expect(await givenFiles(breaker, files)).toEqual(new Map());
});

test('a project of the first release was given that release’s exercise', async () => {
  const given = await givenFiles(
    breaker,
    await withManifest({ scripts: { mark: 'node .breaker/main.cjs mark' } }),
  );
  expect(given.get('sketch/main.ts')).toContain('function update(): void');
  expect(given.has('sketch/Game.ts')).toBe(false);
});

test('a port of the student’s own was given nothing, and settings that make no sense are passed over', async () => {
  expect(await givenFiles(breaker, await withManifest({ breaker: 7 }))).toEqual(new Map());
  const settings = { paddleWidth: 'wide', constructor: 1, background: 5, speed: 1e9 };
  const given = await givenFiles(
    breaker,
    await withManifest({ breaker: { assignment: 'breaker', settings } }),
  );
  expect(given.get('sketch/Paddle.ts')).toContain('WIDTH = 40;');
});
