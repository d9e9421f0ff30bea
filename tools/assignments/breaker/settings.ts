// The brief's numbers, which a rubric may change.
import type { Setting } from '../../marker/Checklist';
import type { Settings } from '../../marker/observations';

const pixels = (about: string, usual: number, least: number, most: number): Setting => ({
  about: `${about}, in pixels`,
  usual,
  least,
  most,
  isWhole: true,
});

export const SETTINGS = {
  fieldWidth: pixels('The field’s width', 520, 300, 1200),
  fieldHeight: pixels('The field’s height', 400, 300, 800),
  paddleWidth: pixels('The paddle’s width', 40, 30, 200),
  paddleHeight: pixels('The paddle’s height', 10, 5, 20),
  ballSize: pixels('The ball’s width and height', 5, 4, 20),
  brickWidth: pixels('A brick’s width', 20, 16, 80),
  brickHeight: pixels('A brick’s height', 10, 6, 30),
  speed: {
    about: 'The pixels that the ball rises in 1/60 s from the paddle’s centre',
    usual: 5,
    least: 2,
    most: 12,
  },
  lives: { about: 'The misses that end the game', usual: 1, least: 1, most: 9, isWhole: true },
  background: { about: 'The field’s colour', usual: '#000000' },
} satisfies Record<string, Setting>;

export const USUAL_SETTINGS: Settings = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { usual }]) => [name, usual]),
);

export type BreakerSettings = Record<Exclude<keyof typeof SETTINGS, 'background'>, number> & {
  background: string;
};

/** The marker hands every setting over, each checked against its entry above. */
export const breakerSettings = (settings: Settings): BreakerSettings => settings as BreakerSettings;
