import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ASSIGNMENTS } from '../cli/assignments';
import { COPIES } from '../marker/browser/copies';
import { WATCHER } from '../marker/browser/Tab';

const MARKER = 'dist/marker';
/** Globals in lower case that the watcher needs, and that a submission may declare for itself. */
const KEPT_GLOBALS = 'top location navigation performance addEventListener getComputedStyle';

/** A submission may well have a `Map` or a `Touch` of its own, so the watcher first takes the browser's. */
async function buildWatcher(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ['tools/marker/in-page/main.ts'],
    bundle: true,
    target: 'es2022',
    write: false,
  });
  const code = outputFiles[0]!.text;
  // A name that is the watcher's own, or only a word in a string, does no harm here.
  const names = new Set([...KEPT_GLOBALS.split(' '), ...code.match(/\b[A-Z]\w+/g)!]);
  writeFileSync(join(MARKER, WATCHER), `'use strict';\nconst { ${[...names]} } = window;\n${code}`);
}

/** The copies that answer a submission's requests to a CDN, unchanged and with their licences. */
function copyLibraries(): void {
  const notices = Object.entries(COPIES).flatMap(([copy, source]) => {
    if (!('from' in source)) return [];
    const { from, file } = source;
    const folder = join('node_modules', from);
    copyFileSync(join(folder, file), join(MARKER, copy));
    const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const licence = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))!;
    copyFileSync(join(folder, licence), join(MARKER, `LICENCE-${from}.txt`));
    const page = name.startsWith('p5')
      ? `https://github.com/processing/${name}.js`
      : `the npm package ${name}`;
    return `${copy} is ${file} of ${name} ${version}, unchanged.\nSource: ${page}\nLicence: LICENCE-${from}.txt\n`;
  });
  writeFileSync(join(MARKER, 'NOTICE.txt'), notices.join('\n'));
}

/** Builds the `checklist` that a file exports into the script that plays it in a student's page. */
export async function buildChecklist(file: string, outfile: string): Promise<void> {
  const contents = `import { main } from './tools/marker/in-page/isolated/main';
    import { checklist } from ${JSON.stringify(`./${file}`)};
    main(checklist);`;
  await build({ stdin: { contents, resolveDir: '.' }, outfile, bundle: true, target: 'es2022' });
}

/** Builds the `breaker` command, and the script that the marker runs inside a submission. */
export async function buildCommand(): Promise<void> {
  mkdirSync(MARKER, { recursive: true });
  copyLibraries();
  // The types for an instructor's checks. The file holds nothing else, so it needs no compiler.
  copyFileSync('tools/marker/driver/GameDriver.ts', 'dist/check.d.ts');
  cpSync('levels', join(MARKER, 'levels'), { recursive: true });
  await Promise.all([
    build({
      entryPoints: { cli: 'tools/cli/main.ts' },
      outdir: 'dist',
      bundle: true,
      platform: 'node',
      target: 'node20',
      packages: 'external',
    }),
    buildWatcher(),
    build({
      entryPoints: ['tools/marker/in-page/sweetalert.ts', 'tools/marker/in-page/webfont.ts'],
      outdir: MARKER,
      bundle: true,
    }),
    ...ASSIGNMENTS.map(({ id, script }) =>
      buildChecklist(`tools/assignments/${id}/checklist.ts`, join(MARKER, script)),
    ),
    build({
      entryPoints: ['tools/submission/archives/seven-zip.ts'],
      outdir: MARKER,
      bundle: true,
      platform: 'node',
      packages: 'external',
    }),
    // What a submission gets when it imports this package.
    build({
      entryPoints: { 'breaker-p5': 'sketch/arcade/library.ts' },
      outdir: MARKER,
      bundle: true,
      format: 'esm',
      target: 'es2022',
    }),
  ]);
}
