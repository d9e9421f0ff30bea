// Writing files so that no interruption leaves half of one, and nothing of a user's is lost.
import { createHash, randomBytes } from 'node:crypto';
import { constants, createReadStream, existsSync, readdirSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import retry from 'p-retry';
import { ZipFile } from 'yazl';
import { UsageError } from '../common/exit';

/** Where a file goes that would otherwise be overwritten. */
export const EARLIER_FILES = 'earlier-files';

const PACKED_ALREADY = /\.(zip|t?gz|png|jpe?g|mp[34]|ogg)$/i;

/** A draft is named for the computer and the process that write it. The first release named neither. */
const DRAFT = /^\.\d{4}-[\dT-]+Z-[\da-f]{8}(?:\.(?<computer>\w+)-(?<pid>\d+))?\.part$/;
const COMPUTER = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const LONGEST_WRITE_MS = 60 * 60 * 1000;
/** Windows gives these while a virus scanner, an indexer or a syncing program has the file open. */
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];

export type Content = string | Buffer | AsyncIterable<string | Buffer>;

export function fileFault(path: string, verb: 'read' | 'written to', error: unknown): UsageError {
  const { code, message } = error as NodeJS.ErrnoException;
  return new UsageError(`${path} cannot be ${verb} (${code ?? message}).`);
}

/** The names in a folder that have this ending and are not hidden. A folder that is not there has none. */
export function namesIn(folder: string, ending: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(ending) && !name.startsWith('.'));
}

let lastNamedAt = 0;

/** A name that sorts by time, and that no other computer will choose. */
export function uniqueName(): string {
  // Two names from one millisecond must still sort in the order in which they were made.
  lastNamedAt = Math.max(Date.now(), lastNamedAt + 1);
  return `${new Date(lastNamedAt).toISOString().replace(/[:.]/g, '-')}-${randomBytes(4).toString('hex')}`;
}

export async function hashOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** It waits for about two seconds in all. */
function renameWhenFree(from: string, to: string): Promise<void> {
  return retry(() => rename(from, to), {
    retries: 7,
    minTimeout: 15,
    onFailedAttempt(error) {
      if (!BUSY.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    },
  });
}

/** Writes a hidden draft and then moves it into place, unless `isWanted` says no to the draft. */
export async function writeWhole(
  path: string,
  content: Content,
  isWanted?: (draft: string) => Promise<boolean>,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${uniqueName()}.${COMPUTER}-${process.pid}.part`);
  try {
    await writeFile(draft, content);
    if (!isWanted || (await isWanted(draft))) await renameWhenFree(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    // The signal 0 does nothing to a process, and only asks whether there is one.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function isAbandonedDraft(path: string): Promise<boolean> {
  const named = DRAFT.exec(basename(path));
  if (!named) return false;
  const { computer, pid } = named.groups!;
  if (!pid || (computer === COMPUTER && !isRunning(Number(pid)))) return true;
  // Another computer may be writing into a shared folder just now.
  return Date.now() - (await stat(path)).mtimeMs > LONGEST_WRITE_MS;
}

/** Removes the drafts that a killed run left in a folder, and in `depth` levels of folders below it. */
export async function removeDrafts(folder: string, depth = 0): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && depth > 0) await removeDrafts(path, depth - 1);
    else if (entry.name.endsWith('.part') && (await isAbandonedDraft(path).catch(() => false))) {
      await rm(path).catch(() => {});
    }
  }
}

/** Copies `file` of `folder` into the folder `batch` of its earlier files, and says where that is. */
export async function keepCopy(folder: string, file: string, batch: string): Promise<string> {
  const copy = join(folder, EARLIER_FILES, batch, file);
  await mkdir(dirname(copy), { recursive: true });
  await copyFile(join(folder, file), copy, constants.COPYFILE_EXCL);
  return copy;
}

/** Writes a file that the user named, keeping a copy of what was there. Gives a line to print. */
export async function replaceCarefully(path: string, content: Content): Promise<string> {
  await removeDrafts(dirname(path));
  try {
    let copy = '';
    await writeWhole(path, content, async (draft) => {
      const isOther = existsSync(path) && (await hashOfFile(path)) !== (await hashOfFile(draft));
      if (isOther) copy = await keepCopy(dirname(path), basename(path), uniqueName());
      return true;
    });
    return `Wrote ${path}${copy ? `, and kept the one before it as ${copy}` : ''}`;
  } catch (error) {
    throw fileFault(path, 'written to', error);
  }
}

/** With one time for every entry, the same files give the same bytes whenever they are zipped. */
export const ZIP_TIME = new Date(2020, 0, 1);

export function zipped(
  files: Iterable<[string, string | Buffer]>,
  mode = 0o100644,
): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of files) {
    const compress = !PACKED_ALREADY.test(path);
    zip.addBuffer(Buffer.from(content), path, { mode, compress, mtime: ZIP_TIME });
  }
  zip.end();
  return buffer(zip.outputStream);
}
