// `breaker similar`: prints the pairs of submissions that are worth a look.
import { printable } from '../../common/terminal';
import { counted } from '../../common/wording';
import type { MarksFolder } from '../grading/MarksFolder';
import { openMarks } from '../grading/open';
import type { Assignments } from '../rubric/criteria';
import { warn } from '../warn';
import { earlierWork } from './authors';
import { Copies, type Findings, type Published } from './Copies';
import { clustersOf, percentOf } from './PairEvidence';

export interface SimilarOptions {
  against?: string[];
  json?: boolean;
}

const MOST_NAMED = 10;

function caveats({ tooShort, unread }: Findings): string[] {
  const some = (names: string[]): string =>
    names.slice(0, MOST_NAMED).join(', ') +
    (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');
  return [
    ...(tooShort.length > 0 ? [`There is too little code to tell for ${some(tooShort)}.`] : []),
    ...(unread.length > 0 ? [`Not all of the code could be read for ${some(unread)}.`] : []),
  ];
}

export async function similar(
  folder: string,
  { against, json }: SimilarOptions,
  assignments: Assignments,
  published: (store: MarksFolder) => Published,
): Promise<void> {
  const store = await openMarks(folder, assignments);
  const earlier = await earlierWork(against, assignments);
  const findings = await new Copies(store, published, earlier).findings();
  const open = findings.pairs.filter(({ answer }) => answer !== 'dismiss');
  if (json) {
    const pairs = open.map(({ a, b, score }) => ({ a, b, score: Number(score.toFixed(3)) }));
    console.log(JSON.stringify({ pairs }, null, 2));
    return caveats(findings).forEach(warn);
  }
  const dismissed = findings.pairs.length - open.length;
  const lines = [
    ...clustersOf(open).flatMap((cluster) => [
      ...cluster.map((pair) => `${percentOf(pair).padStart(4)}  ${pair.a}  and  ${pair.b}`),
      '',
    ]),
    `Among ${counted(findings.authors, 'submission')}, ${open.length === 0 ? 'no pair is' : counted(open.length, 'pair is', 'pairs are')} worth a look.`,
    ...(dismissed > 0 ? [`Tutors have dismissed ${dismissed} more.`] : []),
    ...caveats(findings),
    ...(open.length > 0
      ? [`A flag is no verdict. To see the code, run: breaker review "${folder}"`]
      : []),
  ];
  console.log(lines.map(printable).join('\n'));
}
