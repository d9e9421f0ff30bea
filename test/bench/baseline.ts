import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type * as Library from '../../dist/library';

const ROOT = join(__dirname, '../..');
/** A fixed commit whose rules have no kinds of brick, and the entry of its library. */
const BASELINE = { commit: 'cc618de', entry: 'sketch/library.ts' };

/** Builds the baseline's library from git history, as today's is built, and loads it. */
export function loadBaseline(): typeof Library {
  const folder = mkdtempSync(join(tmpdir(), 'breaker-baseline-'));
  try {
    const archive = execFileSync('git', ['archive', BASELINE.commit, 'sketch'], {
      cwd: ROOT,
      maxBuffer: 64 * 1024 * 1024,
    });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
    const outfile = join(folder, 'library.js');
    buildSync({
      entryPoints: [join(folder, BASELINE.entry)],
      outfile,
      bundle: true,
      platform: 'node',
      target: 'node20',
      mainFields: ['module', 'main'],
      nodePaths: [join(ROOT, 'node_modules')],
    });
    return createRequire(__filename)(outfile);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
