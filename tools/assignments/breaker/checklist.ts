// The Breaker brief, as the marker plays it.
import { checklistOf } from '../../marker/Checklist';
import { adviceFrom } from './advice';
import { ITEMS } from './items/index';
import { measuredReturns } from './returns';
import { lessonsFrom, runTrials } from './schedule';
import { carryOut } from './trials/carry-out';
import { findPart, startPlay } from './trials/script';

export const checklist = checklistOf({
  id: 'breaker',
  version: 1,
  title: 'Breaker',
  script: 'breaker.js',
  settings: {
    fieldWidth: { usual: 520, least: 200, most: 1200, isWhole: true, about: 'The field’s width' },
    fieldHeight: { usual: 400, least: 200, most: 800, isWhole: true, about: 'The field’s height' },
    paddleWidth: { usual: 40, least: 20, most: 200, isWhole: true, about: 'The paddle’s width' },
    speed: { usual: 5, least: 1, most: 12, about: 'The ball’s pixels in a frame' },
    lives: { usual: 1, least: 1, most: 9, isWhole: true, about: 'The misses that end the game' },
    background: { usual: '#000000', about: 'The field’s colour' },
  },
  items: ITEMS,
  trials: { run: runTrials, lessons: lessonsFrom, carryOut, start: startPlay, find: findPart },
  advice: adviceFrom,
  details: (evidence) => ({ returns: evidence ? measuredReturns(evidence) : [] }),
});
