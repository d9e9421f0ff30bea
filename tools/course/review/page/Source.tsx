import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { commonPrefix } from '../../../common/lists';
import { counted } from '../../../common/wording';
import type { Code } from '../reading/code';
import type { CodeSpan } from '../reading/source';
import type { TypeErrorAt } from '../reading/type-errors';
import { FileView } from './FileView';
import { keepInView, useShortcuts } from './keys';
import type { OpenStudent } from './useStudent';
import { UNREAD } from './words';

/** Up to this many of the student's own lines are shown in one column, whatever files they are in. */
const MOST_AT_ONCE = 1500;

interface Props {
  code: Code;
  student: OpenStudent;
  /** The submission that `code` is from. */
  hash: string;
  errors: TypeErrorAt[];
  /** The file that is open, and the lines of it that are marked. With none, all their work is open. */
  place?: CodeSpan;
  show: (place?: CodeSpan, hash?: string) => void;
}

/** A path without the folders that all of the student's files lie in. */
export function shortener({ sources }: Code): (path: string) => string {
  const { length } = commonPrefix(
    sources.map(({ path }) => path),
    '/',
  );
  return (path) => path.slice(length);
}

/** The cursor is the line number that has the focus. It starts at the student's first line in sight. */
function useCodeCursor(column: { current: HTMLElement | null }): void {
  const last = useRef<HTMLElement>();
  const move = (step: number): void => {
    const { top, bottom } = column.current!.getBoundingClientRect();
    const all = Array.from(column.current!.querySelectorAll<HTMLElement>('button.number'));
    const inSight = all.filter((each) => {
      const box = each.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    });
    last.current = inSight.includes(last.current!)
      ? (all[all.indexOf(last.current!) + step] ?? last.current)
      : (inSight.find((each) => each.parentElement!.matches('.own, .lit')) ?? inSight[0]);
    last.current?.focus({ preventScroll: true });
    keepInView(last.current ?? null);
  };
  useShortcuts({ J: () => move(1), K: () => move(-1), C: () => (move(0), last.current?.click()) });
}

export function Source({ code, student, hash, errors, place, show }: Props): VNode {
  const { sources, skipped } = code;
  const [isWhole, setWhole] = useState(false);
  const column = useRef<HTMLDivElement>(null);
  useCodeCursor(column);
  const written = sources.filter(({ ownLines, changes }) => ownLines || changes?.removed.length);
  const given = sources.filter((file) => !written.includes(file));
  const isShort = written.reduce((sum, { ownLines }) => sum + ownLines, 0) <= MOST_AT_ONCE;
  const picked =
    sources.find(({ path }) => path === place?.path) ?? (isShort ? undefined : written[0]);
  const open = (file?: { path: string }): void => show(file && { path: file.path, from: 0, to: 0 });
  const stops = [...(isShort ? [undefined] : []), ...written, ...given];
  const step = (by: number): void => open(stops.at((stops.indexOf(picked) + by) % stops.length));
  useShortcuts({ ',': () => step(-1), '.': () => step(1), d: () => setWhole(!isWhole) });

  const short = shortener(code);
  const link = (file?: Code['sources'][number]): VNode => (
    <button
      class="plain"
      ref={file === picked ? keepInView : undefined}
      aria-current={file === picked}
      onClick={() => open(file)}
    >
      {file ? short(file.path) : 'All that they wrote'}{' '}
      {file && file.ownLines > 0 && <small>+{file.ownLines}</small>}
    </button>
  );
  const comments = student.remarks.flatMap(
    ({ place: at, hash: theirs }) =>
      (at && (
        <button class="plain" onClick={() => show({ ...at, from: at.line, to: at.line }, theirs)}>
          {at.path.split('/').at(-1)}:{at.line} {theirs !== hash && <small>other attempt</small>}
        </button>
      )) ??
      [],
  );
  return (
    <>
      <nav aria-label="Source files">
        {isShort && link()}
        {written.map(link)}
        {comments.length > 0 && <h3>Comments</h3>}
        {comments}
        {given.length > 0 && <h3>As it was given</h3>}
        {given.map(link)}
        {skipped.map((path) => (
          <small>{`${path} ${UNREAD}.`}</small>
        ))}
      </nav>
      <div class="files" ref={column} key={`${hash} ${picked?.path}`}>
        {(picked ? [picked] : written).map((file) => (
          <section key={file.path} aria-label={file.path}>
            <h3>
              {short(file.path)}{' '}
              <small>
                {file.changes
                  ? `The exercise’s file, with ${counted(file.ownLines, 'line')} of their own`
                  : 'Their own file'}
              </small>
            </h3>
            <FileView
              {...{ file, student, hash, isWhole }}
              errors={errors.filter(({ path }) => path === file.path)}
              marked={place}
              showWhole={() => setWhole(true)}
            />
          </section>
        ))}
        {!picked && written.length === 0 && (
          <p class="empty">
            This is the exercise as it was given. The student has changed no line.
          </p>
        )}
      </div>
    </>
  );
}
