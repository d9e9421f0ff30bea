// `breaker autograder`: this very build of the marker, in the zip that Gradescope takes.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { dependencies, name, version } from '../../../../../package.json';
import { UsageError } from '../../../../common/exit';
import { printable } from '../../../../common/terminal';
import { replaceCarefully, zipped } from '../../../files';
import { rounded } from '../../../grading/Grade';
import type { Assignments } from '../../../rubric/criteria';
import { chooseRubric } from '../../../rubric/rubric-file';
import { RUN, SETUP } from './scripts';

export interface AutograderOptions {
  out: string;
  rubric?: string;
  assignment?: string;
}

/** The built command lies in dist/, with all that it needs. */
const DIST = __dirname;
const EXECUTABLE = 0o100755;

/** The version that is installed here, so that Gradescope marks as this computer does. */
function installedVersion(library: string, range: string): string {
  const file = require.resolve
    .paths(library)
    ?.map((folder) => join(folder, library, 'package.json'))
    .find(existsSync);
  return file && !range.startsWith('npm:') ? JSON.parse(readFileSync(file, 'utf8')).version : range;
}

/** Gives the lines to print. */
export async function packAutograder(
  options: AutograderOptions,
  assignments: Assignments,
): Promise<string[]> {
  if (!/\.zip$/i.test(options.out))
    throw new UsageError('--out must name a file that ends in .zip.');
  const rubric = await chooseRubric(options, assignments);
  // Only the points of the hand lines matter there, and a path of this computer means nothing.
  const handLines = rubric.byHand.map(({ id, title, points }) => ({ id, title, points }));
  const pinned = Object.entries(dependencies).map(([library, range]) => [
    library,
    installedVersion(library, range),
  ]);
  const manifest = { name, version, private: true, dependencies: Object.fromEntries(pinned) };
  const built = (readdirSync(DIST, { recursive: true }) as string[])
    .filter((path) => statSync(join(DIST, path)).isFile())
    .sort()
    .map((path): [string, Buffer] => [
      `breaker/dist/${path.replaceAll(sep, '/')}`,
      readFileSync(join(DIST, path)),
    ]);
  const zip = await zipped(
    [
      ['setup.sh', SETUP],
      ['run_autograder', RUN],
      ['rubric.json', JSON.stringify({ ...rubric, byHand: handLines }, null, 2)],
      ['breaker/package.json', JSON.stringify(manifest, null, 2)],
      ...built,
    ],
    EXECUTABLE,
  );
  const points = rounded(rubric.items.reduce((sum, item) => sum + item.points, 0));
  const byHand = rubric.byHand.map(({ id, points: worth }) => `${id} (${worth})`).join(', ');
  return [
    await replaceCarefully(options.out, zip),
    `On Gradescope, give the autograder ${points} points, and upload the zip under Configure Autograder.`,
    ...(byHand
      ? [`Turn on manual grading there for the lines that are marked by hand: ${byHand}.`]
      : []),
  ].map(printable);
}
