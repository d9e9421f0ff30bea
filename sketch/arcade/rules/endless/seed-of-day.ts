import { refuse } from '../refusals';

/** The seed that everyone shares on a date. `seedOfDay('2026-12-25')` is 20261225. */
export function seedOfDay(date: string): number {
  const isDate = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(date);
  if (!isDate) refuse('The date', 'text such as "2026-12-25"', date);
  return Number(date.replaceAll('-', ''));
}
