// The three-turn Breakout brief, as the marker plays it.
import { checklistOf, type Setting } from '../../marker/Checklist';
import { ITEMS } from '../breaker/items/index';
import { lessonsFrom, runTrials } from '../breaker/schedule';
import { carryOut } from '../breaker/trials/carry-out';
import { findPart, startPlay } from '../breaker/trials/script';
import { STAGES } from './exercise/stages';

const whole = (usual: number, least: number, most: number, about: string): Setting => ({
  usual,
  least,
  most,
  isWhole: true,
  about,
});

const IDS = [
  'paddle',
  'bricks',
  'brick-hit',
  'paddle-hit',
  'walls',
  'turns',
  'win',
  'loss',
  'no-glue',
];

export const checklist = checklistOf({
  id: 'three-turns',
  version: 1,
  title: 'Three-turn Breakout',
  script: 'three-turns.js',
  settings: {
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
  },
  items: IDS.map(
    (id) => ITEMS.find((item) => item.id === id) ?? { id, title: id, unseen: 'Not yet played.' },
  ),
  stages: STAGES,
  trials: { run: runTrials, lessons: lessonsFrom, carryOut, start: startPlay, find: findPart },
});
