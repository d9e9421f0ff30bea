// The three-turn Breakout brief, as the marker plays it.
import { checklistOf } from '../../marker/Checklist';
import { sizeAdvice } from '../breaker/advice';
import { brickHit } from '../breaker/items/brick-hit';
import { bricks } from '../breaker/items/bricks';
import { paddleHit } from '../breaker/items/paddle-hit';
import { lessonsFrom } from '../breaker/schedule';
import { findPart, startPlay } from '../breaker/trials/script';
import { STAGES } from './exercise/stages';
import { loss } from './items/loss';
import { noGlue } from './items/no-glue';
import { paddle } from './items/paddle';
import { turns } from './items/turns';
import { walls } from './items/walls';
import { win } from './items/win';
import { runTrials } from './schedule';
import { SETTINGS } from './settings';
import type { TurnsDriver, TurnsEvidence } from './sightings';
import { carryOut } from './trials/carry-out';

export const checklist = checklistOf<TurnsEvidence, TurnsDriver>({
  id: 'three-turns',
  version: 1,
  title: 'Three-turn Breakout',
  script: 'three-turns.js',
  settings: SETTINGS,
  items: [paddle, bricks, brickHit, paddleHit, walls, turns, win, loss, noGlue],
  stages: STAGES,
  trials: { run: runTrials, lessons: lessonsFrom, carryOut, start: startPlay, find: findPart },
  advice: sizeAdvice,
});
