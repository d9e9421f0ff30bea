// What a tutor reads of a submission: its README, its source, and the evidence in that source.
import { IGNORED, type Files } from '../../../submission/Files';
import { ownText, withChanges, type Given, type WrittenFile } from './own-work';
import { findRepeats, type Repeat } from './repeats';
import { readSource, scriptsOf, TEST, type SourceFile } from './source';
import { declaredTypes, type DeclaredType } from './types';

const ALL_SOURCES = 1_500_000;
const README = /(^|\/)read[-_ ]?me[^/.]*(\.(md|markdown|txt))?$/i;
const ATTACHMENT = /\.(pdf|docx?|odt|rtf|pptx?|xlsx?|txt|md|mp4|mov|webm|zip|rar|7z|jar)$/i;
const IMAGE = /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i;
/** The start of a test in Jest and its kin, or in JUnit. */
const TEST_CASE = /^[ \t]*((test|it)(\.(each|only|concurrent))*\s*[(`]|@Test\b)/gm;

export interface Code {
  /** Why there are no files, if there are none. */
  fault?: string;
  readme?: SourceFile;
  /** The path of a README that is too large or not UTF-8 text. */
  unreadReadme?: string;
  /** Those with the most of the student's own lines come first, and tests come last. */
  sources: (WrittenFile & { ownLines: number; ownTests: number })[];
  attachments: string[];
  images: string[];
  /** These two count only what the student wrote. */
  repeats: Repeat[];
  types: DeclaredType[];
  /** The exercise's classes that the student wrote in. */
  filledIn: DeclaredType[];
  /** Source files that cannot be shown, and those whose classes could not be read. */
  skipped: string[];
  unparsed: string[];
}

const depth = (path: string): number => path.split('/').length;
const testsLast = (a: string, b: string): number => Number(TEST.test(a)) - Number(TEST.test(b));

/** `paths` are the submission's sources. */
export async function codeOf(files: Files, paths: string[], given: Given): Promise<Code> {
  const [readmePath] = files.paths
    .filter((path) => README.test(path))
    .sort((a, b) => depth(a) - depth(b));
  const readme = readmePath === undefined ? undefined : await readSource(files, readmePath);
  const sources: Code['sources'] = [];
  const skipped: string[] = [];
  let room = ALL_SOURCES;
  for (const path of paths.filter((each) => !IGNORED.test(each)).sort(testsLast)) {
    const file = room > 0 ? await readSource(files, path) : undefined;
    if (!file) {
      skipped.push(path);
      continue;
    }
    room -= file.text.length;
    const written = withChanges(file, given, paths);
    const { text } = ownText(written, file);
    const ownLines = text.split('\n').filter((line) => line.trim()).length;
    const ownTests = (TEST.test(path) && text.match(TEST_CASE)?.length) || 0;
    sources.push({ ...written, ownLines, ownTests });
  }

  const own: SourceFile[] = [];
  const [types, filledIn]: [DeclaredType[], DeclaredType[]] = [[], []];
  const unparsed: string[] = [];
  for (const file of sources.filter(({ path, ownLines }) => ownLines > 0 && !TEST.test(path))) {
    const script = scriptsOf(file);
    own.push(ownText(file, script));
    const declared = declaredTypes(script);
    if (!declared) unparsed.push(file.path);
    for (const type of declared ?? []) {
      const { from, to } = type.place;
      const added = file.changes?.added.filter((line) => line >= from && line <= to);
      // A class of the exercise stays the exercise's when the student changes its first line.
      const wasGiven = file.changes?.removed.some(({ text }) =>
        text.match(/\w+/g)?.join(' ').concat(' ').includes(`${type.kind} ${type.name} `),
      );
      if (!added || (added[0] === from && !wasGiven)) types.push(type);
      else if (added.length > 0) filledIn.push(type);
    }
  }
  return {
    readme,
    unreadReadme: readme ? undefined : readmePath,
    sources: sources.sort((a, b) => testsLast(a.path, b.path) || b.ownLines - a.ownLines),
    attachments: files.paths.filter((path) => ATTACHMENT.test(path) && path !== readme?.path),
    images: files.paths.filter((path) => IMAGE.test(path)),
    repeats: await findRepeats(own),
    types,
    filledIn,
    skipped,
    unparsed,
  };
}
