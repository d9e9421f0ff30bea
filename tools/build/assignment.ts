import { writeFileSync } from 'node:fs';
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

/** Builds dist/assignment.html. It is not minified, so that it can be read in a debugger. */
export async function buildAssignment(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ['sketch/main.ts'],
    bundle: true,
    target: 'es2022',
    loader: { '.png': 'dataurl' },
    plugins: [P5_FROM_PAGE],
    write: false,
  });
  const notice = `<script type="text/plain" id="licence">${licences([])}</script>\n`;
  const scripts = notice + scriptsWithP5(outputFiles);
  writeFileSync('dist/assignment.html', fillPage('sketch/index.html', { scripts }));
}
