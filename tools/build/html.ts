// What both pages need in order to be one file each.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from 'esbuild';

export const read = (file: string): string => readFileSync(file, 'utf8');

/** The page at `template`, with each `<!-- build:name -->` replaced by the part of that name. */
export function fillPage(template: string, parts: Record<string, string>): string {
  return read(template).replace(/<!-- build:(\w+) -->/g, (_, name: string) => parts[name]!);
}

/** p5 stands unchanged in a script element of its own, where the LGPL lets anybody replace it. */
export function scriptsWithP5(own: OutputFile[]): string {
  return [read('node_modules/p5/lib/p5.min.js'), ...own.map(({ text }) => text)]
    .map((script) => `<script>${script}</script>`)
    .join('\n');
}

/** The notices that the licences of the libraries in the page ask for. */
export function licences(bundled: string[]): string {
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
