import { copyFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licences } from './html';

const SOURCE = 'tools/course/review/page';
const OUT = 'dist/review';

/** Builds the page that `breaker review` serves, and the thread in which it checks types. */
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
  await build({
    entryPoints: ['tools/course/review/reading/compiler-thread.ts'],
    outdir: OUT,
    bundle: true,
    platform: 'node',
    target: 'node20',
    packages: 'external',
  });
  copyFileSync(`${SOURCE}/index.html`, `${OUT}/index.html`);
  writeFileSync(`${OUT}/LICENCES.txt`, licences(Object.keys(metafile.inputs)));
}
