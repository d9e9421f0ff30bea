import type { Route, Scene, Stage } from '../Scene';
import { FlightScene } from './FlightScene';
import { FreeFlightMode } from './FreeFlightMode';
import { SpaceWarsMode } from './SpaceWarsMode';

/** `#space-wars/42` plays seed 42 every time. Without a seed, each game has a new one. */
function openSpaceWars(stage: Stage, seed = ''): Scene {
  if (/^\d{1,9}$/.test(seed)) return new FlightScene(stage, new SpaceWarsMode(stage, Number(seed)));
  if (seed !== '') {
    stage.page.showError('That address has no usable seed.', [
      'A seed is a whole number of up to nine digits, as in #space-wars/42. This game has a random one.',
    ]);
  }
  return new FlightScene(stage, new SpaceWarsMode(stage));
}

export const SPACE_WARS_ROUTES: Record<string, Route> = {
  'space-wars': { title: 'Space Wars', open: openSpaceWars },
  'free-flight': {
    title: 'Space Wars: free flight',
    open: (stage) => new FlightScene(stage, new FreeFlightMode(stage)),
  },
};
