// What the TypeScript compiler says of a student's files. It reads them as data, and runs nothing.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript';
import { TEST, type SourceFile } from './source';

export interface TypeErrorAt {
  path: string;
  line: number;
  message: string;
}

const MOST_ERRORS = 200;
const LONGEST_MESSAGE = 400;
/** All that the compiler may read beside the student's files, by where it finds them. */
const OURS = {
  '/lib/': dirname(require.resolve('typescript')),
  '/node_modules/@types/p5/': dirname(require.resolve('@types/p5/package.json')),
};
/** What most students' compilers do unless they are told otherwise. */
const USUAL = { strict: false, esModuleInterop: false, allowSyntheticDefaultImports: true };
/** These replace the student's own settings, which are for tools that the review does not have. */
const FIXED: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  lib: undefined,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  jsx: ts.JsxEmit.Preserve,
  skipLibCheck: true,
  noEmit: true,
  noCheck: false,
};
/** The codes for an import that was not found, and for a name that Node's or Jest's types declare. */
const NO_MODULE = [2307, 2732, 2882, 7016];
const NO_GLOBAL = [2580, 2582, 2591, 2593];
/** The codes for a parameter with no type, which a package that is missing may have given it. */
const UNTYPED = [7006, 7031];

/** Parsing the libraries is most of the work, and they are the same for every student. */
const parsed = new Map<string, ts.SourceFile>();

/** The options of the topmost tsconfig, with those of the files that it extends or refers to. */
function optionsIn(texts: Map<string, string>): ts.CompilerOptions {
  const host: ts.ParseConfigFileHost = {
    useCaseSensitiveFileNames: true,
    readFile: (path) => texts.get(path),
    fileExists: (path) => texts.has(path),
    readDirectory: () => [],
    getCurrentDirectory: () => '/',
    onUnRecoverableConfigFileDiagnostic: () => {},
  };
  const [config] = [...texts.keys()]
    .filter((path) => path.endsWith('/tsconfig.json'))
    .sort((a, b) => a.length - b.length);
  const top =
    config === undefined ? undefined : ts.getParsedCommandLineOfConfigFile(config, {}, host);
  const [first] = top?.projectReferences ?? [];
  const referred = first && ts.getParsedCommandLineOfConfigFile(first.path, {}, host);
  return { ...USUAL, ...referred?.options, ...top?.options, ...FIXED };
}

/** `files` are the sources and the JSON. Tests are not checked, for want of their framework's types. */
export function typeErrorsIn(files: SourceFile[]): TypeErrorAt[] {
  const texts = new Map(files.map(({ path, text }) => [`/work/${path}`, text]));
  // p5 2 brings types of its own, and those of p5 1 would find faults that are not there.
  const hasOurP5 = !files.some(
    ({ path, text }) => path.endsWith('package.json') && /"p5": *"\D*2/.test(text),
  );
  const onDisk = (path: string): string | undefined => {
    const rooted = path.replace(/^.*(?=\/node_modules\/)/, '');
    const [start, folder] = Object.entries(OURS).find(([each]) => rooted.startsWith(each)) ?? [];
    if (!start || !path.endsWith('.d.ts') || (start !== '/lib/' && !hasOurP5)) return undefined;
    const file = join(folder!, posix.normalize(`/${rooted.slice(start.length)}`));
    return existsSync(file) ? file : undefined;
  };
  const host: ts.CompilerHost = {
    fileExists: (path) => texts.has(path) || onDisk(path) !== undefined,
    readFile: (path) => texts.get(path),
    realpath: (path) => path.replace(/^.*(?=\/node_modules\/)/, ''),
    getSourceFile(path, version) {
      if (texts.has(path)) return ts.createSourceFile(path, texts.get(path)!, version);
      const file = onDisk(path);
      if (file && !parsed.has(path))
        parsed.set(path, ts.createSourceFile(path, readFileSync(file, 'utf8'), version));
      return file === undefined ? undefined : parsed.get(path);
    },
    getDefaultLibFileName: (options) => `/lib/${ts.getDefaultLibFileName(options)}`,
    getCurrentDirectory: () => '/work',
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    getNewLine: () => '\n',
    writeFile: () => {},
  };
  const roots = [...texts.keys()].filter((path) => /\.[cm]?tsx?$/.test(path) && !TEST.test(path));
  const program = ts.createProgram(
    [...roots, '/node_modules/@types/p5/index.d.ts'],
    optionsIn(texts),
    host,
  );
  const found = roots
    .map((path) => program.getSourceFile(path)!)
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]);

  const spanOf = ({ file, start = 0, length = 0 }: ts.Diagnostic): string =>
    file!.text.slice(start, start + length);
  // A bundler or a package may supply anything but a script of the student's own.
  const isOwnScript = /^.\.\.?\/(.*\/)?([^/.]*|[^/]*\.[cm]?tsx?).$/;
  const missing = found.filter(
    (each) => NO_MODULE.includes(each.code) && !isOwnScript.test(spanOf(each)),
  );
  const lackPackages = missing.filter((each) => !/^.\./.test(spanOf(each))).map(({ file }) => file);
  return found
    .filter((each) => !missing.includes(each) && !NO_GLOBAL.includes(each.code))
    .filter(({ code, file }) => !(UNTYPED.includes(code) && lackPackages.includes(file)))
    .map(({ file, start = 0, messageText }) => ({
      path: file!.fileName.slice('/work/'.length),
      line: file!.getLineAndCharacterOfPosition(start).line + 1,
      message: ts.flattenDiagnosticMessageText(messageText, ' ').slice(0, LONGEST_MESSAGE),
    }))
    .filter(({ message }) => !message.includes("on type 'ImportMeta'"))
    .slice(0, MOST_ERRORS);
}
