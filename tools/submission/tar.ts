import { createReadStream, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import type { Budget } from './Budget';
import { entryPath, IGNORED, Unplayable, type Files } from './Files';
import { inMemory } from './views';

/** Even what is ignored has to be read past, so it has a limit too: this many times the budget. */
const IGNORED_SHARE = 4;

/** Reads a tar into memory, since it has no directory by which to find a file later. */
export async function openTar(
  source: string | Buffer,
  isGzipped: boolean,
  budget: Budget,
): Promise<Files> {
  const isFile = typeof source === 'string';
  budget.admit(isFile ? statSync(source).size : source.length);
  const bytes = isFile ? createReadStream(source) : Readable.from([source]);
  const entries = extract();
  const contents = new Map<string, Buffer>();

  const collect = async (): Promise<void> => {
    for await (const entry of entries) {
      const { name, type, size = 0 } = entry.header;
      const path = entryPath(name);
      const isKept = type === 'file' && !IGNORED.test(path);
      budget.spendFiles(1);
      budget.spendBytes(isKept ? size : size / IGNORED_SHARE);
      if (isKept) contents.set(path, await buffer(entry));
      else entry.resume();
    }
  };
  // Its errors also end the entries, and are reported from there.
  pipeline([bytes, ...(isGzipped ? [createGunzip()] : []), entries]).catch(() => {});
  try {
    await collect();
  } catch (error) {
    if (error instanceof Unplayable) throw error;
    throw new Unplayable(`The tar cannot be read (${(error as Error).message}). Make it again.`);
  }
  return inMemory(contents);
}
