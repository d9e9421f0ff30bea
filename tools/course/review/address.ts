// A marks folder is served at the same address each time, so that a tab outlives the server.
import { createHmac, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { warn } from '../warn';

/** Systems hand out ports from 32768 upward by themselves, as they do for students' games. */
const PORTS = { least: 20_000, count: 12_000 };
/** A port may be in use, as by a second tutor on this computer. */
const PORTS_TO_TRY = 10;

export interface Address {
  secret: string;
  /** The first that is free is used. 0 is any port. */
  ports: number[];
}

/** It lies in the home folder, because other people can read and copy a marks folder. */
function usersKey(): Buffer {
  const file = join(homedir(), '.breaker-review', 'key');
  const fresh = randomBytes(32);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, fresh, { flag: 'wx', mode: 0o600 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const kept = code === 'EEXIST' && readFileSync(file);
    if (kept && kept.length === fresh.length) return kept;
    warn(`${file} cannot be used (${code}), so the review will have a new address next time.`);
  }
  return fresh;
}

export function addressFor(folder: string): Address {
  const digest = createHmac('sha256', usersKey()).update(realpathSync(folder)).digest();
  const first = PORTS.least + (digest.readUInt32BE(16) % PORTS.count);
  return {
    secret: digest.toString('hex', 0, 16),
    ports: [...Array.from({ length: PORTS_TO_TRY }, (_, index) => first + index), 0],
  };
}
