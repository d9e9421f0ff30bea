import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { GradeLine } from '../../grading/Grade';
import type { Change, Saved, StudentSummary, StudentView } from '../api';
import { sendDraft, type Draft } from './drafts';
import { ask, inOrder } from './server';
import { SessionContext } from './session';

/** A student as the server has them, with what a tutor can do to their marks. */
export interface OpenStudent extends StudentView {
  name: string;
  /** What became of the last thing that the tutor did. */
  status: string;
  /** Changes that have one `step` are undone together. */
  decide: (line: Pick<GradeLine, 'id' | 'decisions'>, change: Change, step?: string) => void;
  comment: (draft: Draft) => void;
  /** Gives the line that it changed. */
  undo: () => Promise<string | undefined>;
}

export function useStudent(summary: StudentSummary): OpenStudent | undefined {
  const { key, name } = summary;
  const { change, refresh } = useContext(SessionContext);
  const [student, setStudent] = useState<StudentView>();
  const [status, setStatus] = useState('');
  // The summary is a new object whenever the student's marks change.
  useLayoutEffect(() => {
    // A server that does not answer is reported by the class's own polling.
    inOrder(() => ask<StudentView>('student', { key })).then(setStudent, () => {});
  }, [summary]);
  if (!student) return undefined;

  const show = async (
    saving: Promise<Saved | undefined>,
    done: string,
  ): Promise<Saved | undefined> => {
    setStatus('Saving…');
    const saved = await saving;
    if (saved) setStudent(saved.student);
    setStatus(saved ? `${done} ${saved.what}` : '');
    return saved;
  };
  return {
    ...student,
    name,
    status,
    decide({ id: line, decisions }, what, step) {
      const seen = decisions.map(({ id }) => id);
      const request = { ...what, key, line, seen, step, hash: student.attempt.hash };
      void show(change('decide', request, name), 'Saved');
    },
    comment: (draft) => void show(sendDraft(draft), 'Saved').then(refresh),
    undo: async () => (await show(change('undo', { key }, name), 'Undid'))?.line,
  };
}
