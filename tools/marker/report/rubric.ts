import { readFileSync } from 'node:fs';
import { parse, type ParseError } from 'jsonc-parser';
import { CallError } from '../../exit';
import { forEachItem, ITEM_IDS, type ItemId } from '../checklist';
import { itemsWith, type Result } from '../Result';

/** The points for each item. */
export type Rubric = Record<ItemId, number>;

const EXAMPLE = 'A rubric looks like { "win": 2, "velocity": 1.5 }.';

export function parseRubric(text: string, file: string): Rubric {
  const refuse = (cause: string): CallError => new CallError(`${file} ${cause}`);
  const errors: ParseError[] = [];
  const given: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw refuse(`is not JSON: see line ${line}. ${EXAMPLE}`);
  }
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw refuse(`is not a rubric. ${EXAMPLE}`);
  }
  const rubric = forEachItem(() => 1);
  for (const [id, points] of Object.entries(given)) {
    if (id === 'version' && points === 1) continue;
    if (!Object.hasOwn(rubric, id))
      throw refuse(`names "${id}". The items are ${ITEM_IDS.join(', ')}.`);
    if (!Number.isFinite(points) || points < 0) {
      throw refuse(`must give "${id}" a number of points, 0 or more, with no quotes round it.`);
    }
    rubric[id as ItemId] = points;
  }
  return rubric;
}

export function readRubric(file?: string): Rubric {
  if (file === undefined) return forEachItem(() => 1);
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new CallError(`${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  return parseRubric(new TextDecoder().decode(bytes), file);
}

export interface Score {
  score: number;
  /** The points of the unsure items, which are neither given nor lost. */
  pendingScore: number;
  maxScore: number;
}

export function scoreOf(result: Result, rubric: Rubric): Score {
  // Rounded, so that 0.1 and 0.2 make 0.3.
  const sum = (ids: ItemId[]): number =>
    Number(ids.reduce((total, id) => total + rubric[id], 0).toFixed(6));
  return {
    score: sum(itemsWith(result, 'pass')),
    pendingScore: sum(itemsWith(result, 'unsure')),
    maxScore: sum(ITEM_IDS),
  };
}

/** `6 of 8, and 1 awaiting the instructor` */
export function describeScore(result: Result, rubric: Rubric): string {
  const { score, pendingScore, maxScore } = scoreOf(result, rubric);
  const pending =
    result.awaitingInstructor.length > 0 ? `, and ${pendingScore} awaiting the instructor` : '';
  return `${score} of ${maxScore}${pending}`;
}
