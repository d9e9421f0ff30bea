import MarkdownIt from 'markdown-it';
import type { VNode } from 'preact';
import type { MarkedAttempt } from '../../store/records';
import type { CodeView } from '../api';
import { addressOf } from './server';

// With `html` off, a student's HTML stays text. Pictures are off, since they would call other sites.
const markdown = new MarkdownIt({ html: false }).disable('image');
markdown.renderer.rules.link_open = (tokens, index, options, _, renderer) => {
  const link = tokens[index]!;
  const isOutside = /^https?:\/\//i.test(String(link.attrGet('href')));
  link.attrs = isOutside ? [...link.attrs!, ['target', '_blank'], ['rel', 'noreferrer']] : [];
  return renderer.renderToken(tokens, index, options);
};

/** The words and link addresses of a typed answer. A parsed document runs and loads nothing. */
function wordsOf({ name, text }: MarkedAttempt['texts'][number]): string {
  if (!name.endsWith('.html')) return text;
  const { body } = new DOMParser().parseFromString(text, 'text/html');
  for (const link of Array.from(body.querySelectorAll('a[href]')))
    link.append(` (${link.getAttribute('href')})`);
  for (const block of Array.from(body.querySelectorAll('p, br, div, li'))) block.after('\n');
  return body.textContent.trim().replace(/\s*\n\s*/g, '\n');
}

interface Props {
  code: CodeView;
  texts: MarkedAttempt['texts'];
  about: Record<string, string>;
}

/** The README, and whatever else the student handed in for a person to read. */
export function Readme({ code: { readme, attachments, fault }, texts, about }: Props): VNode {
  return (
    <>
      {attachments.length > 0 && (
        <p class="attachments">
          Attachments:{' '}
          {attachments.map((path) => (
            <a href={addressOf('attachment', { ...about, path })} download>
              {path}
            </a>
          ))}
        </p>
      )}
      {texts.map((text) => (
        <details open>
          <summary>{text.name}</summary>
          <pre>{wordsOf(text)}</pre>
        </details>
      ))}
      {!readme ? (
        <p class="empty">{fault ?? 'The submission has no README.'}</p>
      ) : /\.(md|markdown)$/i.test(readme.path) ? (
        <article dangerouslySetInnerHTML={{ __html: markdown.render(readme.text) }} />
      ) : (
        <pre>{readme.text}</pre>
      )}
    </>
  );
}
