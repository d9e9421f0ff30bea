// The Space Wars brief, as the marker plays it.
import { checklistOf } from '../../marker/Checklist';
import { Evidence } from '../../marker/judge/Evidence';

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
  items: ['ship', 'heading', 'boost', 'flame', 'inertia', 'wrap'].map((id) => ({
    id,
    title: id,
    unseen: 'Not yet played.',
  })),
  trials: {
    run: async () => new Evidence(),
    carryOut: async () => {},
    start: async () => true,
    find: () => undefined,
  },
});
