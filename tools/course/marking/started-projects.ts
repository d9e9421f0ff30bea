// What the projects of a run were started as by `breaker new`. It counts only if nothing else says.
import { UsageError } from '../../common/exit';
import { groupBy, inTurn, leastBy } from '../../common/lists';
import { startedAs, type Started } from '../../marker/started';
import { openSubmission } from '../../submission/open';
import type { HandIn } from '../download/HandIn';
import { assignmentNamed, plainRubric, type Assignments } from '../rubric/criteria';
import type { Rubric } from '../rubric/Rubric';
import { parseRubric } from '../rubric/rubric-file';
import { warn } from '../warn';

export interface StartedHandIn extends Started {
  handIn: HandIn;
}

/** What keeps a submission from being read is left for its result to say. */
export async function startedAmong(handIns: HandIn[]): Promise<StartedHandIn[]> {
  const found = await inTurn(handIns, async (handIn) => {
    const files = await openSubmission(handIn).catch(() => undefined);
    const started = files && (await startedAs(files).catch(() => undefined));
    files?.close();
    return started ? [{ ...started, handIn }] : [];
  });
  return found.flat();
}

async function ownRubric(project: StartedHandIn, assignments: Assignments): Promise<Rubric> {
  const { assignment, settings, points, handIn } = project;
  const text = JSON.stringify({ ...points, assignment, settings });
  return parseRubric(text, '', assignments).catch(({ message }: Error) => {
    const cause = message.replace(/^[:\d]+ /, '');
    throw new UsageError(
      `The field "breaker" in the package.json of ${handIn.name} is wrong: ${cause}. Mend it, or give --rubric.`,
    );
  });
}

/**
 * A lone project is marked by the rubric that it remembers. Several give only the assignment that
 * most of them name, because a student can edit the settings and the points.
 */
export async function rubricOfProjects(
  projects: StartedHandIn[],
  isAlone: boolean,
  assignments: Assignments,
): Promise<Rubric | undefined> {
  if (isAlone) return projects[0] && ownRubric(projects[0], assignments);
  const known = projects.filter(({ assignment }) =>
    assignments.some(({ id }) => id === assignment),
  );
  const most = leastBy(
    groupBy(known, ({ assignment }) => assignment),
    ({ length }) => -length,
  );
  if (!most) return undefined;
  if (most.some(({ points }) => points)) {
    warn('These projects were started under a rubric. To mark them by it, give it with --rubric.');
  }
  return plainRubric(assignmentNamed(most[0].assignment, assignments));
}
