import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clamp } from '../../../common/numbers';
import { LONGEST_COMMENT, type Topic } from '../api';
import { draftCalled, dropDraft, keepDraft, nameOf, type Draft } from './drafts';
import { takeFocus } from './keys';
import { SessionContext } from './session';
import { commentsInUse } from './tallies';
import type { OpenStudent } from './useStudent';

const MOST_OFFERED = 6;
/** A few words look for an earlier comment. More than that are the tutor's own, and stay. */
const LONGEST_SEARCH = 30;
/** What Cancel last threw away, by the name of its draft. */
const discarded = new Map<string, string>();

interface Props {
  student: OpenStudent;
  topic: Topic;
  /** The tutor's comment as it was saved. */
  saved: string;
  close: () => void;
}

/** Leaving the box in any way but Cancel saves what is in it. */
export function CommentBox({ student, topic, saved, close }: Props): VNode {
  const { view, tutor } = useContext(SessionContext);
  const { key, hash } = student.attempt;
  const about = { action: 'comment', key, hash, by: tutor, ...topic } as const;
  const name = nameOf(about);
  const [earlier] = useState(() => draftCalled(name));
  // A draft with no fault is on its way to the server, and will soon be the saved comment.
  const [was] = useState(earlier && !earlier.fault ? earlier.request.comment : saved);
  const label = `Your ${topic.isPrivate ? 'private note on' : 'comment for'} ${student.name}`;
  const draftOf = (comment: string): Draft => ({ request: { ...about, was, comment }, label });
  const [text, setText] = useState(earlier?.request.comment ?? saved);
  const [picked, pick] = useState(-1);
  useLayoutEffect(
    () => () => {
      const draft = draftCalled(name);
      if (draft) student.comment(draft);
    },
    [],
  );

  const inUse = useMemo(() => commentsInUse(view.students, topic.line), []);
  const isSearch =
    !topic.isPrivate && !was && !text.includes('\n') && text.length <= LONGEST_SEARCH;
  const words = text.toLowerCase().split(/\s+/);
  const offered = (isSearch ? inUse : [])
    .filter((each) => each !== text && words.every((word) => each.toLowerCase().includes(word)))
    .slice(0, MOST_OFFERED);
  const isTooLong = text.length > LONGEST_COMMENT;

  const type = (typed: string): void => {
    keepDraft(draftOf(typed));
    setText(typed);
    pick(-1);
  };
  const save = (chosen = offered[picked]): void => {
    if (chosen !== undefined) type(chosen);
    if (!isTooLong) close();
  };
  const cancel = (): void => {
    if (text !== was) discarded.set(name, text);
    // Words that were waiting for the server when the box opened go on waiting.
    if (earlier?.fault) keepDraft(earlier);
    else dropDraft(draftOf(text));
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key: pressed, shiftKey, isComposing } = event;
    const step = pressed === 'ArrowDown' ? 1 : pressed === 'ArrowUp' && picked >= 0 ? -1 : 0;
    if (isComposing) return;
    if (pressed === 'Escape') cancel();
    else if (pressed === 'Enter' && !shiftKey) save();
    else if (step !== 0 && offered.length > 0) pick(clamp(picked + step, -1, offered.length - 1));
    else return;
    event.preventDefault();
  };
  const reader = topic.isPrivate ? 'Only tutors see this.' : 'The student will read this.';
  return (
    <div class="box">
      <textarea
        ref={takeFocus}
        rows={2}
        aria-label={topic.isPrivate ? 'Private note' : 'Comment'}
        aria-invalid={isTooLong}
        aria-controls="offered"
        aria-activedescendant={picked >= 0 ? `offered-${picked}` : undefined}
        placeholder={reader + (offered.length > 0 ? ' ↓ picks an earlier comment.' : '')}
        value={text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <ul id="offered" role="listbox" aria-label="Earlier comments" hidden={offered.length === 0}>
        {offered.map((comment, index) => (
          <li
            id={`offered-${index}`}
            role="option"
            aria-selected={index === picked}
            onClick={() => save(comment)}
          >
            {comment}
          </li>
        ))}
      </ul>
      {isTooLong && (
        <p class="notice">
          This has {text.length} characters, and may have {LONGEST_COMMENT}.
        </p>
      )}
      <button class="primary" disabled={isTooLong} onClick={() => save()}>
        Save <kbd>Enter</kbd>
      </button>
      <button onClick={cancel}>
        Cancel <kbd>Esc</kbd>
      </button>
      {text === was && discarded.get(name) && (
        <button class="link" onClick={() => type(discarded.get(name)!)}>
          Bring back what you cancelled
        </button>
      )}
    </div>
  );
}
