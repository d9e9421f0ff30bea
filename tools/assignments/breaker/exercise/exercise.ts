import type { Exercise, Value } from '../../../marker/Exercise';
import type { Settings } from '../../../marker/observations';
import { breakerSettings } from '../settings';
import firstRelease from './first-release.json';
import { furnish, STOCK } from './furnish';

/** The optional stage that each further item needs. */
const OPTIONAL_STAGES = { 'hit-points': 9, multiball: 10, 'next-level': 11, lives: 12 };

function isLight(colour: string): boolean {
  const [red, green, blue] = Buffer.from(colour.slice(1), 'hex');
  return 0.3 * red! + 0.6 * green! + 0.1 * blue! > 128;
}

function values(settings: Settings): Value[] {
  const { fieldWidth, fieldHeight, paddleWidth, paddleHeight, speed, background, ...rest } =
    breakerSettings(settings);
  return [
    ['sketch/Body.ts', '{ width: ', fieldWidth],
    ['sketch/Body.ts', ', height: ', fieldHeight],
    ['sketch/index.html', 'content="width=', fieldWidth + 32],
    ['sketch/Paddle.ts', 'readonly WIDTH = ', paddleWidth],
    ['sketch/Paddle.ts', 'readonly HEIGHT = ', paddleHeight],
    ['sketch/Paddle.ts', 'readonly TOP = ', fieldHeight - 20 - paddleHeight],
    ['sketch/Paddle.ts', 'readonly RETURN_SPEED = ', speed],
    ['sketch/Paddle.ts', 'readonly LEAST_RISE = ', Math.round(speed * 20) / 100],
    ['sketch/Ball.ts', 'readonly SIZE = ', rest.ballSize],
    ['sketch/Brick.ts', 'readonly WIDTH = ', rest.brickWidth],
    ['sketch/Brick.ts', 'readonly HEIGHT = ', rest.brickHeight],
    ['sketch/Game.ts', 'readonly LIVES = ', rest.lives],
    ['sketch/main.ts', 'p.background(', background === '#000000' ? 0 : background],
    ['sketch/main.ts', 'p.fill(', isLight(background) ? 0 : 255],
  ];
}

export const exercise: Exercise = {
  folder: '',
  stock: STOCK,
  guide: 'docs/porting.md',
  about:
    'A Breakout game in TypeScript on p5.js. The ← and → keys move the paddle, and Space launches the ball.',
  topics: [
    {
      heading: 'Interpolation',
      todo: 'Say where you use interpolation, and what for.',
      written:
        '`lerp` is in `sketch/algorithms.ts`. `returnBall` in `sketch/Paddle.ts` uses it to turn the place where the ball lands\ninto its new velocity.',
    },
    {
      heading: 'Collision detection',
      todo: 'Say where you use collision detection, and what happens when the ball meets two bricks at once.',
      written:
        '`rebound` is in `sketch/algorithms.ts`. `findStrike` in `sketch/Level.ts` tries it on each brick, and turns the ball at\nmost once on each axis. `meet` in `sketch/Paddle.ts` uses `overlaps`.',
    },
    {
      heading: 'Extension',
      todo: 'Outline your extension, so that the marker knows what to look for.',
      written: 'This game has no extension.',
    },
  ],
  values,
  furnish,
  optional: {
    guide: 'docs/going-on.md',
    askedFor: (items, { lives }) =>
      Object.entries(OPTIONAL_STAGES).flatMap(([item, stage]) =>
        (item === 'lives' ? lives !== 1 : items.includes(item)) ? stage : [],
      ),
  },
  firstRelease,
  java: {
    signs: [
      /^PApplet$/,
      /^JSON/,
      /^(PImage|loadImage)$/,
      /paddle/i,
      /brick/i,
      /^level/i,
      /interpol/i,
    ],
    // A `BallPowerup` is no ball, and a `BrickLoader` is no brick.
    homes: [
      [/\b(power|powerups?|pickups?|bonus)\b/],
      [/\b(levels?|stages?|json|parser|loader|reader)\b/, 'Level'],
      [
        /\b(collisions?|collider|rebound|aabb|interpolation|interpolator|utils?|maths?)\b/,
        'algorithms',
      ],
      [/\b(paddles?|bat|player)\b/, 'Paddle'],
      [/\bballs?\b/, 'Ball'],
      [/\b(bricks?|blocks?)\b/, 'Brick'],
      [/\b(object|entity|sprite|body)\b/, 'Body'],
      [/\b(app|main|breaker)\b/, 'main'],
      [/\b(game|manager|engine|world)\b/, 'Game'],
    ],
    parents: { Ball: 'Body', Brick: 'Body', Paddle: 'Body' },
  },
};
