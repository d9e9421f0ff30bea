import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { CLASSIC_LEVEL } from '../../rules/breaker/classic-level';
import { arcadeOptions, TWO_PLAYER_OPTIONS, type GameOptions } from '../../rules/breaker/options';
import type { Route, Scene, Stage } from '../Scene';
import { BreakerScene } from './BreakerScene';
import { Campaign } from './Campaign';
import { anyLevel } from './pick-level';
import { onePlayer, twoPlayers, type Players } from './Players';
import type { Progress } from './Progress';

/** The route on which a game with these options is played. */
export function routeOfGame({ endless, classic, players }: GameOptions): string {
  if (endless !== undefined) return `endless/${endless}`;
  if (classic) return 'classic';
  return players === 2 ? 'two-player' : '';
}

/** The levels of a game with these options, unless the player has opened their own. */
export function builtInLevels({ campaign }: Stage, { endless, classic }: GameOptions): LevelData[] {
  if (endless !== undefined) return [];
  return classic ? [CLASSIC_LEVEL] : [...campaign.values()];
}

function open(stage: Stage, options: GameOptions, players: Players, progress?: Progress): Scene {
  const levels = builtInLevels(stage, options);
  return new BreakerScene(stage, {
    route: routeOfGame(options),
    levels,
    options,
    players,
    progress,
  });
}

export const BREAKER_ROUTES: Record<string, Route> = {
  '': {
    title: 'Breaker',
    open: (stage) => open(stage, arcadeOptions(), onePlayer(stage), new Campaign(stage)),
  },
  classic: {
    title: 'Breaker: classic',
    open: (stage) => open(stage, { classic: true }, onePlayer(stage)),
  },
  'two-player': {
    title: 'Breaker: two players',
    open: (stage) => open(stage, TWO_PLAYER_OPTIONS, twoPlayers(stage), anyLevel(stage)),
  },
};
