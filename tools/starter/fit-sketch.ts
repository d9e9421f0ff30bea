// Points sketch/main.ts at a project's own level and pictures.
import type { Contents } from './contents';

const USUAL_FILE = 'images[sprite] ??= p.loadImage(require(`../assets/${sprite}.png`));';
const LISTED_FILE = `const file = SPRITE_FILES.get(sprite) ?? \`\${sprite}.png\`;
      images[sprite] ??= p.loadImage(require(\`../assets/\${file}\`));`;

/** Text as TypeScript, in the single quotes that the sketch uses. */
function literal(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;
}

function replaced(text: string, old: string, replacement: string): string {
  if (!text.includes(old)) throw new Error(`sketch/main.ts no longer holds ${old}`);
  return text.replace(old, () => replacement);
}

export function fitSketch(main: string, ourLevel: string, contents: Contents): string {
  const text = replaced(main, literal(`../${ourLevel}`), literal(`../${contents.firstLevel}`));
  if (contents.spriteFiles.size === 0) return text;
  const table = [
    '/** The file in assets/ of each sprite that is not just its name and `.png`. */',
    'const SPRITE_FILES = new Map([',
    ...[...contents.spriteFiles].map((pair) => `  [${pair.map(literal).join(', ')}],`),
    ']);',
  ].join('\n');
  return replaced(replaced(text, USUAL_FILE, LISTED_FILE), '\nnew p5(', `\n${table}\n\nnew p5(`);
}
