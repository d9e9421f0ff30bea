import { useLayoutEffect, useState } from 'preact/hooks';
import type { GradeLine } from '../../grading/Grade';
import type { Change, DecisionRequest, StudentView } from '../api';
import { ask, send } from './server';

export interface Student {
  student?: StudentView;
  /** What became of the last thing that the tutor did. */
  status: string;
  /** Each gives the line that it changed, or nothing if it was not saved. */
  decide: (line: GradeLine, change: Change) => Promise<string | undefined>;
  undo: () => Promise<string | undefined>;
}

interface Options {
  key: string;
  by: string;
  /** The student is fetched again when it rises. */
  revision: number;
  onSaved: (fault?: string) => void;
}

/** Requests go one after another, so that quick key presses take effect in their order. */
let queue: Promise<unknown> = Promise.resolve();
function inOrder<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  const answer = queue.then(request);
  queue = answer.catch(() => {});
  return answer;
}

export function useStudent({ key, by, revision, onSaved }: Options): Student {
  const [student, setStudent] = useState<StudentView>();
  const [status, setStatus] = useState('');
  useLayoutEffect(() => {
    // A server that does not answer is reported by the class's own polling.
    inOrder(() => ask<StudentView>('student', { key })).then(setStudent, () => {});
  }, [key, revision]);

  const save = async (name: string, body: object, done: string): Promise<string | undefined> => {
    setStatus('Saving…');
    try {
      const answer = await inOrder(() => send<{ line: string; student: StudentView }>(name, body));
      setStudent(answer.student);
      setStatus(`${done} ${answer.line}`);
      onSaved();
      return answer.line;
    } catch (error) {
      setStatus('');
      onSaved(
        `Nothing was saved for ${student?.attempt.student.name}. ${(error as Error).message}`,
      );
      return undefined;
    }
  };
  return {
    student,
    status,
    decide(line, change) {
      const seen = line.decisions.map(({ id }) => id);
      const request: DecisionRequest = {
        ...change,
        key,
        by,
        line: line.id,
        seen,
        hash: student!.attempt.hash,
      };
      return save('decide', request, 'Saved');
    },
    undo: () => save('undo', { key, by }, 'Undid your decision on'),
  };
}
