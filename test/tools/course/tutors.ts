import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { currentDecisions } from '../../../tools/course/grading/decisions';
import { MarksFolder } from '../../../tools/course/grading/MarksFolder';
import { commentOf, type Change, type Topic } from '../../../tools/course/review/api';
import { decide, undo } from '../../../tools/course/review/decide';

/** A tutor with a store open. They see what others add only when they `look`. */
export function tutor(by: string, folder: string) {
  const store = new MarksFolder(folder, ASSIGNMENTS);
  const lineOf = (key: string, id: string) =>
    store.row(key)!.grade.lines.find((line) => line.id === id)!;
  const onLine = (key: string, line: string) => currentDecisions(store.decisionsOn(key), line);
  const change = (key: string, line: string, what: Change, step?: string) => {
    const row = store.row(key)!;
    const seen = onLine(key, line).map(({ id }) => id);
    return decide(store, row, { ...what, key, line, by, seen, step, hash: row.attempt.hash });
  };
  /** `was` is what their comment box opened with. */
  const write = (key: string, topic: Topic, comment: string, was = '') => {
    const row = store.row(key)!;
    return decide(store, row, {
      action: 'comment',
      key,
      by,
      comment,
      was,
      hash: row.attempt.hash,
      ...topic,
    });
  };
  return {
    store,
    lineOf,
    write,
    look: () => store.refresh(),
    score: (key: string, line: string, value: number, step?: string) =>
      change(key, line, { action: 'score', value }, step),
    comment: (key: string, line: string, comment: string) =>
      write(key, { line }, comment, commentOf(onLine(key, line).filter((each) => each.by === by))),
    keep: (key: string, line: string) => change(key, line, { action: 'keep' }),
    clear: (key: string, line: string) => change(key, line, { action: 'clear' }),
    undo: (key: string) => undo(store, store.row(key)!, by),
  };
}
