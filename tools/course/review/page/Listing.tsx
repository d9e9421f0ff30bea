import hljs from 'highlight.js/lib/core';
import css from 'highlight.js/lib/languages/css';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CodeSpan } from '../api';

for (const [name, language] of Object.entries({ css, java, javascript, typescript, xml })) {
  hljs.registerLanguage(name, language);
}

export function languageOf(path: string): string {
  if (/\.html?$/i.test(path)) return 'xml';
  return /\.(java|pde)$/i.test(path) ? 'java' : 'typescript';
}

interface Props {
  text: string;
  language: string;
  firstLine?: number;
  marked?: CodeSpan;
}

const scrollTo = (element: Element | null): void => element?.scrollIntoView({ block: 'start' });

/** Code with line numbers. The highlighter escapes the text that it is given. */
export function Listing({ text, language, firstLine = 1, marked }: Props): VNode {
  const html = useMemo(() => hljs.highlight(text, { language }).value, [text, language]);
  const numbers = text
    .trimEnd()
    .split('\n')
    .map((_, index) => firstLine + index);
  return (
    <div class="listing">
      <pre class="numbers" aria-hidden>
        {numbers.join('\n')}
      </pre>
      <pre>
        {marked && marked.to > 0 && (
          <mark
            key={marked.from}
            ref={scrollTo}
            style={{ top: `${marked.from - 1}lh`, height: `${marked.to - marked.from + 1}lh` }}
          />
        )}
        <code dangerouslySetInnerHTML={{ __html: html }} />
      </pre>
    </div>
  );
}
