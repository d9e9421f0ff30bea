// Points a page's or a script's addresses on a CDN at the site's own copies. Text is read as Latin-1,
// which leaves every other byte as it is.
import { visit } from 'jsonc-parser';
import { importsOf, tagsOf } from '../../submission/syntax';
import { copyAt } from './copies';

/** Takes the place of `https://` before such an address. It is as long, so source maps stay right. */
export const COPY = '/~copy~/';

/** A stretch of a text, and how it is to change. */
interface Edit {
  start: number;
  end: number;
  change: (text: string) => string;
}

/** Parsing a large bundle is slow, and few have anything in them to change. */
const mentionsCopy = (text: string): boolean =>
  !!text.match(/\/\/[^\s"'<>]{1,300}/g)?.some((rest) => copyAt(`https:${rest}`));

function toCopy(address: string, start: number, end: number): Edit[] {
  const rest = /^(?:https?:)?\/\/(.+)/.exec(address.trim())?.[1];
  if (!rest || !copyAt(`https://${rest}`)) return [];
  return [{ start, end, change: (text) => text.replace(/(https?:)?\/\//, COPY) }];
}

function inImports(code: string, at: number): Edit[] {
  if (!mentionsCopy(code)) return [];
  const { sources } = importsOf(code, '');
  return sources.flatMap(({ value, start, end }) => toCopy(value, at + start!, at + end!));
}

function inImportMap(json: string, at: number): Edit[] {
  const edits: Edit[] = [];
  visit(json, {
    onLiteralValue(value, start, length) {
      edits.push(...toCopy(String(value), at + start, at + start + length));
    },
  });
  return edits;
}

function edited(text: string, edits: Edit[]): Buffer {
  let [result, done] = ['', 0];
  for (const { start, end, change } of edits.sort((a, b) => a.start - b.start)) {
    result += text.slice(done, start) + change(text.slice(start, end));
    done = end;
  }
  return Buffer.from(result + text.slice(done), 'latin1');
}

export function scriptOffline(script: Buffer): Buffer {
  const code = script.toString('latin1');
  return edited(code, inImports(code, 0));
}

/** It also switches off the hashes of what the page loads, which our copy would not match. */
export function pageOffline(page: Buffer): Buffer {
  const html = page.toString('latin1');
  if (!html.includes('integrity') && !mentionsCopy(html)) return page;
  const loading = tagsOf(html).filter(({ name }) => name === 'script' || name === 'link');
  const edits = loading.flatMap(({ attributes, code, codeStart }) => {
    const { src, href, integrity, type } = attributes;
    const address = src ?? href;
    const inCode = type?.value === 'importmap' ? inImportMap : inImports;
    return [
      ...(address ? toCopy(address.value, address.start, address.end) : []),
      ...(integrity ? [{ ...integrity, change: (text: string) => `data-${text}` }] : []),
      ...(type ? inCode(code, codeStart) : []),
    ];
  });
  return edited(html, edits);
}
