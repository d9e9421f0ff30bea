import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { IGNORED } from '../../submission/Files';
import { TOOLS_FOLDER } from '../template';

export const HAND_IN = 'hand-in.zip';

/** Hidden, but needed by whoever unpacks the zip and runs its scripts. */
const KEPT = [TOOLS_FOLDER, '.gitignore'];
/** What tools leave at the top of the project. */
const BY_PRODUCTS = /^(coverage|report|[^/]*\.zip)$/i;

/** The files to hand in from `folder`, which is '' or ends with a slash. */
function filesIn(folder: string): string[] {
  return readdirSync(folder || '.').flatMap((name) => {
    const path = folder + name;
    if (BY_PRODUCTS.test(path) || (IGNORED.test(name) && !KEPT.includes(path))) return [];
    return statSync(path).isDirectory() ? filesIn(`${path}/`) : [path];
  });
}

/** What the README still lacks, if anything. The marker does not read it. */
export function readmeGap(): string | undefined {
  if (!existsSync('README.md')) return 'The zip has no README.md.';
  return /^TODO:/m.test(readFileSync('README.md', 'utf8'))
    ? 'README.md still has a TODO.'
    : undefined;
}

/** Zips the project of the current folder into `file`, and gives the names at the top of the zip. */
export async function writeHandIn(file: string): Promise<string[]> {
  const paths = filesIn('').sort();
  const zip = new ZipFile();
  for (const path of paths) zip.addBuffer(readFileSync(path), path);
  zip.end();
  // Written whole, so that a failure leaves the last zip as it was.
  writeFileSync(file, await buffer(zip.outputStream));
  return [...new Set(paths.map((path) => path.replace(/\/.*/, '/')))];
}
