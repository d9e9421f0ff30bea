// The Space Wars brief, as the marker plays it.
import { checklistOf } from '../../marker/Checklist';
import { STAGES } from './exercise/stages';
import { ITEMS } from './items/index';
import { lessonsFrom, runTrials } from './schedule';
import type { FlightDriver } from './sightings';
import { flight } from './trials/flight';
import { findPart, startPlay } from './trials/opening';
import { survey } from './trials/survey';

export const checklist = checklistOf({
  id: 'space-wars',
  version: 1,
  title: 'Space Wars',
  script: 'space-wars.js',
  settings: {
    fieldSize: { usual: 500, least: 300, most: 800, isWhole: true, about: 'The side of the field' },
    k1: { usual: 0.015, least: 0.005, most: 0.05, about: 'The velocity that a step of boost adds' },
    k2: {
      usual: 0.01,
      least: 0.004,
      most: 0.02,
      about: 'The widths that a velocity of 1 goes in a step',
    },
    flameColour: { usual: '#ff0000', about: 'The flame’s colour' },
  },
  items: ITEMS,
  stages: STAGES,
  trials: {
    run: runTrials,
    lessons: lessonsFrom,
    carryOut: (driver: FlightDriver) => (driver.plan.trial === 'survey' ? survey : flight)(driver),
    start: startPlay,
    find: findPart,
  },
});
