import { zipSync } from 'fflate';
import type { Original } from '../../rules/editor/DraftLevel';

/** A zip of level files, each under its own name. */
export function zipLevels(files: readonly Original[]): Uint8Array<ArrayBuffer> {
  const taken = new Set<string>();
  const entries = files.map(({ file, text }) => {
    // Renaming would break a chain, so a second file of one name goes in a folder.
    let path = file;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${copy}/${file}`;
    taken.add(path.toLowerCase());
    return [path, new TextEncoder().encode(text)] as const;
  });
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}
