import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, transform } from 'esbuild';
import { packLevel, type PackedLevel } from '../../sketch/formats/level-pack';
import { fileStem, readLevelBytes } from '../../sketch/formats/level-reader';
import { dataElement } from '../page-file';

const read = (file: string): string => readFileSync(file, 'utf8');

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => join(folder, name));
}

function sprites(): Record<string, string> {
  const entries = filesIn('assets', '.png').map((file) => {
    return [basename(file, '.png'), `data:image/png;base64,${readFileSync(file, 'base64')}`];
  });
  return Object.fromEntries(entries);
}

/** Read now, so that a bad level stops the build and the page starts without parsing twenty files. */
function campaign(): Record<string, PackedLevel> {
  const entries = filesIn('levels', '.json').map((file) => {
    return [fileStem(file), packLevel(readLevelBytes(readFileSync(file), file).level)];
  });
  return Object.fromEntries(entries);
}

/** The notices that the licences of the libraries in the page ask for. */
function licences(bundled: string[]): string {
  const names = bundled.flatMap(
    (file) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  const notices = [...new Set(['p5', ...names])].map((name) => {
    const folder = join('node_modules', name);
    const { version, repository } = JSON.parse(read(join(folder, 'package.json')));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file to put in the page.`);
    return `${name} ${version}\nSource: ${repository.url ?? repository}\n\n${read(join(folder, licence))}`;
  });
  return notices.join(`\n${'-'.repeat(40)}\n\n`);
}

/** Builds dist/breaker.html: the page, its styles, sprites, levels and scripts in one file. */
export async function buildPage(): Promise<void> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['sketch/main.ts'],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
    metafile: true,
  });
  // The shared sheets come first, so that a scene's own can override them.
  const shared = ['base.css', 'layout.css'].map((name) => join('sketch/styles', name));
  const css = [...new Set([...shared, ...filesIn('sketch/styles', '.css')])].map(read).join('\n');
  const styles = await transform(css, { loader: 'css', minify: true });
  const notices = licences(Object.keys(metafile.inputs));
  const images = sprites();

  const parts: Record<string, string> = {
    icon: `<link rel="icon" href="${images.ball_powerup}" />`,
    styles: `<style>${styles.code}</style>`,
    licences: `<pre>${notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`,
    data:
      dataElement('sprites', images) +
      dataElement('campaign', campaign()) +
      dataElement('opened', []),
    scripts: [read('node_modules/p5/lib/p5.min.js'), ...outputFiles.map(({ text }) => text)]
      .map((script) => `<script>${script}</script>`)
      .join('\n'),
  };
  const page = read('sketch/index.html').replace(
    /<!-- build:(\w+) -->/g,
    (_, name: string) => parts[name]!,
  );
  writeFileSync('dist/breaker.html', page);
  writeFileSync('dist/LICENCES.txt', notices);
}
