// Three ESLint rules about this project's own imports. They count `import type` too, which the
// published plugins pass over: a reader has to follow those just the same.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { setTimeout } from 'node:timers';
import ts from 'typescript';

/** The file that a relative import names. */
function fileOf(specifier, importer) {
  if (!specifier.startsWith('.')) return undefined;
  const path = resolve(dirname(importer), specifier);
  return [`${path}.ts`, `${path}.tsx`].find(existsSync) ?? path;
}

/** An editor keeps the linter running, so what it has read is forgotten after a minute. */
function remembered(make) {
  const known = new Map();
  return (key) => {
    if (known.size === 0) setTimeout(() => known.clear(), 60_000).unref();
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key);
  };
}

const importsOf = remembered((file) => {
  if (!/\.tsx?$/.test(file) || !existsSync(file)) return [];
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles.flatMap(({ fileName }) => fileOf(fileName, file) ?? []);
});

/** The folder right inside `parent` that holds a file, if there is one. */
function folderOf(file, parent) {
  const [name, ...deeper] = relative(parent, file).split(sep);
  return name !== '..' && deeper.length > 0 ? join(parent, name) : undefined;
}

/** The folders beside this one from which its files import. */
const siblingsUsedBy = remembered((folder) => {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const used = files.flatMap(importsOf).map((file) => folderOf(file, dirname(folder)));
  return [...new Set(used)].filter((each) => each && each !== folder);
});

/** A chain of steps that leads from one place to another, if there is one. */
function chain(from, to, stepsFrom, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of stepsFrom(from)) {
    const rest = chain(next, to, stepsFrom, seen);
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
      const circle = chain(file, filename, importsOf);
      return circle && `A circle of imports: ${[filename, ...circle].map(name).join(' → ')}`;
    }),
    'no-folder-circles': importRule((file, { filename }, name) => {
      let parent = dirname(filename);
      while (relative(parent, file).startsWith('..')) parent = dirname(parent);
      const [own, other] = [folderOf(filename, parent), folderOf(file, parent)];
      const circle = own && other && chain(other, own, siblingsUsedBy);
      return circle && `A circle of folders: ${[own, ...circle].map(name).join(' → ')}`;
    }),
    // Each option is a pattern for the paths that may be imported.
    layers: importRule((file, { options }, name) => {
      const isAllowed = options.some((pattern) => new RegExp(`^${pattern}`).test(name(file)));
      return !isAllowed && `This part may not import ${name(file)}: see docs/architecture.md.`;
    }),
  },
};
