import { build } from 'esbuild';
import ts from 'typescript';

const ENTRY = 'sketch/arcade/library.ts';

/** Builds the package's `main` and its types. */
export async function buildLibrary(): Promise<void> {
  await build({
    entryPoints: [ENTRY],
    outfile: 'dist/library.js',
    bundle: true,
    platform: 'node',
    target: 'node20',
    // jsonc-parser is built in from its ES modules: its `main` breaks when a port bundles it for a page.
    external: ['valibot'],
    mainFields: ['module', 'main'],
  });
  const program = ts.createProgram([ENTRY], {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.Preserve,
    strict: true,
    types: [],
    declaration: true,
    emitDeclarationOnly: true,
    // `npm run typecheck` does the checking. Leaving it out here keeps the build quick.
    noCheck: true,
    rootDir: 'sketch',
    outDir: 'dist/types',
  });
  if (program.emit().emitSkipped) throw new Error('The types of the library could not be written.');
}
