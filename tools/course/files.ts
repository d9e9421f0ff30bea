// Writing files so that no interruption leaves half of one, and nothing of a user's is lost.
import { createHash, randomBytes } from 'node:crypto';
import { constants, createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { UsageError } from '../common/exit';

/** Where a file goes that would otherwise be overwritten. */
export const EARLIER_FILES = 'earlier-files';

const PACKED_ALREADY = /\.(zip|t?gz|png|jpe?g|mp[34]|ogg)$/i;

export type Content = string | Buffer | AsyncIterable<string | Buffer>;

export function fileFault(path: string, verb: 'read' | 'written to', error: unknown): UsageError {
  const { code, message } = error as NodeJS.ErrnoException;
  return new UsageError(`${path} cannot be ${verb} (${code ?? message}).`);
}

/** The text of a small file that a user named. `kind` completes "the limit for …". */
export function readText(path: string, largest: number, kind: string): string {
  let text: string | undefined;
  try {
    if (statSync(path).size <= largest) text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw fileFault(path, 'read', error);
  }
  if (text === undefined) {
    throw new UsageError(`${path} is over the limit of ${largest / 1000} kB for ${kind}.`);
  }
  if (/[\0\ufffd]/.test(text)) throw new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text;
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

/** Writes a hidden draft and then moves it into place, unless `isWanted` says no to the draft. */
export async function writeWhole(
  path: string,
  content: Content,
  isWanted?: (draft: string) => Promise<boolean>,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${uniqueName()}.part`);
  try {
    await writeFile(draft, content);
    if (!isWanted || (await isWanted(draft))) await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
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
