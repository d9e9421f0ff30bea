import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { commentOf } from '../api';
import { CommentBox } from './CommentBox';
import { useShortcuts } from './keys';
import { SessionContext } from './session';
import type { OpenStudent } from './useStudent';

/** What tutors write for each other. It is in no report and no export. */
export function PrivateNotes({ student }: { student: OpenStudent }): VNode {
  const { tutor } = useContext(SessionContext);
  const [isEditing, setEditing] = useState(false);
  useShortcuts({ m: () => setEditing(true) });
  const notes = student.remarks.filter(({ isPrivate }) => isPrivate);
  return (
    <div class="notes">
      {notes.map(({ by, comment }) => (
        <p>
          <span class="tag">Private</span> <b>{by}</b> {comment}
        </p>
      ))}
      {isEditing ? (
        <CommentBox
          student={student}
          topic={{ line: '', isPrivate: true }}
          saved={commentOf(notes.filter(({ by }) => by === tutor))}
          close={() => setEditing(false)}
        />
      ) : (
        <button class="link" onClick={() => setEditing(true)}>
          Private note <kbd>m</kbd>
        </button>
      )}
    </div>
  );
}
