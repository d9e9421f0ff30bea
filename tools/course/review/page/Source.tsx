import type { VNode } from 'preact';
import { commonPrefix } from '../../../common/lists';
import type { CodeView, CodeSpan } from '../api';
import { keepInView, useShortcuts } from './keys';
import { languageOf, Listing } from './Listing';

interface Props {
  code: CodeView;
  /** The file that is open, and the lines of it that are marked. */
  place?: CodeSpan;
  setPlace: (place: CodeSpan) => void;
}

/** A path without the folders that all of the student's files lie in. */
export function shortener({ sources }: CodeView): (path: string) => string {
  const { length } = commonPrefix(
    sources.map(({ path }) => path),
    '/',
  );
  return (path) => path.slice(length);
}

export function Source({ code, place, setPlace }: Props): VNode {
  const { sources, skipped } = code;
  const longest = sources.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  const file = sources.find(({ path }) => path === place?.path) ?? longest;
  const open = (path: string): void => setPlace({ path, from: 0, to: 0 });
  const step = (by: number): void =>
    open(sources.at((sources.indexOf(file) + by) % sources.length)!.path);
  useShortcuts({ ',': () => step(-1), '.': () => step(1) });
  const short = shortener(code);
  return (
    <>
      <nav aria-label="Source files">
        {sources.map(({ path }) => (
          <button
            class="plain"
            ref={path === file.path ? keepInView : undefined}
            aria-current={path === file.path}
            onClick={() => open(path)}
          >
            {short(path)}
          </button>
        ))}
        {skipped.length > 0 && <small>Too large to show: {skipped.join(', ')}</small>}
      </nav>
      <Listing key={file.path} text={file.text} language={languageOf(file.path)} marked={place} />
    </>
  );
}
