import { buffer } from 'node:stream/consumers';
import { crc32, gzipSync } from 'node:zlib';
import SevenZip from '7z-wasm';
import { pack } from 'tar-stream';

export async function tarOf(files: Record<string, string | Buffer>) {
  const tar = pack();
  for (const [name, content] of Object.entries(files)) tar.entry({ name }, content);
  tar.finalize();
  return gzipSync(await buffer(tar));
}

/** The same zip as macOS and Info-ZIP write it: with UTF-8 names, and no flag that says so. */
export function withoutUtf8Flag(zip: Buffer) {
  const header = 'PK\x01\x02';
  for (let at = zip.indexOf(header); at >= 0; at = zip.indexOf(header, at + 1)) zip[at + 9] &= ~8;
  return zip;
}

/** One file in a kind of archive that 7-Zip can write, such as `7z` or `xz`. */
export async function packed(
  kind: string,
  name: string,
  content: string | Buffer,
  ...flags: string[]
) {
  const { FS, callMain } = await SevenZip({ print() {}, quit() {} });
  FS.mkdir('/in');
  FS.chdir('/in');
  name.split('/').reduce((folder, part) => (FS.mkdir(folder), `${folder}/${part}`));
  FS.writeFile(name, content);
  callMain(['a', `-t${kind}`, '-mx1', ...flags, '/archive.out', name]);
  return Buffer.from(FS.readFile('/archive.out'));
}

/** One file, stored as it is in a RAR 4 archive. No free program writes these. */
export function rarOf(name: string, content: string) {
  const block = (type: number, flags: number, fields: Buffer) => {
    const head = Buffer.concat([
      Buffer.of(0, 0, type, 0, flags >> 8, 7 + fields.length, 0),
      fields,
    ]);
    head.writeUInt16LE(crc32(head.subarray(2)) & 0xffff);
    return head;
  };
  const file = Buffer.alloc(25);
  file.writeUInt32LE(content.length, 0);
  file.writeUInt32LE(content.length, 4);
  file.writeUInt32LE(crc32(content), 9);
  file.set([20, 0x30, name.length], 17);
  return Buffer.concat([
    Buffer.from('Rar!\x1a\x07\0'),
    block(0x73, 0, Buffer.alloc(6)),
    block(0x74, 0x8000, Buffer.concat([file, Buffer.from(name)])),
    Buffer.from(content),
  ]);
}
