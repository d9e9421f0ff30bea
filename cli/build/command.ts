import { build } from 'esbuild';

/** Builds the `breaker` command, and the script that the marker runs inside a submission. */
export async function buildCommand(): Promise<void> {
  await build({
    entryPoints: { cli: 'cli/main.ts' },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    packages: 'external',
  });
}
