import { join } from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';
import { Places } from '../../../../tools/marker/browser/Places';
import { Site } from '../../../../tools/marker/browser/Site';
import { Folder } from '../../../../tools/submission/Folder';
import { inMemory, layered } from '../../../../tools/submission/views';
import { useFolders } from '../../run';

const makeFolder = useFolders();
const P5 = `window._setupDone = "${'p5'.repeat(100_000)}";\nexport function image() { inLibrary(); }`;
const MAIN = 'import { image } from "p5";\n\ntype Unused = 1;\nimage(inGame());';

/** Where an error is placed that is thrown within p5, in a build with these options. */
async function placeWith(options: BuildOptions, isInPage = false) {
  const folder = makeFolder({ 'src/main.ts': MAIN, 'node_modules/p5/index.js': P5 });
  const { outputFiles } = buildSync({
    ...options,
    absWorkingDir: folder,
    entryPoints: ['src/main.ts'],
    outfile: join(folder, 'dist/main.js'),
    bundle: true,
    write: false,
  });
  const path = isInPage ? 'dist/index.html' : 'dist/main.js';
  const script = outputFiles!.at(-1)!.text;
  const text = isInPage ? `<h1>Game</h1>\n\n<main></main><script>${script}</script>` : script;
  const built = new Map([
    ['dist/main.js.map', Buffer.from(outputFiles![0].text)],
    [path, Buffer.from(text)],
  ]);
  const site = new Site(layered([inMemory(built), Folder.of(folder)]), 'dist/index.html');
  await site.listen();
  const frames = ['inLibrary', 'inGame'].map((call) => {
    const before = text.slice(0, text.indexOf(call)).split('\n');
    return {
      url: `${site.origin}/${path}`,
      line: before.length,
      column: before.at(-1)!.length + 1,
    };
  });
  return new Places(site).ownPlace(frames).finally(() => site.close());
}

test('an error is placed past p5 through a source map, beside the script or within a page', async () => {
  expect(await placeWith({ minify: true, sourcemap: 'linked' })).toBe('src/main.ts:4');
  expect(await placeWith({ minify: true, sourcemap: 'inline' }, true)).toBe('src/main.ts:4');
});

test('with no source map, a line is named only if it is known not to be one of p5’s', async () => {
  expect(await placeWith({})).toMatch(/^src\/main\.ts, at dist\/main\.js:\d+$/);
  expect(await placeWith({ minify: true })).toBeUndefined();
});
