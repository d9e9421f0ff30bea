import { MOST_SEED } from '../../rules/breaker/options';
import type { Route } from '../Scene';
import { EndlessScene } from './EndlessScene';
import { parseSeed } from './seeds';

export const ENDLESS_ROUTES: Record<string, Route> = {
  endless: {
    title: 'Breaker: endless',
    open(stage, argument) {
      const seed = parseSeed(argument ?? '');
      if (argument !== undefined && seed === undefined) {
        stage.page.showError('That link has no seed in it.', [
          `A seed is a whole number from 0 to ${MOST_SEED}. This is today's run instead.`,
        ]);
      }
      return new EndlessScene(stage, seed);
    },
  },
};
