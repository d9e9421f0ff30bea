// The one list of the briefs. The first is the default.
import { breaker } from '../assignments/breaker/assignment';
import type { Assignment } from '../marker/Assignment';

export const ASSIGNMENTS: [Assignment, ...Assignment[]] = [breaker];
