// Jest's way to TypeScript. It only strips the types, which `npm run typecheck` checks.
const { transformSync } = require('esbuild');

exports.process = (source, sourcefile) =>
  transformSync(source, {
    sourcefile,
    loader: sourcefile.endsWith('x') ? 'tsx' : 'ts',
    format: 'cjs',
    target: 'es2022',
    sourcemap: 'both',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  });
