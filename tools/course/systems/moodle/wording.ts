// The statuses and dates of Moodle's worksheet, which are in the language of whoever downloaded it.
// Intl knows the names of months and of units of time in each. What a status means, it cannot know.
import { DAY, HOUR, MINUTE, msOf } from '../../facts/times';
import type { StatusPart } from '../../store/records';

const LANGUAGES =
  'en ar bg ca cs da de el es et eu fi fr gl he hr hu id it ja ko lt lv nb nl pl pt ro ru sk sl sr sv tr uk vi zh zh-Hant'.split(
    ' ',
  );
const UNITS = { year: 365 * DAY, day: DAY, hour: HOUR, minute: MINUTE, second: 1000 };
/** Between them, these take every plural form of a unit. */
const COUNTS = [1, 2, 3, 5];
const WORD = /[\p{L}\p{M}]+/gu;

const MEANINGS: [RegExp, StatusPart['meaning']][] = [
  [/^Submitted for (grading|marking)$/i, 'in'],
  [/^(No (submission|attempt)|Draft \(not submitted\)|Reopened|New submission)$/i, 'out'],
  [/^(… )?late$/i, 'late'],
  [/^Extension granted until/i, 'extension'],
  [/^(Graded|Marked|Not (graded|marked)|In (marking|review)|Marking completed)$/i, 'other'],
  [/^(Ready for release|Released|follow[- ]up submission received|resubmitted)$/i, 'other'],
  [/^(Submission changes not allowed$|Assignment is overdue by|… early$)/i, 'other'],
];

/** Each word with its number. A word that means two things in two languages is left out. */
function glossary(namesIn: (language: string) => [string, number][]): () => Map<string, number> {
  let words: Map<string, number> | undefined;
  return () => {
    if (words) return words;
    const pairs = LANGUAGES.flatMap(namesIn).flatMap(([name, value]): [string, number][] => {
      const [word, other] = name.toLowerCase().match(WORD) ?? [];
      return word && !other ? [[word, value]] : [];
    });
    const last = (words = new Map(pairs));
    for (const [word] of pairs.filter(([word, value]) => last.get(word) !== value))
      last.delete(word);
    return words;
  };
}

const months = glossary((language) => {
  const format = new Intl.DateTimeFormat(language, {
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
    calendar: 'gregory',
  });
  return Array.from({ length: 12 }, (_, month) => {
    const { value } = format
      .formatToParts(Date.UTC(2000, month))
      .find(({ type }) => type === 'month')!;
    return [value, month + 1];
  });
});

const units = glossary((language) => [
  ['mins', MINUTE],
  ['secs', 1000],
  ...Object.entries(UNITS).flatMap(([unit, length]) =>
    (['long', 'short'] as const).flatMap((unitDisplay) => {
      const format = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay });
      return COUNTS.map((count): [string, number] => [format.format(count), length]);
    }),
  ),
]);

/** `Monday, 9 February 2026, 11:59 PM` gives `2026-02-09T23:59`. Text that is no date stays as it is. */
export function timeInCell(cell: string): string {
  const clock = /(\d{1,2})[:h.](\d\d)(?::\d\d)?\s*(?:([ap])\.?\s?m\b\.?)?\s*\p{L}*$/iu.exec(cell);
  const date = cell.slice(0, clock?.index).toLowerCase();
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number >= 2000 && number < 2100);
  const named = (date.match(WORD) ?? []).flatMap((word) => months().get(word) ?? []);
  // With no name, only a date that starts with its year shows which number is the month.
  const parts = [...named, ...numbers.filter((number) => number !== year)];
  if (!clock || parts.length !== 2 || (named.length !== 1 && numbers[0] !== year)) return cell;
  const [, hours, minutes, half] = clock;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const [mm, dd, hh] = [...parts, hour].map((number) => String(number).padStart(2, '0'));
  const time = `${year}-${mm}-${dd}T${hh}:${minutes}`;
  return Number.isNaN(msOf(time)) ? cell : time;
}

/** Its numbers and units are taken out of its wording, so that one answer serves every student. */
function partOf(text: string): StatusPart {
  const amounts: number[] = [];
  const wording = text
    .replace(/: .*\d:\d\d.*/, ': …')
    .replace(/(\d+)\s*([\p{L}\p{M}]*)\.?/gu, (_, count: string, word: string) => {
      const unit = units().get(word.toLowerCase());
      amounts.push(Number(count) * (unit ?? NaN));
      return unit ? '…' : `# ${word}`;
    })
    .replace(/…(\s*…)+/g, '…');
  const meaning = MEANINGS.find(([pattern]) => pattern.test(wording))?.[1];
  const length = amounts.reduce((sum, amount) => sum + amount, 0);
  // Moodle leaves the minutes off a time of a day or more, so "1 day late" is in the second day.
  return { wording, meaning, length: length >= DAY ? length + 1 : length || undefined };
}

/** Moodle puts dashes between the parts of a status: `Submitted for grading - 2 hours 5 mins late - Graded`. */
export function partsOf(status: string): StatusPart[] {
  const [first = '', ...rest] = status.replace(/\s+/g, ' ').split(/ ?[–—] ?| -(?: |$|(?= ?-))/);
  const others = rest.map((part) => part.replace(/^[- ]+|[- ]+$/g, '')).filter(Boolean);
  const parts = [first, ...others].map(partOf);
  // "Graded" alone does not say that work came in, or when.
  if (parts[0]!.meaning === 'other') parts[0]!.meaning = undefined;
  return parts;
}
