import type { VNode } from 'preact';
import type { MarkedAttempt } from '../../store/records';
import type { Code } from '../reading/code';
import { renderReadme, type ImageFinder } from './markdown';
import { addressOf } from './server';
import { UNREAD } from './words';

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
  code: Code;
  texts: MarkedAttempt['texts'];
  about: Record<string, string>;
}

/** The README, and whatever else the student handed in for a person to read. */
export function Readme({ code, texts, about }: Props): VNode {
  const { readme, attachments, images, fault, unreadReadme } = code;
  const findImage: ImageFinder = (source) => {
    if (/^data:image\//i.test(source)) return source;
    const located = (path: string): string =>
      `file:///${path.split('/').map(encodeURIComponent).join('/')}`;
    // As on GitHub, a path that starts with a slash starts at the README's project.
    const wanted = URL.parse(source.replace(/^\/(?!\/)/, ''), located(readme!.path));
    if (wanted?.protocol !== 'file:') return undefined;
    // Students on Windows and macOS see their images whatever the letter case.
    const folded = (path: string): string => unescape(path).toLowerCase();
    const path = images.find(
      (each) => folded(new URL(located(each)).pathname) === folded(wanted.pathname),
    );
    return path && addressOf('attachment', { ...about, path });
  };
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
        <p class="empty">
          {fault ?? (unreadReadme ? `${unreadReadme} ${UNREAD}.` : 'The submission has no README.')}
        </p>
      ) : /\.(md|markdown)$/i.test(readme.path) ? (
        <article dangerouslySetInnerHTML={{ __html: renderReadme(readme.text, findImage) }} />
      ) : (
        <pre>{readme.text}</pre>
      )}
    </>
  );
}
