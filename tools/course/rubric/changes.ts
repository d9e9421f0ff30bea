// What one rubric changes of another, in words.
import { counted, formatNumber } from '../../common/wording';
import { playedItems, type LatePolicy, type Line, type Rubric } from './Rubric';

const DEADLINE = 'the deadline';
const EXTENSION = 'the extension of ';

/** `10% a day, at most 30%` */
export function describeCost({ amount, unit, perDay, cap }: LatePolicy): string {
  const cost = (size: number): string => (unit === 'percent' ? `${size}%` : counted(size, 'point'));
  return `${cost(amount)}${perDay ? ' a day' : ''}${cap === undefined ? '' : `, at most ${cost(cap)}`}`;
}

/** Each thing that a rubric says, by a name that it keeps from one rubric to the next. */
function statementsOf({ items, byHand, settings, late }: Rubric): Map<string, string | undefined> {
  const worth = ({ id, points }: Line): [string, string] => [id, counted(points, 'point')];
  return new Map<string, string | undefined>([
    ...[...items, ...byHand].map(worth),
    ...byHand.flatMap(({ id, from, levels }): [string, string | undefined][] => [
      [`the folder of ${id}`, from],
      [`the levels of ${id}`, levels?.map((each) => `${each.description} (${each.points})`).join()],
    ]),
    ...Object.entries(settings).map(([name, value]): [string, string] => [
      `the setting ${name}`,
      String(value),
    ]),
    ['the late penalty', late && describeCost(late)],
    [DEADLINE, late?.due?.replace('T', ' ').replace(/(:59)?\.999/, '')],
    ['the grace period', late?.graceMinutes ? counted(late.graceMinutes, 'minute') : undefined],
    ...(late?.extensions ?? []).map(({ student, days }): [string, string] => [
      EXTENSION + student,
      days === 1 ? '1 day' : `${formatNumber(days)} days`,
    ]),
  ]);
}

/** The names of the statements that differ. */
function differences(before: Rubric, after: Rubric): string[] {
  const [was, is] = [statementsOf(before), statementsOf(after)];
  // Version 1 turned a deadline into UTC, by the zone of the computer that read it.
  const isSameDue = before.late?.due === new Date(after.late?.due ?? NaN).toJSON();
  return [...new Set([...was.keys(), ...is.keys()])].filter(
    (name) => was.get(name) !== is.get(name) && !(name === DEADLINE && isSameDue),
  );
}

/** The items whose verdicts no longer hold. */
function touchedBy(before: Rubric, after: Rubric): string[] {
  return playedItems(after)
    .filter(({ id, basis }) => before.items.some((old) => old.id === id && old.basis !== basis))
    .map(({ id }) => id);
}

/** One line for each difference that bears on a grade. */
export function changesBetween(before: Rubric, after: Rubric): string[] {
  const [was, is] = [statementsOf(before), statementsOf(after)];
  const touched = touchedBy(before, after);
  return [
    ...differences(before, after).map(
      (name) => `${name}: was ${was.get(name) ?? 'not set'}, now ${is.get(name) ?? 'not set'}`,
    ),
    ...(touched.length > 0 ? [`changed, and so to be played again: ${touched.join(', ')}`] : []),
  ];
}

/** Whether a rubric changes more than to add extensions. */
export function isRegraded(before: Rubric, after: Rubric): boolean {
  const was = statementsOf(before);
  const isAdded = (name: string): boolean => name.startsWith(EXTENSION) && !was.has(name);
  return touchedBy(before, after).length > 0 || !differences(before, after).every(isAdded);
}
