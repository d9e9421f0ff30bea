import type { BrickData } from '../rules/breaker/ArcadeBrick';
import type { LevelData } from '../rules/breaker/ArcadeLevel';

/** In characters. Even at four bytes each, they fit the 255 bytes that file systems allow. */
const LONGEST_FILE_STEM = 60;

function writeBrick({ x, y, id, hp = 1, powerup }: BrickData): string {
  const fields = Object.entries({ x, y, id, hp: hp === 1 ? undefined : hp, powerup })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
  return `    { ${fields.join(', ')} }`;
}

/** Strict JSON in the brief's format: one brick a line, and optional fields only where used. */
export function writeLevel({ name, nextLevel, bricks }: LevelData): string {
  return [
    '{',
    `  "name": ${JSON.stringify(name)},`,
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
