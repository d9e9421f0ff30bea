// The one list of the briefs. The first is the default.
import { breaker } from '../assignments/breaker/assignment';
import { spaceWars } from '../assignments/space-wars/assignment';
import { threeTurns } from '../assignments/three-turns/assignment';
import type { Assignment } from '../marker/Assignment';

export const ASSIGNMENTS: [Assignment, ...Assignment[]] = [breaker, threeTurns, spaceWars];
