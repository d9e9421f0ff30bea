// The Breaker brief, as the marker plays it.
import { checklistOf } from '../../marker/Checklist';
import { STAGES } from './exercise/stages';
import { adviceFrom } from './advice';
import { ITEMS } from './items/index';
import { levelFiles } from './LevelFiles';
import { measuredReturns } from './returns';
import { lessonsFrom, runTrials } from './schedule';
import { SETTINGS } from './settings';
import { carryOut } from './trials/carry-out';
import { findPart, startPlay } from './trials/script';

export const checklist = checklistOf({
  id: 'breaker',
  version: 2,
  title: 'Breaker',
  script: 'breaker.js',
  settings: SETTINGS,
  items: ITEMS,
  stages: STAGES,
  trials: {
    run: runTrials,
    lessons: lessonsFrom,
    carryOut,
    start: startPlay,
    find: findPart,
    levelFiles,
  },
  advice: adviceFrom,
  details: (evidence) => ({ returns: evidence ? measuredReturns(evidence) : [] }),
});
