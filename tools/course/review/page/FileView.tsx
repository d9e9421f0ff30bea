import { Fragment, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { counted } from '../../../common/wording';
import type { WrittenFile } from '../reading/own-work';
import type { CodeSpan } from '../reading/source';
import type { TypeErrorAt } from '../reading/type-errors';
import { CommentBox } from './CommentBox';
import { CodeLine, useHighlighted } from './Listing';
import { SessionContext } from './session';
import type { OpenStudent } from './useStudent';

/** The exercise's lines that are shown on each side of the student's. */
const CONTEXT = 3;
/** A comment is stored with its line and a few above it, so that the student can find the place. */
const QUOTED_LINES = 4;
const LONGEST_QUOTED = 300;

interface Props {
  file: WrittenFile;
  student: OpenStudent;
  /** The submission that the file is from. */
  hash: string;
  errors: TypeErrorAt[];
  marked?: CodeSpan;
  /** Whether the exercise's own lines are all shown. */
  isWhole: boolean;
  showWhole: () => void;
}

const scrollTo = (element: Element | null): void => element?.scrollIntoView({ block: 'center' });

/** One file, as a diff against the exercise if it began there, with comments and type errors in place. */
export function FileView({
  file,
  student,
  hash,
  errors,
  marked,
  isWhole,
  showWhole,
}: Props): VNode {
  const { path, text, changes } = file;
  const { tutor } = useContext(SessionContext);
  const lines = useHighlighted(file);
  const [editing, edit] = useState<number>();
  const added = new Set(changes?.added);
  const comments = student.remarks.filter(
    (each) => each.place?.path === path && each.hash === hash,
  );
  const isMarked = (line: number): boolean =>
    marked?.path === path && line >= marked.from && line <= marked.to;
  const near = new Set(
    [
      ...added,
      ...(changes?.removed.map(({ before }) => before) ?? []),
      ...errors.map(({ line }) => line),
      ...comments.map(({ place }) => place!.line),
    ].flatMap((line) =>
      Array.from({ length: 2 * CONTEXT + 1 }, (_, index) => line - CONTEXT + index),
    ),
  );
  const isShown = (line: number): boolean =>
    isWhole || !changes || near.size === 0 || near.has(line) || isMarked(line) || line === editing;

  const removedBefore = (line: number): VNode[] | undefined =>
    changes?.removed
      .filter(({ before }) => before === line)
      // The first line of a comment that asked for this code is enough.
      .filter((removed, index) => isWhole || index === 0 || !/^\s*\/\//.test(removed.text))
      .map((removed) => (
        <del class="code-line">
          <span class="number" />
          <code title={removed.text}>{removed.text}</code>
        </del>
      ));
  const box = (line: number): VNode => {
    const code = text
      .split('\n')
      .slice(Math.max(0, line - QUOTED_LINES), line)
      .map((each) => each.slice(0, LONGEST_QUOTED));
    const own = comments.findLast(({ by, place }) => by === tutor && place!.line === line);
    return (
      <CommentBox
        student={student}
        topic={{ line: '', hash, place: { path, line, code } }}
        saved={own?.comment ?? ''}
        close={() => edit(undefined)}
      />
    );
  };
  const fold = (from: number): VNode => {
    let to = from;
    while (to < lines.length && !isShown(to + 1)) to++;
    return (
      <button class="plain fold" onClick={showWhole}>
        {counted(to - from + 1, 'line')} of the exercise
      </button>
    );
  };
  const row = (html: string, index: number): VNode | false => {
    const line = index + 1;
    if (!isShown(line)) return (line === 1 || isShown(line - 1)) && fold(line);
    return (
      <Fragment key={line}>
        {removedBefore(line)}
        <CodeLine
          html={html}
          class={`${added.has(line) ? 'own' : ''} ${isMarked(line) ? 'lit' : ''}`}
        >
          <button
            class="plain number"
            tabIndex={-1}
            aria-label={`Comment on line ${line} of ${path}`}
            ref={isMarked(line) && line === marked!.from ? scrollTo : undefined}
            onClick={() => edit(line)}
          >
            {line}
          </button>
        </CodeLine>
        {errors.map((error) => error.line === line && <p class="remark fail">{error.message}</p>)}
        {comments.map(
          ({ place, by, comment }) =>
            place!.line === line && (
              <p class="remark">
                <b>{by}</b> {comment}
              </p>
            ),
        )}
        {editing === line && box(line)}
      </Fragment>
    );
  };
  return (
    <div class="listing">
      {lines.map(row)}
      {removedBefore(lines.length + 1)}
    </div>
  );
}
