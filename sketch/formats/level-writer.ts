import type { BrickData } from '../rules/breaker/Brick';
import type { LevelData } from '../rules/breaker/Level';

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
