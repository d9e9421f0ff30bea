import type { Exercise } from '../../../marker/Exercise';

export const exercise: Exercise = {
  folder: 'three-turns',
  borrowed: { 'sketch/algorithms.ts': ['Box', 'MovingBox', 'clamp', 'overlaps'] },
  guide: 'docs/porting-three-turns.md',
  about: 'A Breakout game in TypeScript on p5.js. The mouse moves the paddle, and a click serves.',
  topics: [
    {
      heading: 'The glued ball',
      todo: 'Say why a ball can get glued to the paddle, and what you do about it.',
      written:
        'A ball that is turned each time it overlaps the paddle is turned back before it has left. So `meet` in\n`sketch/Paddle.ts` turns only a ball that is falling.',
    },
  ],
  values: (settings) => [
    ['sketch/field.ts', '{ width: ', settings.fieldWidth!],
    ['sketch/field.ts', ', height: ', settings.fieldHeight!],
    ['sketch/index.html', 'content="width=', Number(settings.fieldWidth) + 32],
    ['sketch/Paddle.ts', 'readonly WIDTH = ', settings.paddleWidth!],
    ['sketch/Paddle.ts', 'readonly HEIGHT = ', settings.paddleHeight!],
    ['sketch/Paddle.ts', 'readonly ABOVE_FLOOR = ', settings.paddleAboveFloor!],
    ['sketch/Ball.ts', 'readonly RADIUS = ', settings.ballRadius!],
    ['sketch/bricks.ts', '{ rows: ', settings.brickRows!],
    ['sketch/bricks.ts', ', columns: ', settings.brickColumns!],
    ['sketch/bricks.ts', ', height: ', settings.brickHeight!],
    ['sketch/bricks.ts', ', gap: ', settings.brickGap!],
    ['sketch/bricks.ts', ', top: ', settings.brickTop!],
    ['sketch/Game.ts', 'readonly TURNS = ', settings.turns!],
  ],
  java: {
    signs: [
      /^GraphicsProgram$/,
      /^GRect$/,
      /^GOval$/,
      /^GLabel$/,
      /^getElementAt$/,
      /turns/i,
      /^NBRICK/,
      /paddle/i,
      /brick/i,
    ],
    homes: [
      [/\bpaddles?\b/, 'Paddle'],
      [/\bballs?\b/, 'Ball'],
      [/\bbricks?\b/, 'bricks'],
      [/\b(game|breakout)\b/, 'Game'],
    ],
  },
};
