// Files that a student uploaded one by one, and that the course system has renamed.
import { posix } from 'node:path';
import { IGNORED, type Files } from '../../submission/Files';
import type { MarkedAttempt } from '../store/records';
import type { Download } from './Download';

const LONGEST_TEXT = 20_000;

/** An upload loses its folder, so a page that asks for `assets/logo.png` gets `logo.png`. */
export function forgiving(files: Files): Files {
  const own = new Set(files.paths);
  const read: Files['read'] = (path, largest) => {
    const name = posix.basename(path);
    return files.read(own.has(name) && !IGNORED.test(path) ? name : path, largest);
  };
  return { paths: files.paths, read, close: () => files.close() };
}

/** `entries` gives the entry of the download for each of the student's own names. */
export async function looseFiles(download: Download, entries: Map<string, string>): Promise<Files> {
  const named = new Map([...entries].map(([name, entry]) => [name.normalize(), entry]));
  return forgiving({
    paths: [...named.keys()],
    read: async (path, largest) =>
      named.has(path) ? download.read(named.get(path)!, largest) : undefined,
    close: () => {},
  });
}

/** A typed answer or a receipt. It is kept for the tutor to read, and is never played. */
export async function textOf(
  download: Download,
  path: string,
  name: string,
): Promise<MarkedAttempt['texts']> {
  const bytes = await download.read(path).catch(() => undefined);
  return bytes ? [{ name, text: new TextDecoder().decode(bytes).slice(0, LONGEST_TEXT) }] : [];
}
