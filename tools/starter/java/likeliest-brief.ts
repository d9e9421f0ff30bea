import type { Assignment } from '../../marker/Assignment';
import type { JavaCode } from './JavaCode';

export interface Likeness {
  assignment: Assignment;
  /** The words of the code that point to it. */
  words: string[];
}

/** The brief that has the most signs in the code. The earlier one wins a tie. */
export function likeliestBrief(code: JavaCode, assignments: Assignment[]): Likeness {
  const all = [...code.words];
  const likenesses = assignments.map((assignment) => ({
    assignment,
    words: assignment.exercise.java.signs.flatMap(
      (sign) => all.find((word) => sign.test(word)) ?? [],
    ),
  }));
  return likenesses.sort((a, b) => b.words.length - a.words.length)[0]!;
}
