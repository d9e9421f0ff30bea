// The store's copy of each submission, from which the review page plays and reads.
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { LARGEST_ZIP } from '../../submission/limits';
import { Unplayable, type Files, type Submission } from '../../submission/Files';
import { openPath, openSubmission } from '../../submission/open';
import { contentsOf } from '../download/contents';
import type { HandIn } from '../download/HandIn';
import { forgiving } from '../download/loose';
import { fileFault, uniqueName, writeWhole, zipped } from '../files';
import type { MarkedAttempt } from '../store/records';
import type { Store } from '../store/Store';

/** A zip cannot hold such a path. */
const LEADS_OUT = /^(\/|\w:|$)|(^|[/\\])\.\.([/\\]|$)/;

async function zipOf(handIn: HandIn, alsoRead: string[]): Promise<Buffer> {
  const kept: [string, Buffer][] = [];
  let room = LARGEST_ZIP;
  for await (const { path, bytes } of contentsOf(handIn, alsoRead)) {
    if (!bytes || bytes.length > room || LEADS_OUT.test(path)) continue;
    kept.push([path, bytes]);
    room -= bytes.length;
  }
  return zipped(kept);
}

/** Gives the copy's name, or nothing for an archive that cannot be read or is too large to open. */
export async function addCopy(
  store: Store,
  handIn: HandIn,
  alsoRead: string[],
): Promise<string | undefined> {
  if (!store.isOnDisk) return undefined;
  const { archive } = handIn;
  const name = uniqueName() + (/(\.tar)?\.\w+$/i.exec(archive ?? '')?.[0] ?? '.zip');
  try {
    if (archive && statSync(archive).size > LARGEST_ZIP) return undefined;
    const content = archive ? await readFile(archive) : await zipOf(handIn, alsoRead);
    await writeWhole(store.path('submissions', name), content);
    return name;
  } catch (error) {
    if (archive && (error as NodeJS.ErrnoException).path === archive) return undefined;
    throw fileFault(store.folder, 'written to', error);
  }
}

export function hasCopy(store: Store, { copy }: MarkedAttempt): boolean {
  return copy !== undefined && existsSync(store.path('submissions', copy));
}

/** An attempt's files as they were handed in. */
export function storedSubmission(store: Store, attempt: MarkedAttempt): Submission {
  const open = async (): Promise<Files> => {
    if (!hasCopy(store, attempt)) {
      throw new Unplayable('The store has no copy of this submission. Mark it again to make one.');
    }
    const files = await openPath(store.path('submissions', attempt.copy!));
    return attempt.isLoose ? forgiving(files) : files;
  };
  return { name: attempt.result.name, open };
}

/** An attempt's files as the marker saw them, with the archives among them unpacked. */
export function openCopy(store: Store, attempt: MarkedAttempt): Promise<Files> {
  return openSubmission(storedSubmission(store, attempt));
}
