// The bytes of a submission, for telling whether and when it has changed, and for keeping a copy.
import { createHash } from 'node:crypto';
import { inTurn } from '../../common/lists';
import { LARGEST_ZIP } from '../../submission/limits';
import { isArchive } from '../../submission/open';
import { Zip } from '../../submission/Zip';
import { hashOfFile } from '../files';
import type { HandIn } from './HandIn';

type Openable = Pick<HandIn, 'open' | 'archive'>;

/** Each path with its bytes. What cannot be read has none, and the marker's result says why. */
export async function* contentsOf(
  work: Openable,
  alsoRead: string[],
): AsyncGenerator<{ path: string; bytes?: Buffer; isAlone: boolean }> {
  const files = await work.open().catch(() => undefined);
  if (!files) return;
  try {
    const paths = new Set([...files.paths.toSorted(), ...alsoRead]);
    for (const path of paths) {
      const bytes = await files.read(path, LARGEST_ZIP).catch(() => undefined);
      yield { path, bytes, isAlone: paths.size === 1 };
    }
  } finally {
    files.close();
  }
}

/** One archive gets the SHA-256 of its bytes, whether it came by mail or in a class's download. */
export async function hashOf(work: Openable, alsoRead: string[]): Promise<string> {
  const ofArchive = work.archive && (await hashOfFile(work.archive).catch(() => undefined));
  if (ofArchive) return ofArchive;
  const hash = createHash('sha256');
  for await (const { path, bytes, isAlone } of contentsOf(work, alsoRead)) {
    if (!isAlone || !isArchive(path)) hash.update(`${path}\0${bytes?.length}\0`);
    hash.update(bytes ?? '');
  }
  return hash.digest('hex');
}

/** The time of the newest file in the zips that were handed in, by the student's own clock. */
export async function writtenAt(work: Openable): Promise<string | undefined> {
  const files = await work.open().catch(() => undefined);
  if (!files) return undefined;
  const timeOf = async (path: string): Promise<string[]> => {
    const bytes = await files.read(path, LARGEST_ZIP);
    const zip = bytes && (await Zip.open(bytes));
    const time = zip?.newestTime();
    zip?.close();
    return time ? [time] : [];
  };
  // What cannot be read tells no time, and the marker's result says why.
  const times = await inTurn(files.paths.filter(isArchive), (path) => timeOf(path).catch(() => []));
  files.close();
  return times.flat().sort().at(-1);
}
