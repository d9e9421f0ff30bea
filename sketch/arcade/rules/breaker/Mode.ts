import type { UpgradeKind } from './upgrades';
import type { Collisions } from './collisions/Collisions';
import type { LevelData } from './level-data';
import type { Modifier } from './Modifier';

/** What differs between an arcade game, a classic game and an endless run. */
export interface Mode {
  readonly collisions: Collisions;
  /** Whether the magnet helps, and a trapped ball is freed. */
  readonly help: boolean;
  readonly hasTimeBonus: boolean;
  /** Whether a level that cannot be cleared may be left. */
  readonly allowsSkip: boolean;
  /** Undefined after the last level. */
  levelAt(index: number, upgrades: readonly UpgradeKind[]): LevelData | undefined;
  modifiersAt(index: number, upgrades: readonly UpgradeKind[]): Modifier[];
  /** The upgrades of which one must be picked before this level can begin. */
  choicesAt(index: number, upgrades: readonly UpgradeKind[]): UpgradeKind[];
}
