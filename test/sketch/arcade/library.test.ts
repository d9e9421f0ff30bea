import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { ROOT } from '../../tools/run';

// Programs rely on these. Add to the list, and never take from it.
const RELEASED =
  `Autopilot Ball Brick FormatError FreeFlight Game Level LevelError Paddle Recording Rock
  Ship Shot Space chainLevels lerp parseLevel place readLevel readReplay rebound wrap writeLevel
  writeReplay`.split(/\s+/);

test('the built library has every export, and loads without p5', async () => {
  expect(Object.keys(await import('../../../dist/library'))).toEqual(
    expect.arrayContaining(RELEASED),
  );
});

test("a student's port can bundle it for a page with no settings", () => {
  const contents = `
    import { parseLevel } from './dist/library';
    result.name = parseLevel('{ "name": "Mine", "bricks": [{ "x": 0, "y": 0 },] }').level.name;`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    write: false,
  });
  const result = {};
  runInNewContext(outputFiles[0].text, { result, TextEncoder });
  expect(result).toEqual({ name: 'Mine' });
});
