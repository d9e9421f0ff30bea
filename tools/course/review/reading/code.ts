// What a tutor reads of a submission: its README, its source, and the evidence in that source.
import { IGNORED, type Files } from '../../../submission/Files';
import type { MarkedAttempt } from '../../store/records';
import type { CodeView, DeclaredType, SourceFile } from '../api';
import { findRepeats } from './repeats';
import { declaredTypes } from './types';

/** Nobody types more than this. What is larger was made by a tool. */
const LARGEST_SOURCE = 300_000;
const ALL_SOURCES = 1_500_000;
const README = /(^|\/)read[-_ ]?me[^/.]*(\.(md|markdown|txt))?$/i;
const ATTACHMENT = /\.(pdf|docx?|odt|rtf|pptx?|xlsx?|txt|md|mp4|mov|webm|zip|rar|7z|jar)$/i;
/** Tests repeat themselves by nature, and are not the design that is being marked. */
const TEST = /(^|\/)(tests?|__tests__)\/|\.(test|spec)\.\w+$/i;

async function readText(files: Files, path: string): Promise<SourceFile | undefined> {
  const bytes = await files.read(path, LARGEST_SOURCE).catch(() => undefined);
  return bytes && { path, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n') };
}

/** A page's scripts on their own lines, with the rest of the page blanked out. */
function scriptsOf(file: SourceFile): SourceFile {
  if (!/\.html?$/i.test(file.path)) return file;
  let isInside = false;
  const text = file.text
    .split(/(<script\b[^<>]*>|<\/script\s*>)/i)
    .map((piece, index) => {
      if (index % 2 === 0 && isInside) return piece;
      if (index % 2 === 1) isInside = !/^<\/|json|importmap|shader/i.test(piece);
      return piece.replace(/[^\n]+/g, '');
    })
    .join('');
  return { ...file, text };
}

export async function codeOf(files: Files, { result }: MarkedAttempt): Promise<CodeView> {
  const depth = (path: string): number => path.split('/').length;
  const [readme] = files.paths
    .filter((path) => README.test(path))
    .sort((a, b) => depth(a) - depth(b));
  const sources: SourceFile[] = [];
  const skipped: string[] = [];
  let room = ALL_SOURCES;
  const ownFirst = result.sources.toSorted((a, b) => Number(TEST.test(a)) - Number(TEST.test(b)));
  for (const path of ownFirst.filter((each) => !IGNORED.test(each))) {
    const file = room > 0 ? await readText(files, path) : undefined;
    room -= file?.text.length ?? 0;
    if (file) sources.push(file);
    else skipped.push(path);
  }

  const code = sources.filter(({ path }) => !TEST.test(path)).map(scriptsOf);
  const unparsed: string[] = [];
  const types = code.flatMap((file): DeclaredType[] => {
    const found = declaredTypes(file);
    if (!found) unparsed.push(file.path);
    return found ?? [];
  });
  return {
    readme: readme === undefined ? undefined : await readText(files, readme),
    sources,
    attachments: files.paths.filter((path) => ATTACHMENT.test(path) && path !== readme),
    repeats: await findRepeats(code),
    types,
    skipped,
    unparsed,
  };
}
