// The one list of the briefs. The first is the default. Each gets its exercise only here, because
// a student's project carries the rest, and an exercise leads to the answers.
import { breaker } from '../assignments/breaker/assignment';
import { exercise as breakerExercise } from '../assignments/breaker/exercise/exercise';
import { spaceWars } from '../assignments/space-wars/assignment';
import { exercise as spaceWarsExercise } from '../assignments/space-wars/exercise/exercise';
import { threeTurns } from '../assignments/three-turns/assignment';
import { exercise as threeTurnsExercise } from '../assignments/three-turns/exercise/exercise';
import type { Assignment } from '../marker/Assignment';

export const ASSIGNMENTS: [Assignment, ...Assignment[]] = [
  { ...breaker, exercise: breakerExercise },
  { ...threeTurns, exercise: threeTurnsExercise },
  { ...spaceWars, exercise: spaceWarsExercise },
];
