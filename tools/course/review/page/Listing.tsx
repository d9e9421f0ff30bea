import hljs from 'highlight.js/lib/core';
import css from 'highlight.js/lib/languages/css';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SourceFile } from '../reading/source';

for (const [name, language] of Object.entries({ css, java, javascript, typescript, xml })) {
  hljs.registerLanguage(name, language);
}

function languageOf(path: string): string {
  if (/\.html?$/i.test(path)) return 'xml';
  return /\.(java|pde)$/i.test(path) ? 'java' : 'typescript';
}

/** Each line as HTML. The highlighter escapes the text, and its only tags are spans. */
export function useHighlighted({ path, text }: SourceFile): string[] {
  return useMemo(() => {
    const { value } = hljs.highlight(text.trimEnd(), { language: languageOf(path) });
    // A comment or a string may run over several lines, and each of them needs its span.
    const open: string[] = [];
    return value.split('\n').map((line) => {
      const start = open.join('');
      for (const [tag] of line.matchAll(/<.*?>/g)) {
        if (tag === '</span>') open.pop();
        else open.push(tag);
      }
      return start + line + '</span>'.repeat(open.length);
    });
  }, [path, text]);
}

interface LineProps {
  html: string;
  class?: string;
  /** What stands in the margin. */
  children: ComponentChildren;
}

export function CodeLine({ html, class: kind = '', children }: LineProps): VNode {
  return (
    <div class={`code-line ${kind}`}>
      {children}
      <code dangerouslySetInnerHTML={{ __html: html }} />
    </div>
  );
}

interface Props {
  file: SourceFile;
  /** The first and last lines to show, counted from 1. */
  from?: number;
  to?: number;
  isLit?: (line: number) => boolean;
}

/** A file or a part of one, with line numbers. */
export function Listing({ file, from = 1, to, isLit }: Props): VNode {
  const lines = useHighlighted(file).slice(from - 1, to);
  return (
    <div class="listing">
      {lines.map((html, index) => (
        <CodeLine html={html} class={isLit?.(from + index) ? 'lit' : ''}>
          <span class="number">{from + index}</span>
        </CodeLine>
      ))}
    </div>
  );
}
