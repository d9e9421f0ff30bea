import type { Exercise } from '../../../marker/Exercise';

export const exercise: Exercise = {
  folder: 'space-wars',
  guide: 'docs/porting-space-wars.md',
  about:
    'A spacecraft in TypeScript on p5.js. The scroll bar points its nose, and holding the panel fires its boosters.',
  topics: [
    {
      heading: 'Rotation and wrapping',
      todo: 'Say where you turn the model of the ship, and where you map its position back on to the canvas.',
      written:
        '`place` in `sketch/rotation.ts` turns the model. `wrap` in `sketch/wrap.ts` takes the fractional part of its position.',
    },
  ],
  values: ({ fieldSize, flameColour, k1, k2 }) => [
    ['sketch/main.ts', 'const SIZE = ', fieldSize!],
    ['sketch/index.html', 'content="width=', Number(fieldSize) + 32],
    ['sketch/main.ts', 'const FLAME_COLOUR = ', flameColour!],
    ['sketch/Ship.ts', 'readonly K1 = ', k1!],
    ['sketch/Ship.ts', 'readonly K2 = ', k2!],
  ],
  java: {
    signs: [
      /^J?Applet$/,
      /^J?Scrollbar$/i,
      /ship|craft|rocket/i,
      /boost|thrust/i,
      /flame/i,
      /theta|heading/i,
      /space_?war|asteroid/i,
      /polygon/i,
    ],
    homes: [
      [/\b(canvas|panel|scroll|scrollbar|controls?|thread|listener|applet|main|wars?)\b/, 'main'],
      [/\b(ship|spaceship|craft|spacecraft|rocket)\b/, 'Ship'],
      [/\b(matrix|vector|point|rotation)\b/, 'rotation'],
      [/\b(object|entity|sprite|body)\b/, 'Flyer'],
    ],
    parents: { Ship: 'Flyer' },
  },
};
