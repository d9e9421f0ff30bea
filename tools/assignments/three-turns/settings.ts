// The brief's usual numbers, which a rubric may change.
import type { Setting } from '../../marker/Checklist';
import type { Settings } from '../../marker/observations';
import { USUAL_SETTINGS } from '../breaker/settings';

function whole(usual: number, least: number, most: number, about: string): Setting {
  return { usual, least, most, isWhole: true, about };
}

export const SETTINGS = {
  fieldWidth: whole(400, 300, 1000, 'The field’s width'),
  fieldHeight: whole(600, 500, 800, 'The field’s height'),
  paddleWidth: whole(60, 30, 150, 'The paddle’s width'),
  paddleHeight: whole(10, 5, 20, 'The paddle’s height'),
  paddleAboveFloor: whole(30, 10, 80, 'The space under the paddle'),
  ballRadius: whole(10, 4, 15, 'The ball’s radius'),
  brickRows: whole(10, 1, 10, 'The rows of bricks'),
  brickColumns: whole(10, 4, 15, 'The bricks in a row'),
  brickHeight: whole(8, 6, 12, 'A brick’s height'),
  brickGap: whole(4, 0, 6, 'The space between two bricks'),
  brickTop: whole(70, 40, 100, 'The space above the bricks'),
  turns: whole(3, 1, 9, 'The misses that end the game'),
};

/** The same numbers under the names by which Breaker's trials and advice know them. */
export function inBreakersNames(settings: Settings): Settings {
  const { fieldWidth, brickColumns, brickGap, ballRadius, turns } = settings as Record<
    keyof typeof SETTINGS,
    number
  >;
  const brickWidth = fieldWidth / brickColumns - brickGap;
  return { ...USUAL_SETTINGS, ...settings, brickWidth, ballSize: 2 * ballRadius, lives: turns };
}
