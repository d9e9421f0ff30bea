// A link ends `#editor/v1/DATA`. DATA is the level's file, compressed by zlib, in base64url.
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { readLevelBytes, type LevelFile } from '../level/level-reader';
import { MOST_BYTES } from '../level/level-schema';
import { writeLevel } from '../level/level-writer';
import { FormatError } from '../json/versioned';

const VERSION = 1;
/** Browsers refuse addresses that are much longer. */
const LONGEST_CODE = 1_000_000;
/** A piece is unpacked all at once, and can grow a thousand times. */
const PIECE_BYTES = 1024;
const DAMAGED = 'is cut off or damaged. Ask for the whole link, or for the file';

function checkLength(code: string): void {
  if (code.length > LONGEST_CODE)
    throw new FormatError('is over the limit of 1,000,000 characters');
}

/** What follows `#editor/` in a link to `level`. Throws a FormatError if it is too long. */
export async function writeShareCode(level: LevelData): Promise<string> {
  const packing = new Blob([writeLevel(level)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const code = `v${VERSION}/${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  checkLength(code);
  return code;
}

/** Throws a FormatError for a bad link, and a LevelError for a good link to a bad level. */
export async function readShareCode(code: string): Promise<LevelFile> {
  checkLength(code);
  // Mail breaks a long line, and a sentence leaves its full stop or bracket on the end.
  const joined = code.replace(/\s|%20|%0A|%0D/gi, '');
  const [, version, data = ''] = /^v(\d{1,9})\/([\w-]*)/.exec(joined) ?? [];
  if (Number(version) > VERSION) {
    throw new FormatError(`is from a newer version of Breaker (format ${version})`);
  }
  if (Number(version) !== VERSION) throw new FormatError(DAMAGED);
  // zlib ends in a checksum, so a link that lost or changed a character fails here.
  const bytes = await unpack(data).catch(() => {
    throw new FormatError(DAMAGED);
  });
  if (bytes.length > MOST_BYTES) throw new FormatError('holds a level over the limit of 2 MB');
  return readLevelBytes(bytes, '');
}

/** Stops soon after the limit of a level's size, however much more there is. */
async function unpack(data: string): Promise<Uint8Array> {
  const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
  const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const pieces = new ReadableStream<BufferSource>({
    start(stream) {
      for (let at = 0; at < packed.length; at += PIECE_BYTES) {
        stream.enqueue(packed.subarray(at, at + PIECE_BYTES));
      }
      stream.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
