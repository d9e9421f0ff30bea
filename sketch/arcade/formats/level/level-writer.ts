import type { BrickData } from '../../rules/breaker/ArcadeBrick';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { isDefault } from '../../rules/editor/bricks';
import { BRICK_FIELDS } from './level-schema';

/** In characters. Even at four bytes each, they fit the 255 bytes that file systems allow. */
const LONGEST_FILE_STEM = 60;

/** A brick as a file has it: its fields in their usual order, less those that go without saying. */
export function briefBrick(brick: BrickData): Partial<BrickData> {
  const used = BRICK_FIELDS.filter((field) => !isDefault(brick, field));
  return Object.fromEntries(used.map((field) => [field, brick[field]]));
}

function writeBrick(brick: BrickData): string {
  const fields = Object.entries(briefBrick(brick)).map(
    ([name, value]) => `"${name}": ${JSON.stringify(value)}`,
  );
  return `    { ${fields.join(', ')} }`;
}

/** Strict JSON in the brief's format: one brick a line, and optional fields only where used. */
export function writeLevel({ name, author, nextLevel, bricks }: LevelData): string {
  return [
    '{',
    `  "name": ${JSON.stringify(name)},`,
    ...(author ? [`  "author": ${JSON.stringify(author)},`] : []),
    ...(nextLevel ? [`  "next_level": ${JSON.stringify(nextLevel)},`] : []),
    '  "bricks": [',
    bricks.map(writeBrick).join(',\n'),
    '  ]',
    '}\n',
  ].join('\n');
}

/** A file name as like the level's name as every system allows: never a path, and never hidden. */
export function levelFileName(name: string): string {
  const allowed = name.replace(/\.json$/i, '').replace(/[\p{C}<>:"/\\|?*]+/gu, '-');
  const short = [...allowed.replace(/^[\s.-]+/, '')].slice(0, LONGEST_FILE_STEM).join('');
  return `${short.replace(/[\s.-]+$/, '') || 'level'}.json`;
}
