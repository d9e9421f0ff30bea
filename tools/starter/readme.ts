// The README of a new project, with a heading for each thing that its brief asks a README to say.
import type { Assignment } from '../marker/Assignment';
import type { Started } from '../marker/started';
import type { ClassHome } from './java/class-homes';
import { TOOLS_FOLDER } from './template';

interface Facts extends Omit<Started, 'assignment'> {
  /** The ids of the items that are marked. */
  items: string[];
  isFinished: boolean;
  homes: ClassHome[];
}

const RUNNING = `You need Node 20 or later. Marking also needs Chrome, Edge or Chromium.

| Command | What it does |
| --- | --- |
| \`npm install\` | Fetches the packages. Run it once on each computer. |
| \`npm start\` | Opens the game in your browser, reloads it each time you save, and shows errors on the page. |
| \`npm test\` | Checks the types, runs the tests in order, and says what to do about the first that fails. |
| \`npm run build\` | Checks the types, and writes the game as one file, \`dist/index.html\`. |
| \`npm run mark\` | Plays the game against the checklist. Add \`-- --watch\` to mark each save. |
| \`npm run hand-in\` | Writes \`hand-in.zip\`, and marks that zip. |

The hidden folder \`${TOOLS_FOLDER}\` holds the tools behind these commands, so keep it with the project.`;

function table(headings: string[], rows: (string | number)[][]): string {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}

function stagesHelp({ exercise: { guide, optional } }: Assignment): string {
  const help = `Each file in \`test/stages\` is one line of the marking checklist. Run \`npm test\`, find the \`TODO\` comments of the stage
that it names in \`sketch/\`, and write them. Breaker's \`${guide}\` has a hint for each.`;
  const further = optional
    ? ` Its \`${optional.guide}\` has the stages\nthat come after the last \`TODO\`.`
    : '';
  return `${help}${further} Delete this section when all the stages pass.`;
}

export function readme(assignment: Assignment, facts: Facts): string {
  const { title, exercise } = assignment;
  const { settings, points, bare, items, isFinished, homes } = facts;
  const changed = Object.entries(settings).map(([name, value]) => {
    const { about, usual } = assignment.settings[name]!;
    return [about, value, usual];
  });
  const marked = assignment.items
    .filter(({ id }) => points && items.includes(id))
    .map(({ id, title }) => [`\`${id}\``, title, points![id]!]);
  const classes = homes.map(({ name, home, isNew }) => [
    `\`${name}\``,
    `\`${home}\`${isNew ? ' (yours to add)' : ''}`,
  ]);

  const sections = [
    ['Running it', RUNNING],
    [
      'Where your course differs from the brief',
      table(['Setting', 'Yours', 'The brief’s'], changed),
    ],
    ['What `npm run mark` checks', table(['Item', 'What it is', 'Points'], marked)],
    ['Finishing the game', isFinished || bare ? '' : stagesHelp(assignment)],
    ...exercise.topics.map(({ heading, todo, written }) => [
      heading,
      isFinished ? written : `TODO: ${todo}`,
    ]),
    ['From the Java project', table(['Java class', 'Where it belongs'], classes)],
  ];
  const written = sections.flatMap(([heading, text]) =>
    text ? `\n## ${heading}\n\n${text}\n` : [],
  );
  return `# ${title}\n\n${exercise.about}\n${written.join('')}`;
}
