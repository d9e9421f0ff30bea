import { CLASSIC_LEVEL } from '../../rules/breaker/classic-level';
import { arcadeOptions, TWO_PLAYER_OPTIONS } from '../../rules/breaker/options';
import type { Route } from '../Scene';
import { BreakerScene } from './BreakerScene';
import { Campaign } from './Campaign';
import { onePlayer, twoPlayers } from './Players';

export const BREAKER_ROUTES: Record<string, Route> = {
  '': {
    title: 'Breaker',
    open: (stage) =>
      new BreakerScene(stage, {
        name: 'campaign',
        levels: [...stage.campaign.values()],
        options: arcadeOptions(),
        players: onePlayer(stage),
        progress: new Campaign(stage),
      }),
  },
  classic: {
    title: 'Breaker: classic',
    open: (stage) =>
      new BreakerScene(stage, {
        name: 'classic',
        levels: [CLASSIC_LEVEL],
        options: { classic: true },
        players: onePlayer(stage),
      }),
  },
  'two-player': {
    title: 'Breaker: two players',
    open: (stage) =>
      new BreakerScene(stage, {
        name: 'two-player',
        levels: [...stage.campaign.values()],
        options: TWO_PLAYER_OPTIONS,
        players: twoPlayers(stage),
      }),
  },
};
