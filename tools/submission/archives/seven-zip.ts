// Runs in a thread of its own. 7-Zip unpacks an archive into a file system in memory, from which
// each name and each chunk is sent on as it is written. Nothing reaches the disk.
import { parentPort, workerData } from 'node:worker_threads';
import SevenZip from '7z-wasm';
import { LARGEST_ZIP } from '../limits';

export interface Output {
  /** The next file begins, or a folder if it ends with `/`. */
  name?: string;
  bytes?: Uint8Array;
  trouble?: string;
  isDone?: boolean;
}

const OUT = '/out/';
const STANDARD_STREAMS = 3;
/** A small archive may ask for gigabytes, to hold its own list of names for instance. */
const MOST_MEMORY = 2 * LARGEST_ZIP;
const PAGE_BYTES = 65_536;

const send = (output: Output): void => parentPort!.postMessage(output);

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES <= MOST_MEMORY) return grow.call(this, pages);
  send({ trouble: 'it needs too much memory to unpack' });
  throw new RangeError();
};

function complain(line: string): void {
  if (/password|encrypted/i.test(line)) send({ trouble: 'it has a password' });
  else if (/error|unexpected/i.test(line)) send({ trouble: 'it is damaged or cut off' });
}

async function unpack(): Promise<void> {
  const { FS, callMain } = await SevenZip({ print() {}, printErr: complain });
  FS.writeFile('/archive', workerData);
  const { mknod, write } = FS as typeof FS & { mknod(path: string, mode: number): unknown };
  Object.assign(FS, {
    mknod(path: string, mode: number) {
      const node = mknod(path, mode);
      const name = path.slice(OUT.length) + (FS.isDir(mode) ? '/' : '');
      if (path.startsWith(OUT)) send({ name });
      return node;
    },
    write(...call: Parameters<typeof write>) {
      const [stream, { buffer }, start, length] = call;
      if (Reflect.get(stream, 'fd') < STANDARD_STREAMS) return write(...call);
      send({ bytes: new Uint8Array(buffer.slice(start, start + length)) });
      return length;
    },
  });
  // Given a password, even a wrong one, it does not wait for one to be typed.
  const status: unknown = callMain(['x', '/archive', `-o${OUT}`, '-y', '-pnone']);
  send(status ? { trouble: 'it is damaged or cut off' } : { isDone: true });
}

unpack().catch(() => send({ trouble: 'it is damaged, or has a password' }));
