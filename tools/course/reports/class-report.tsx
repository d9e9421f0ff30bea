// report.html: the class's table for the instructor. Each name links to that student's feedback.
import { renderToString } from 'preact-render-to-string';
import { counted } from '../../common/wording';
import { describeScore, explain, scoredLines, stateWord, type Entry } from '../grading/Entry';
import { isFinal } from '../grading/Grade';
import type { Rubric } from '../rubric/Rubric';
import { FEEDBACK } from './folder-names';
import { htmlPage } from './page';

/** Pointing at a cell shows its reason. In a larger class that would be most of the file. */
const MOST_WITH_REASONS = 500;
const LONGEST_REASON = 200;
const STYLES = `
.scroll { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { text-align: left; padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--line); white-space: nowrap; }
th:first-child, th + td { min-width: 11rem; white-space: normal; }
tbody th { font-weight: 400; }
td + td:not([class]) { color: var(--pass); }
.fail { color: var(--fail); background: #f002; font-weight: 700; }
.open { color: var(--open); background: #fb03; font-weight: 700; }
`;

/** A student's row is made again only when their marks change. */
const made = new WeakMap<Entry, { hasReasons: boolean; urgency: number; html: string }>();

function rowOf(entry: Entry, ids: string[], folder: string, hasReasons: boolean): string {
  const { attempt, grade } = entry;
  const cells = ids.map((id) => {
    const line = grade.lines.find((each) => each.id === id);
    if (!line || line.state === 'none') return <td />;
    const { kind, state, value, points, decisions, awaitsPerson, finding } = line;
    const reason = hasReasons && explain(line, entry, finding?.reason).slice(0, LONGEST_REASON);
    return (
      <td
        class={awaitsPerson ? 'open' : state === 'pass' ? undefined : state}
        title={reason || undefined}
      >
        {kind === 'item' || value === null ? stateWord(line) : points}
        {decisions.length > 0 && '*'}
      </td>
    );
  });
  return renderToString(
    <tr>
      <th>
        <a href={`${encodeURIComponent(folder)}/${FEEDBACK}`} dir="auto">
          {attempt.result.name}
        </a>
      </th>
      <td title={(hasReasons && grade.holds[0]?.reason) || undefined}>{describeScore(grade)}</td>
      {cells}
    </tr>,
  );
}

/** `total` counts those of a run who are not marked yet. */
export function classReport<Student extends Entry>(
  entries: Student[],
  rubric: Rubric,
  folderOf: (entry: Student) => string,
  total = 0,
): string {
  const lines = scoredLines(rubric);
  const ids = lines.map(({ id }) => id);
  const hasReasons = entries.length <= MOST_WITH_REASONS;
  const rows = entries.map((entry) => {
    if (made.get(entry)?.hasReasons !== hasReasons) {
      const { awaiting, holds, lines: theirs } = entry.grade;
      const fails = theirs.filter(({ state }) => state === 'fail').length;
      // Those that await the instructor come first, and then those with the most fails.
      const urgency = (awaiting.length + holds.length) * (lines.length + 1) + fails;
      made.set(entry, {
        hasReasons,
        urgency,
        html: rowOf(entry, ids, folderOf(entry), hasReasons),
      });
    }
    return made.get(entry)!;
  });
  const body = rows.sort((a, b) => b.urgency - a.urgency).map(({ html }) => html);
  const waiting = entries.filter(({ grade }) => !isFinal(grade)).length;
  return htmlPage(
    'Breaker marks',
    STYLES,
    <>
      <h1>Breaker marks</h1>
      <p>
        {counted(entries.length, 'submission')} marked{entries.length < total && `, of ${total}`};{' '}
        {waiting} awaiting the instructor. An unsure item is a limit of the marker, and never a
        fail. A star shows a tutor’s decision, and a name leads to that student’s feedback.
      </p>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              <th>Submission</th>
              <th>Points</th>
              {lines.map(({ id, title }) => (
                <th title={title}>{id}</th>
              ))}
            </tr>
          </thead>
          <tbody dangerouslySetInnerHTML={{ __html: body.join('\n') }} />
        </table>
      </div>
    </>,
  );
}
