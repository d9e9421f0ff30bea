// A submission's source, as the review reads it.
import type { Files } from '../../../submission/Files';
import { tagsOf } from '../../../submission/syntax';

/** Nobody types more than this. What is larger was made by a tool. */
const LARGEST_SOURCE = 300_000;

/** Tests repeat themselves by nature, and are not the design that is being marked. */
export const TEST = /(^|\/)(tests?|__tests__)\/|\.(test|spec)\.\w+$/i;

export interface SourceFile {
  path: string;
  text: string;
}

/** Lines count from 1, and `to` is the last. */
export interface CodeSpan {
  path: string;
  from: number;
  to: number;
}

/** Nothing for a file that is missing, too large, or not UTF-8 text. */
export async function readSource(files: Files, path: string): Promise<SourceFile | undefined> {
  const bytes = await files.read(path, LARGEST_SOURCE).catch(() => undefined);
  if (!bytes || bytes.includes(0)) return undefined;
  return { path, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n') };
}

/** A page's scripts on their own lines, with the rest of the page blanked out. */
export function scriptsOf(file: SourceFile): SourceFile {
  if (!/\.html?$/i.test(file.path)) return file;
  let [text, done] = ['', 0];
  for (const { name, attributes, code, codeStart } of tagsOf(file.text)) {
    if (name !== 'script' || /json|importmap|shader/i.test(attributes.type?.value ?? '')) continue;
    text += file.text.slice(done, codeStart).replace(/[^\n]+/g, '') + code;
    done = codeStart + code.length;
  }
  return { ...file, text };
}
