import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, transform } from 'esbuild';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import {
  compactLevel,
  withRuns,
  type CompactLevel,
} from '../../sketch/arcade/formats/protocol/compact-level';
import { fileStem, readLevelBytes } from '../../sketch/arcade/formats/level/level-reader';
import { dataElement } from '../page-file';
import { fillPage, licences, read, scriptsWithP5 } from './html';

/** The oldest that have `:has()` and container queries. esbuild adds the prefixes that they need. */
const BROWSERS = ['chrome108', 'edge108', 'firefox121', 'safari16', 'ios16'];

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
function campaign(): Record<string, CompactLevel> {
  const entries = filesIn('levels', '.json').map((file) => {
    return [fileStem(file), withRuns(compactLevel(readLevelBytes(readFileSync(file), file).level))];
  });
  return Object.fromEntries(entries);
}

/** Builds dist/breaker.html: the page, its styles, sprites, levels and scripts in one file. */
export async function buildPage(): Promise<void> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['sketch/arcade/main.ts'],
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
    metafile: true,
  });
  // The shared sheets come first, so that a scene's own can override them.
  const shared = ['base.css', 'layout.css'].map((name) => join('sketch/arcade/styles', name));
  const css = [...new Set([...shared, ...filesIn('sketch/arcade/styles', '.css')])]
    .map(read)
    .join('\n');
  const styles = await transform(css, { loader: 'css', minify: true, target: BROWSERS });
  const notices = licences(Object.keys(metafile.inputs));
  const images = sprites();

  const parts: Record<string, string> = {
    icon: `<link rel="icon" href="${images.ball_powerup}" />`,
    styles: `<style>${styles.code}</style>`,
    licences: renderToString(h('pre', null, notices)),
    data:
      dataElement('sprites', images) +
      dataElement('campaign', campaign()) +
      dataElement('opened', []),
    scripts: scriptsWithP5(outputFiles),
  };
  writeFileSync('dist/breaker.html', fillPage('sketch/arcade/index.html', parts));
  writeFileSync('dist/LICENCES.txt', notices);
}
