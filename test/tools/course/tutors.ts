import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import type { Change } from '../../../tools/course/review/api';
import { decide, undo } from '../../../tools/course/review/decide';
import { MarksFolder } from '../../../tools/course/grading/MarksFolder';

/** A tutor with a store open. They see what others add only when they `look`. */
export function tutor(by: string, folder: string) {
  const store = new MarksFolder(folder, ASSIGNMENTS);
  const lineOf = (key: string, id: string) =>
    store.row(key)!.grade.lines.find((line) => line.id === id)!;
  const change = (key: string, line: string, what: Change) => {
    const row = store.row(key)!;
    const seen = lineOf(key, line).decisions.map(({ id }) => id);
    return decide(store, row, { ...what, key, line, by, seen, hash: row.attempt.hash });
  };
  return {
    store,
    lineOf,
    look: () => store.refresh(),
    score: (key: string, line: string, value: number) =>
      change(key, line, { action: 'score', value }),
    comment: (key: string, line: string, comment: string) =>
      change(key, line, { action: 'comment', comment }),
    keep: (key: string, line: string) => change(key, line, { action: 'keep' }),
    undo: (key: string) => undo(store, store.row(key)!, by),
  };
}
