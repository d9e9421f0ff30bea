import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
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
