import { stringify } from 'csv-stringify/sync';
import { ITEM_IDS } from '../checklist';
import type { Result } from '../Result';
import { scoreOf, type Rubric } from './rubric';

/** One row for each submission. A cell that a spreadsheet would run as a formula is escaped. */
export function marksCsv(results: Result[], rubric: Rubric): string {
  const head = [
    'name',
    ...ITEM_IDS,
    'score',
    'pending_score',
    'max_score',
    'awaiting_instructor',
    'reasons',
  ];
  const rows = results.map((result) => {
    const { name, items, awaitingInstructor } = result;
    const { score, pendingScore, maxScore } = scoreOf(result, rubric);
    const reasons = ITEM_IDS.filter((id) => items[id].verdict !== 'pass').map(
      (id) => `${id}: ${items[id].reason}`,
    );
    const verdicts = ITEM_IDS.map((id) => items[id].verdict);
    return [
      name,
      ...verdicts,
      score,
      pendingScore,
      maxScore,
      awaitingInstructor.join(' '),
      reasons.join(' | '),
    ];
  });
  // Without the byte order mark, Excel garbles names that are not in ASCII.
  return stringify([head, ...rows], {
    escape_formulas: true,
    bom: true,
    quoted_match: /[\r\n;\t]/,
  });
}
