// Reads the archives that have no directory by which to find a file later, and so go into memory.
import { on } from 'node:events';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Worker } from 'node:worker_threads';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { MARKER_FOLDER } from '../../common/own-files';
import type { Budget } from '../Budget';
import { entryPath, IGNORED, Unplayable, type Files } from '../Files';
import { inMemory } from '../views';
import type { Output } from './seven-zip';

/** Even what is not kept has to be read past, so it is charged too, at this share of its size. */
const PASSING_SHARE = 1 / 4;

/** How each kind of archive begins. A plain tar begins with a file's name, and has its sign later. */
/* eslint-disable no-control-regex -- these are bytes, and not text */
const SIGNATURES = {
  zip: /^PK[\x03\x05\x07]/,
  gzip: /^\x1f\x8b/,
  'xz, bzip2 or zstd': /^(\xfd7zXZ|BZh\d1AY|\(\xb5\/\xfd)/,
  '7z or rar': /^(7z\xbc\xaf|Rar!\x1a\x07)/,
  tar: /^[^]{257}ustar/,
};
/* eslint-enable no-control-regex */
export const SIGNATURE_BYTES = 262;
type Kind = keyof typeof SIGNATURES;

export function kindOf(bytes: Buffer): Kind | undefined {
  const head = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  return (Object.keys(SIGNATURES) as Kind[]).find((kind) => SIGNATURES[kind].test(head));
}

export async function unpack(archive: Buffer, budget: Budget): Promise<Files> {
  const kind = kindOf(archive);
  const read = kind === '7z or rar' ? readWithSevenZip : readTar;
  try {
    return inMemory(await read(archive, budget));
  } catch (error) {
    if (error instanceof Unplayable) throw error;
    const name = kind === '7z or rar' ? 'archive' : 'tar';
    throw new Unplayable(
      `The ${name} cannot be read (${(error as Error).message}). Make it again.`,
    );
  }
}

async function readTar(archive: Buffer, budget: Budget): Promise<Map<string, Buffer>> {
  const entries = extract();
  async function* charged(): AsyncGenerator<Buffer> {
    for await (const chunk of decompressed(archive)) {
      budget.spendBytes(chunk.length * PASSING_SHARE);
      yield chunk;
    }
  }
  // Its errors also end the entries, and are reported from there.
  pipeline(Readable.from(charged()), entries).catch(() => {});

  const contents = new Map<string, Buffer>();
  for await (const entry of entries) {
    const { name, type, size = 0 } = entry.header;
    budget.spendEntry(name);
    const path = entryPath(name);
    if (type === 'file' && !IGNORED.test(path)) {
      budget.spendBytes(size * (1 - PASSING_SHARE));
      contents.set(path, await buffer(entry));
    } else entry.resume();
  }
  return contents;
}

async function* decompressed(archive: Buffer): AsyncGenerator<Buffer> {
  const kind = kindOf(archive);
  if (kind === 'gzip') yield* createGunzip().end(archive);
  else if (kind !== 'xz, bzip2 or zstd') yield archive;
  else for await (const { bytes } of sevenZip(archive)) if (bytes) yield Buffer.from(bytes.buffer);
}

async function readWithSevenZip(archive: Buffer, budget: Budget): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Uint8Array[]>();
  let kept: Uint8Array[] | undefined;
  for await (const { name, bytes } of sevenZip(archive)) {
    if (name !== undefined) {
      budget.spendEntry(name);
      const path = entryPath(name);
      kept = path.endsWith('/') || IGNORED.test(path) ? undefined : [];
      if (kept) contents.set(path, kept);
    } else if (bytes) {
      budget.spendBytes(bytes.length * (kept ? 1 : PASSING_SHARE));
      kept?.push(bytes);
    }
  }
  return new Map([...contents].map(([path, chunks]) => [path, Buffer.concat(chunks)]));
}

/** 7-Zip cannot be paused, so it runs in a thread that is ended as soon as the reader has had enough. */
async function* sevenZip(archive: Buffer): AsyncGenerator<Output> {
  const worker = new Worker(join(MARKER_FOLDER, 'seven-zip.js'), { workerData: archive });
  try {
    for await (const [output] of on(worker, 'message') as AsyncIterable<[Output]>) {
      if (output.trouble) throw new Error(output.trouble);
      if (output.isDone) return;
      yield output;
    }
  } finally {
    await worker.terminate();
  }
}
