// The HTML report. It needs no other file, and runs no script.
import { counted } from '../../../sketch/arcade/formats/wording';
import { CHECKLIST, ITEM_IDS, type ItemId } from '../checklist';
import type { Marked } from '../mark';
import { itemsWith, type Result } from '../Result';
import { Markup, markup } from './Markup';
import { returnsPlot } from './plot';
import { describeScore, type Rubric } from './rubric';
import { STYLES } from './styles';

export interface Row {
  /** Its place in the class, which its section's anchor is made from. */
  index: number;
  result: Result;
}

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
export function byUrgency({ result: a }: Row, { result: b }: Row): number {
  const more = (verdict: 'unsure' | 'fail'): number =>
    itemsWith(b, verdict).length - itemsWith(a, verdict).length;
  return more('unsure') || more('fail');
}

export function classTable(rows: Row[], total: number, rubric: Rubric): string {
  const waiting = rows.filter(({ result }) => result.awaitingInstructor.length > 0).length;
  const line = ({ index, result }: Row): Markup => markup`
<tr><td><a href="#s${index}"><bdi>${result.name}</bdi></a></td>${ITEM_IDS.map((id) => {
    const { verdict, reason } = result.items[id];
    return markup`<td class="${verdict}" title="${reason}">${verdict}</td>`;
  })}<td>${describeScore(result, rubric)}</td></tr>`;
  return markup`<p>${counted(rows.length, 'submission')} marked${rows.length < total && `, of ${total}`}; ${waiting} awaiting the instructor. An unsure item is a limit of the marker, and never a fail.</p>
<div class="scroll"><table>
<thead><tr><th>Submission</th>${ITEM_IDS.map((id) => markup`<th title="${CHECKLIST[id]}">${id}</th>`)}<th>Points</th></tr></thead>
<tbody>${rows.map(line)}</tbody>
</table></div>
`.text;
}

function list(title: string, lines: string[]): Markup | false {
  return (
    lines.length > 0 &&
    markup`<h3>${title}</h3><ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`
  );
}

export function section(index: number, { result, pictures }: Marked, rubric: Rubric): string {
  const item = (id: ItemId): Markup => {
    const { verdict, reason } = result.items[id];
    // An item that was never reached shows the game as it stood.
    const picture = pictures[id] ?? pictures.window;
    return markup`
<article><h3>${CHECKLIST[id]}</h3>
<p><span class="${verdict}">${verdict}${verdict === 'unsure' && ', awaiting the instructor'}.</span> ${reason}</p>
${picture !== undefined && markup`<img alt="The game when ${id} was judged" loading="lazy" src="data:image/jpeg;base64,${picture}">`}</article>`;
  };
  const plot = markup`<figure><h3>Returns from the paddle</h3>${returnsPlot(result.returns)}<figcaption>The line is the brief’s curve, and each dot a measured return.</figcaption></figure>`;
  return markup`<section id="s${index}">
<h2><bdi>${result.name}</bdi></h2>
<p>Points: ${describeScore(result, rubric)}.${result.page !== null && ` Page: ${result.page}`}</p>
<div class="items">${ITEM_IDS.map(item)}</div>
<div class="more">${result.returns.length > 0 && plot}<div>
${list('Advice, which costs no marks', result.advice)}
${list('Notes on how it was run', result.notes)}
${list('For the instructor: repetition and object design', result.sources)}
</div></div>
</section>
`.text;
}
