// A replay's inputs are runs of `[steps, move, launch]`, with launch 0 or 1. A second player adds two
// more numbers. Then come `to`, `skip` and `pick`, each null if unused, and left off if all the rest are.
import * as v from 'valibot';
import { clamp } from '../../../algorithms';
import type { Input } from '../../rules/breaker/input';
import type { SettledOptions } from '../../rules/breaker/options';
import type { InputRun } from '../../rules/Tape';
import { FormatError } from '../json/versioned';

const unit = v.pipe(v.number(), v.minValue(-1), v.maxValue(1));
export const RunSchema = v.tupleWithRest(
  [v.pipe(v.number(), v.safeInteger(), v.minValue(1)), unit, unit],
  v.nullable(v.pipe(v.number(), v.finite())),
);
const PairSchema = v.strictTuple([unit, unit]);
const ExtrasSchema = v.strictTuple([
  v.nullish(v.number()),
  v.nullish(v.literal(1)),
  v.nullish(v.picklist([0, 1, 2])),
]);

type Run = InputRun<readonly Input[]>;

export function packRun({ input, steps }: Run, players: number): (number | null)[] {
  const seated = Array.from({ length: players }, (_, player) => input[player]);
  const pairs = seated.flatMap((each) => [clamp(each?.move ?? 0, -1, 1), each?.launch ? 1 : 0]);
  const skip = seated.some((each) => each?.skip) ? 1 : null;
  const extras = [input[0]?.to ?? null, skip, input[0]?.pick ?? null];
  while (extras.at(-1) === null) extras.pop();
  return [steps, ...pairs, ...extras];
}

export function unpackRun(
  [steps, ...numbers]: v.InferOutput<typeof RunSchema>,
  { players, pointer }: SettledOptions,
): Run {
  const misfit = 'is damaged: its inputs are for another number of players, or other options';
  const input = Array.from({ length: players }, (): Input => {
    const pair = numbers.splice(0, 2);
    if (!v.is(PairSchema, pair)) throw new FormatError(misfit);
    return { move: pair[0], launch: pair[1] === 1 };
  });
  if (!v.is(ExtrasSchema, numbers)) throw new FormatError(misfit);
  const [to = null, skip = null, pick = null] = numbers;
  if (to !== null && !pointer) throw new FormatError(misfit);
  Object.assign(
    input[0]!,
    to !== null && { to },
    skip && { skip: true },
    pick !== null && { pick },
  );
  return { input, steps };
}
