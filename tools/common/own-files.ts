// The files that come with the marker: its scripts for the page, and its copies of libraries.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** What the build puts beside the command. Run from its source, as in a test, the marker uses the same. */
export const MARKER_FOLDER = __filename.endsWith('.ts')
  ? join(__dirname, '../../dist/marker')
  : join(__dirname, 'marker');

const own = new Map<string, Buffer>();

/** A file of MARKER_FOLDER. Each is read once for a whole class. */
export function readOwn(file: string): Buffer {
  if (!own.has(file)) own.set(file, readFileSync(resolve(MARKER_FOLDER, file)));
  return own.get(file)!;
}
