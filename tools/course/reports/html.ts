// The HTML report. It needs no other file, and runs no script.
import { counted } from '../../common/wording';
import type { Pictures } from '../../marker/Result';
import type { GradeLine } from '../grading/Grade';
import {
  decisionsOn,
  describeScore,
  describeValue,
  explain,
  linesToShow,
  ownReason,
  type Entry,
} from '../grading/Entry';
import { Markup, markup } from './Markup';
import { returnsOf, returnsPlot } from './plot';
import { STYLES } from './styles';

export function pageStart(title: string): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLES)}</style>
<h1>${title}</h1>
`.text;
}

/** Those that await the instructor come first, and then those with the most fails. */
export function byUrgency({ grade: a }: Entry, { grade: b }: Entry): number {
  const fails = (lines: GradeLine[]): number =>
    lines.filter(({ state }) => state === 'fail').length;
  return b.awaiting.length - a.awaiting.length || fails(b.lines) - fails(a.lines);
}

/** An item shows its verdict, and any other line its points. */
function verdictOf({ kind, state, value, points }: GradeLine): string | number {
  return kind === 'item' || value === null ? state : points;
}

/** Each row links to the section of the same place in `entries`. */
export function classTable(entries: Entry[], total: number): string {
  const waiting = entries.filter(({ grade }) => grade.awaiting.length > 0).length;
  const scored = (entry?: Entry): GradeLine[] =>
    entry?.grade.lines.filter(({ kind }) => kind !== 'overall') ?? [];
  const row = (entry: Entry, index: number): Markup => markup`
<tr><td><a href="#s${index}"><bdi>${entry.attempt.result.name}</bdi></a></td>${scored(entry).map(
    (line) =>
      markup`<td class="${line.state}" title="${explain(line, entry, line.finding?.reason)}">${verdictOf(line)}${line.decisions.length > 0 && '*'}</td>`,
  )}<td>${describeScore(entry.grade)}</td></tr>`;
  const isDecided = entries.some((entry) =>
    scored(entry).some((line) => line.decisions.length > 0),
  );
  return markup`<p>${counted(entries.length, 'submission')} marked${entries.length < total && `, of ${total}`}; ${waiting} awaiting the instructor. An unsure item is a limit of the marker, and never a fail.${isDecided && ' A star shows a tutor’s decision.'}</p>
<div class="scroll"><table>
<thead><tr><th>Submission</th>${scored(entries[0]).map(({ id, title }) => markup`<th title="${title}">${id}</th>`)}<th>Points</th></tr></thead>
<tbody>${entries.map(row)}</tbody>
</table></div>
`.text;
}

function list(title: string, lines: string[]): Markup | false {
  return (
    lines.length > 0 &&
    markup`<h3>${title}</h3><ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`
  );
}

function outcomeOf(line: GradeLine): string {
  const { kind, state, value, points, perDay } = line;
  if (value === null || (kind === 'item' && state !== 'partial')) return state;
  if (kind !== 'late' || value === 0) return describeValue(line, value);
  return `${perDay ? describeValue(line, value) : 'late'}, which costs ${Math.abs(points)}`;
}

function article(line: GradeLine, entry: Entry, pictures: Pictures): Markup {
  const { id, title, kind, state, awaitsPerson, decisions } = line;
  const outcome = outcomeOf(line);
  const reason = ownReason(line, entry);
  // An item that was never reached shows the game as it stood.
  const picture = kind === 'item' ? (pictures[id] ?? pictures.window) : undefined;
  return markup`
<article><h3>${title}</h3>
${kind !== 'overall' && markup`<p><span class="${state}">${outcome}${awaitsPerson && ', awaiting the instructor'}.</span> ${reason && decisions.length > 0 && 'The marker found: '}${reason}</p>`}
${decisionsOn(line, entry).map((text) => markup`<p class="decided">${text}</p>`)}
${picture !== undefined && markup`<img alt="The game when ${id} was judged" loading="lazy" src="data:image/jpeg;base64,${picture}">`}</article>`;
}

export function section(index: number, entry: Entry, pictures: Pictures): string {
  const { result, hash, markedAt, markerVersion } = entry.attempt;
  const plot = markup`<figure><h3>Returns from the paddle</h3>${returnsPlot(returnsOf(result))}<figcaption>The line is the brief’s curve, and each dot a measured return.</figcaption></figure>`;
  return markup`<section id="s${index}">
<h2><bdi>${result.name}</bdi></h2>
<p>Points: ${describeScore(entry.grade)}.${entry.grade.isLate && ' It was late.'}${result.page !== null && ` Page: ${result.page}`}</p>
${result.cause && markup`<p><b>${result.cause}</b></p>`}
<div class="items">${linesToShow(entry.grade).map((line) => article(line, entry, pictures))}</div>
<div class="more">${returnsOf(result).length > 0 && plot}<div>
${list('Advice, which costs no marks', result.advice)}
${list('Notes on how it was run', result.notes)}
${list('For the instructor: repetition and object design', result.sources)}
</div></div>
${hash && markup`<p><small>Marked on ${markedAt?.slice(0, 10)} by Breaker ${markerVersion}. The submission’s hash starts ${hash.slice(0, 12)}.</small></p>`}
</section>
`.text;
}
