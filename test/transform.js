// Jest's way to TypeScript. It only strips the types, which `npm run typecheck` checks.
const { transformSync } = require('esbuild');

/** esbuild makes each export a getter, and calling those takes much of a simulated game's time. */
const PLAIN_EXPORTS = `module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });`;

exports.process = (source, sourcefile) =>
  transformSync(source, {
    footer: PLAIN_EXPORTS,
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
