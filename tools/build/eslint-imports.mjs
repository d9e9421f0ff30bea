// Two ESLint rules about this project's own imports. They count `import type` too, which the
// published plugins pass over: a reader has to follow those just the same.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/** The file that a relative import names. */
function fileOf(specifier, importer) {
  if (!specifier.startsWith('.')) return undefined;
  const path = resolve(dirname(importer), specifier);
  return [`${path}.ts`, `${path}.tsx`].find(existsSync) ?? path;
}

/** By file. An editor keeps the linter running, so each entry says when its file was changed. */
const known = new Map();

function importsOf(file) {
  if (!/\.tsx?$/.test(file)) return [];
  const { mtimeMs } = statSync(file);
  if (known.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    const files = importedFiles.flatMap(({ fileName }) => fileOf(fileName, file) ?? []);
    known.set(file, { mtimeMs, files });
  }
  return known.get(file).files;
}

/** A chain of imports that leads from one file to another, if there is one. */
function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** A rule that asks `faultOf` about each file that is imported. */
function importRule(faultOf) {
  return {
    meta: { schema: false },
    create(context) {
      const name = (file) => relative(context.cwd, file).replaceAll(sep, '/');
      const check = ({ source }) => {
        const file = typeof source?.value === 'string' && fileOf(source.value, context.filename);
        const message = file && faultOf(file, context, name);
        if (message) context.report({ node: source, message });
      };
      return {
        'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
      };
    },
  };
}

export default {
  rules: {
    'no-circles': importRule((file, { filename }, name) => {
      const circle = chain(file, filename);
      return circle && `A circle of imports: ${[filename, ...circle].map(name).join(' → ')}`;
    }),
    // Each option is a pattern for the paths that may be imported.
    layers: importRule((file, { options }, name) => {
      const isAllowed = options.some((pattern) => new RegExp(`^${pattern}`).test(name(file)));
      return !isAllowed && `This part may not import ${name(file)}: see docs/architecture.md.`;
    }),
  },
};
