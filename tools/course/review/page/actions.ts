// What a tutor can do on a line, and with which key.
import { formatNumber } from '../../../common/wording';
import { describeValue } from '../../grading/Entry';
import type { GradeLine } from '../../grading/Grade';
import type { OpenStudent } from './useStudent';

/** The digits show the tabs, and the other letters have their own uses. */
const LEVEL_KEYS = 'qwertazxv';

export interface Action {
  key: string;
  label: string;
  run: () => void;
  isLevel?: boolean;
  isChosen?: boolean;
}

export type Box = 'comment' | 'points' | 'extension';

interface Controls {
  open: (box: Box) => void;
  /** Selects the next line that awaits a person. */
  advance: () => void;
}

export function actionsOn(
  line: GradeLine,
  student: OpenStudent,
  { open, advance }: Controls,
): Action[] {
  const { kind, max, value, found, perDay, levels = [], decisions } = line;
  const actions: Action[] = [];
  const add = (key: string, label: string, run: () => void): number =>
    actions.push({ key, label, run });
  // Lost points usually get a comment, so the selection stays for one.
  const stay = (given: number) => (): void =>
    student.decide(line, { action: 'score', value: given });
  const moveOn = (given: number) => (): void => (stay(given)(), advance());

  if (line.isStale && line.state !== 'conflict') {
    const label = kind === 'late' ? 'Take this attempt’s lateness' : 'Keep';
    add('y', label, () => (student.decide(line, { action: 'keep' }), advance()));
  }
  if (kind === 'late') {
    const days = Math.max(value ?? 0, found ?? 0) || (perDay ? undefined : 1);
    add('p', 'No penalty', moveOn(0));
    add(
      'f',
      days && perDay ? describeValue(line, days) : 'Late',
      days ? stay(days) : () => open('points'),
    );
    if (perDay) add('s', 'Days', () => open('points'));
    add('e', 'Extension', () => open('extension'));
  } else if (max > 0) {
    levels.forEach(({ description, points }, index) => {
      const label = `${formatNumber(points)}: ${description}`;
      const isChosen = value !== null && points === line.points;
      actions.push({
        key: LEVEL_KEYS[index]!,
        label,
        run: moveOn(points / max),
        isLevel: true,
        isChosen,
      });
    });
    add('p', kind === 'item' ? 'Pass' : 'Full', moveOn(1));
    add('h', 'Half', stay(0.5));
    add('f', kind === 'item' ? 'Fail' : 'None', stay(0));
    add('s', 'Points', () => open('points'));
  }
  add('c', 'Comment', () => open('comment'));
  if (decisions.some((decision) => decision.value !== null)) {
    const label = line.from ? 'Follow the other folder' : 'Clear the score';
    add('0', label, () => student.decide(line, { action: 'clear' }));
  }

  const undecided = student.grade.lines.filter(
    (each) => each.kind !== 'late' && !each.from && ['unsure', 'unmarked'].includes(each.state),
  );
  if (student.attempt.result.page === null && undecided.length > 1) {
    add('F', 'No game: none for every open line', () => {
      const step = crypto.randomUUID();
      for (const each of undecided) student.decide(each, { action: 'score', value: 0 }, step);
    });
  }
  return actions;
}
