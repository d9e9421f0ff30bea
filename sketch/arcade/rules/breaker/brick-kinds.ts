import type { Box } from '../../../algorithms';
import { seconds } from '../time';

/** What a kind knows of a brick. */
export interface BrickState extends Box {
  hp: number;
  readonly fullHp: number;
  readonly isHidden: boolean;
}

/** What a kind of brick can ask of the game. */
export interface BrickPowers {
  /** Calls the kind's `onTimer` after this many steps, in place of any call that was due. */
  setTimer(brick: BrickState, steps: number, player: number): void;
  explode(brick: BrickState, player: number): void;
  heal(brick: BrickState): void;
  growRound(brick: BrickState): void;
}

/** A ball or a bolt strikes a 'plain' blow. A fireball or an explosion strikes a 'mighty' one. */
export type Force = 'plain' | 'mighty';

/** To add a kind of brick: a class like those below, a line in BRICK_KINDS, and its sprite. */
export interface BrickBehaviour {
  readonly label: string;
  readonly description: string;
  /** It is drawn over the brick's own sprite. */
  readonly sprite: string;
  /** True when a level is cleared without breaking it. */
  readonly isObstacle?: boolean;
  readonly startsHidden?: boolean;
  /** True when it calls `growRound`, for which the level must keep room. */
  readonly grows?: boolean;
  /** True when a blow of this force does it no damage. */
  resists?(force: Force, brick: BrickState): boolean;
  /** After each blow that does damage, also the one that breaks it. */
  onDamage?(game: BrickPowers, brick: BrickState, player: number): void;
  onTimer?(game: BrickPowers, brick: BrickState, player: number): void;
}

/** Long enough that a chain reaction can be seen to spread. */
const FUSE = seconds(0.1);

class Steel implements BrickBehaviour {
  label = 'Steel';
  description = 'Only a fireball or an explosion breaks it, and it may be left standing.';
  sprite = 'kind_steel';
  isObstacle = true;

  resists(force: Force): boolean {
    return force === 'plain';
  }
}

class Wall implements BrickBehaviour {
  label = 'Wall';
  description = 'Nothing breaks it.';
  sprite = 'kind_wall';
  isObstacle = true;

  resists(): boolean {
    return true;
  }
}

class Explosive implements BrickBehaviour {
  label = 'Explosive';
  description = 'It explodes when it breaks, and breaks the bricks next to it.';
  sprite = 'kind_explosive';

  onDamage(game: BrickPowers, brick: BrickState, player: number): void {
    if (brick.hp === 0) game.setTimer(brick, FUSE, player);
  }

  onTimer(game: BrickPowers, brick: BrickState, player: number): void {
    game.explode(brick, player);
  }
}

class Healing implements BrickBehaviour {
  label = 'Healing';
  description = 'It regains a hit point for every 6 seconds that it is left alone.';
  sprite = 'kind_healing';

  onDamage(game: BrickPowers, brick: BrickState, player: number): void {
    if (brick.hp > 0 && brick.hp < brick.fullHp) game.setTimer(brick, seconds(6), player);
  }

  onTimer(game: BrickPowers, brick: BrickState, player: number): void {
    game.heal(brick);
    this.onDamage(game, brick, player);
  }
}

class Growing implements BrickBehaviour {
  label = 'Growing';
  description = 'When it breaks, plain bricks grow in the free places round it.';
  sprite = 'kind_growing';
  grows = true;

  onDamage(game: BrickPowers, brick: BrickState, player: number): void {
    if (brick.hp === 0) game.setTimer(brick, FUSE, player);
  }

  onTimer(game: BrickPowers, brick: BrickState): void {
    game.growRound(brick);
  }
}

class Hidden implements BrickBehaviour {
  label = 'Hidden';
  description = 'It cannot be seen until it is hit, and that first hit does it no damage.';
  sprite = 'kind_hidden';
  startsHidden = true;

  resists(force: Force, brick: BrickState): boolean {
    return force === 'plain' && brick.isHidden;
  }
}

const TABLE = {
  steel: new Steel(),
  wall: new Wall(),
  explosive: new Explosive(),
  healing: new Healing(),
  growing: new Growing(),
  hidden: new Hidden(),
};

/** A name that a brick's `kind` field can hold. */
export type BrickKind = keyof typeof TABLE;
export const BRICK_KINDS: Readonly<Record<BrickKind, BrickBehaviour>> = TABLE;
export const BRICK_KIND_NAMES = Object.keys(TABLE) as BrickKind[];

/** Whether this brick must break before its level is cleared. */
export function needsBreaking({ kind }: { kind?: BrickKind }): boolean {
  return !kind || !BRICK_KINDS[kind].isObstacle;
}
