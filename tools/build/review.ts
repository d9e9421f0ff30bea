import { copyFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licences } from './html';

const SOURCE = 'tools/course/review/page';
const OUT = 'dist/review';

/** Builds the page that `breaker review` serves. */
export async function buildReview(): Promise<void> {
  const { metafile } = await build({
    entryPoints: [`${SOURCE}/main.tsx`, `${SOURCE}/styles/page.css`].map((path) => ({
      in: path,
      out: 'page',
    })),
    outdir: OUT,
    bundle: true,
    minify: true,
    target: 'es2022',
    metafile: true,
  });
  copyFileSync(`${SOURCE}/index.html`, `${OUT}/index.html`);
  writeFileSync(`${OUT}/LICENCES.txt`, licences(Object.keys(metafile.inputs)));
}
