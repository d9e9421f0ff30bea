import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp } from '../../../marker/driver/geometry';
import type { ClassView } from '../api';
import { takeFocus } from './keys';

const MOST_OFFERED = 6;
/** What was typed and not saved, by student and line. A slip of the mouse or of Esc loses nothing. */
const drafts = new Map<string, string>();

interface Props {
  draftName: string;
  first: string;
  /** The comments that are in use, the likeliest first. */
  earlier: ClassView['comments'];
  save: (comment: string) => Promise<boolean>;
  cancel: () => void;
}

export function CommentBox({ draftName, first, earlier, save, cancel }: Props): VNode {
  const [text, setText] = useState(drafts.get(draftName) ?? first);
  const [picked, pick] = useState(-1);
  const words = text === first ? [] : text.toLowerCase().split(/\s+/);
  const offered = [...new Set(earlier.map((comment) => comment.text))]
    .filter(
      (comment) => comment !== text && words.every((word) => comment.toLowerCase().includes(word)),
    )
    .slice(0, MOST_OFFERED);
  const submit = (comment = offered[picked] ?? text): void => {
    if (comment === first) return cancel();
    void save(comment).then((isSaved) => isSaved && drafts.delete(draftName));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, isComposing } = event;
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' && picked >= 0 ? -1 : 0;
    if (isComposing) return;
    if (key === 'Escape') cancel();
    else if (key === 'Enter' && !shiftKey) submit();
    else if (step !== 0 && offered.length > 0) pick(clamp(picked + step, -1, offered.length - 1));
    else return;
    event.preventDefault();
  };
  const onInput = (typed: string): void => {
    drafts.set(draftName, typed);
    setText(typed);
    pick(-1);
  };
  return (
    <div class="box">
      <textarea
        ref={takeFocus}
        rows={2}
        aria-label="Comment"
        aria-controls="offered"
        aria-activedescendant={picked >= 0 ? `offered-${picked}` : undefined}
        placeholder={`The student will read this.${offered.length > 0 ? ' ↓ picks an earlier comment.' : ''}`}
        value={text}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <ul id="offered" role="listbox" aria-label="Earlier comments" hidden={offered.length === 0}>
        {offered.map((comment, index) => (
          <li
            id={`offered-${index}`}
            role="option"
            aria-selected={index === picked}
            onClick={() => submit(comment)}
          >
            {comment}
          </li>
        ))}
      </ul>
      <button class="primary" onClick={() => submit()}>
        Save <kbd>Enter</kbd>
      </button>
      <button onClick={cancel}>
        Cancel <kbd>Esc</kbd>
      </button>
    </div>
  );
}
