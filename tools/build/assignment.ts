import { readFileSync, writeFileSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { fillPage, licences, scriptsWithP5 } from './html';

/** Answers `import p5 from 'p5'` with the copy that the page has loaded already. */
const P5_FROM_PAGE: Plugin = {
  name: 'p5-from-page',
  setup(bundler) {
    bundler.onResolve({ filter: /^p5$/ }, ({ path }) => ({ path, namespace: 'page' }));
    bundler.onLoad({ filter: /./, namespace: 'page' }, () => ({
      contents: 'export default window.p5;',
    }));
  },
};

/** Lets `require` give the address of any file in assets/, be it a picture, a sound or a font. */
const ASSETS_IN_PAGE: Plugin = {
  name: 'assets-in-page',
  setup(bundler) {
    const assets = resolve('assets') + sep;
    bundler.onLoad({ filter: /./, namespace: 'file' }, ({ path }) =>
      path.startsWith(assets) && !path.endsWith('.json')
        ? { contents: readFileSync(path), loader: 'dataurl' }
        : undefined,
    );
  },
};

/**
 * The sketch in a folder as one page, for us and for each project of `breaker new`.
 * It is not minified and has a source map, so that errors and debuggers name the TypeScript.
 */
export async function sketchPage(folder = 'sketch'): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`${folder}/main.ts`],
    bundle: true,
    target: 'es2022',
    sourcemap: 'inline',
    plugins: [P5_FROM_PAGE, ASSETS_IN_PAGE],
    logLevel: 'silent',
    write: false,
  });
  const notice = `<script type="text/plain" id="licence">${licences([])}</script>\n`;
  // esbuild gives a WAV file a type that Chromium refuses to play.
  const scripts = scriptsWithP5(outputFiles).replaceAll('"data:audio/wave;', '"data:audio/wav;');
  return fillPage(`${folder}/index.html`, { scripts: notice + scripts });
}

export async function buildAssignment(): Promise<void> {
  writeFileSync('dist/assignment.html', await sketchPage());
  for (const name of ['three-turns', 'space-wars']) {
    writeFileSync(`dist/${name}.html`, await sketchPage(`sketch/${name}`));
  }
}
