// What one rubric changes of another, in words.
import { isDeepStrictEqual } from 'node:util';
import { counted, formatNumber } from '../../common/wording';
import type { LatePolicy, Line, Rubric } from './Rubric';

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
    ['the deadline', late?.due?.replace('T', ' ').replace(/(:59)?\.999/, '')],
    ['the grace period', late?.graceMinutes ? counted(late.graceMinutes, 'minute') : undefined],
    ...(late?.extensions ?? []).map(({ student, days }): [string, string] => [
      `the extension of ${student}`,
      days === 1 ? '1 day' : `${formatNumber(days)} days`,
    ]),
  ]);
}

/** One line for each difference. There is none if the two are the same. */
export function changesBetween(before: Rubric, after: Rubric): string[] {
  const [was, is] = [statementsOf(before), statementsOf(after)];
  const changes = [...new Set([...was.keys(), ...is.keys()])]
    .filter((name) => was.get(name) !== is.get(name))
    .map((name) => `${name}: was ${was.get(name) ?? 'not set'}, now ${is.get(name) ?? 'not set'}`);
  const touched = after.items
    .filter(({ id, basis }) => before.items.some((old) => old.id === id && old.basis !== basis))
    .map(({ id }) => id);
  if (touched.length > 0) changes.push(`to be played again: ${touched.join(', ')}`);
  if (changes.length > 0 || isDeepStrictEqual(before, after)) return changes;
  return ['only titles, or the order of the lines'];
}
