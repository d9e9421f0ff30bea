import type { Tune } from '../../platform/Music';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import type { BrickKind } from '../../rules/breaker/brick-kinds';
import { FOREST, FOUNDRY, KEEP, SPACE, type Backdrop } from '../../view/breaker/backdrops';
import { CANOPY, HAMMERS, ORBIT, SIEGE, SUNRISE } from './tunes';

export interface World {
  name: string;
  /** The kind of brick that no earlier world has. */
  brings: BrickKind;
  /** Shown on the first level with that kind. It has to fit on one line of the banner. */
  tip: string;
  /** Without one, the field is black. */
  backdrop?: Backdrop;
  tune: Tune;
}

/** The files of levels/, in the order of their names, fill the worlds in turn. */
export const LEVELS_A_WORLD = 8;

export const WORLDS: readonly World[] = [
  {
    name: 'Daybreak',
    brings: 'explosive',
    tip: 'Striped bricks explode, and set each other off.',
    tune: SUNRISE,
  },
  {
    name: 'The Foundry',
    brings: 'steel',
    tip: 'Steel may stay. Bank the ball round it.',
    backdrop: FOUNDRY,
    tune: HAMMERS,
  },
  {
    name: 'Wildwood',
    brings: 'growing',
    tip: 'A seedling fills the free places round it.',
    backdrop: FOREST,
    tune: CANOPY,
  },
  {
    name: 'Deep Space',
    brings: 'hidden',
    tip: 'Some bricks are unseen. Aim for the gaps.',
    backdrop: SPACE,
    tune: ORBIT,
  },
  {
    name: "Dragon's Keep",
    brings: 'healing',
    tip: 'A brick with a cross heals. Hit it again soon.',
    backdrop: KEEP,
    tune: SIEGE,
  },
];

/** Levels that are added after the fortieth belong to the last world. */
export function worldAt(place: number): World {
  return WORLDS[Math.min(Math.floor(place / LEVELS_A_WORLD), WORLDS.length - 1)]!;
}

/** A level's place in the campaign, or -1. A replay or a room has only a copy of the level. */
export function placeIn(campaign: readonly LevelData[], level: LevelData): number {
  return campaign.findIndex(
    ({ name, bricks }) => name === level.name && bricks.length === level.bricks.length,
  );
}

/** What the banner says of a campaign level: that it opens a world, or brings in a kind of brick. */
export function newsAt(campaign: readonly LevelData[], place: number): string[] {
  const world = worldAt(place);
  const number = WORLDS.indexOf(world);
  const debut = campaign.findIndex(({ bricks }) =>
    bricks.some(({ kind }) => kind === world.brings),
  );
  return [
    ...(place > 0 && place === number * LEVELS_A_WORLD
      ? [`World ${number + 1}: ${world.name}`]
      : []),
    ...(place === debut ? [world.tip] : []),
  ];
}
