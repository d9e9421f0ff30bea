// The README of a new project. The brief asks it to say where the two algorithms are used, and to
// outline the extension.
import type { ClassHome } from './java/class-homes';
import { TOOLS_FOLDER } from './template';

const OPENING = `# Breaker

A Breakout game in TypeScript on p5.js. The ← and → keys move the paddle, and Space launches the ball.

## Running it

You need Node 20 or later. Marking also needs Chrome, Edge or Chromium.

| Command | What it does |
| --- | --- |
| \`npm install\` | Fetches the packages. Run it once on each computer. |
| \`npm start\` | Opens the game in your browser, and reloads it each time you save. |
| \`npm test\` | Runs the tests in order, and says what to do about the first that fails. |
| \`npm run build\` | Checks the types, and writes the game as one file, \`dist/index.html\`. |
| \`npm run mark\` | Plays the game against the checklist. Add \`-- --watch\` to mark each save. |
| \`npm run hand-in\` | Writes \`hand-in.zip\`, and marks that zip. |

The hidden folder \`${TOOLS_FOLDER}\` holds the tools behind these commands, so keep it with the project.
`;

const STAGES = `
## Finishing the game

Each file in \`test/stages\` is one line of the marking checklist. Run \`npm test\`, find the \`TODO\` comments of the stage
that it names in \`sketch/\`, and write them. Delete this section when all the stages pass.
`;

const TO_WRITE = {
  interpolation: 'TODO: Say where you use interpolation, and what for.',
  collisions:
    'TODO: Say where you use collision detection, and what happens when the ball meets two bricks at once.',
  extension: 'TODO: Outline your extension, so that the marker knows what to look for.',
};

const WRITTEN: typeof TO_WRITE = {
  interpolation:
    '`lerp` is in `sketch/algorithms.ts`. `returnBall` in `sketch/Paddle.ts` uses it to turn the place where the ball lands\ninto its new velocity.',
  collisions:
    '`rebound` is in `sketch/algorithms.ts`. `findStrike` in `sketch/Level.ts` tries it on each brick, and turns the ball at\nmost once on each axis. `meet` in `sketch/Paddle.ts` uses `overlaps`.',
  extension: 'This game has no extension.',
};

function classTable(homes: ClassHome[]): string {
  const rows = homes.map(
    ({ name, home, isNew }) => `| \`${name}\` | \`${home}\`${isNew ? ' (yours to add)' : ''} |`,
  );
  return `\n## From the Java project\n\n| Java class | Where it belongs |\n| --- | --- |\n${rows.join('\n')}\n`;
}

export function readme(isSolution: boolean, homes: ClassHome[]): string {
  const { interpolation, collisions, extension } = isSolution ? WRITTEN : TO_WRITE;
  return [
    OPENING,
    isSolution ? '' : STAGES,
    `\n## Interpolation\n\n${interpolation}\n`,
    `\n## Collision detection\n\n${collisions}\n`,
    `\n## Extension\n\n${extension}\n`,
    homes.length > 0 ? classTable(homes) : '',
  ].join('');
}
