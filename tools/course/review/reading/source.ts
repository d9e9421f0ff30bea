// A submission's source, as the review reads it.
import { parse, type DefaultTreeAdapterMap } from 'parse5';
import type { Files } from '../../../submission/Files';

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

/** Nothing for a file that is missing or too large. */
export async function readSource(files: Files, path: string): Promise<SourceFile | undefined> {
  const bytes = await files.read(path, LARGEST_SOURCE).catch(() => undefined);
  return bytes && { path, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n') };
}

/** A page's scripts on their own lines, with the rest of the page blanked out. */
export function scriptsOf(file: SourceFile): SourceFile {
  if (!/\.html?$/i.test(file.path)) return file;
  let [text, done] = ['', 0];
  const left: DefaultTreeAdapterMap['node'][] = [
    parse(file.text, { sourceCodeLocationInfo: true }),
  ];
  for (let node = left.pop(); node; node = left.pop()) {
    if (!('childNodes' in node)) continue;
    left.push(...node.childNodes.toReversed());
    const place = node.childNodes[0]?.sourceCodeLocation;
    if (node.nodeName !== 'script' || !place || place.startOffset < done) continue;
    const type = node.attrs.find(({ name }) => name === 'type')?.value ?? '';
    if (/json|importmap|shader/i.test(type)) continue;
    text += file.text.slice(done, place.startOffset).replace(/[^\n]+/g, '');
    text += file.text.slice(place.startOffset, (done = place.endOffset));
  }
  return { ...file, text };
}
