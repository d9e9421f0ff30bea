import { SweptCollisions } from '../breaker/collisions/SweptCollisions';
import type { LevelData } from '../breaker/level-data';
import type { Mode } from '../breaker/Mode';
import { QUICKENING, type Modifier } from '../breaker/Modifier';
import { Random } from '../Random';
import { generateLevel } from './generate-level';
import { PATTERNS, type Pattern } from './patterns';
import { UPGRADE_KINDS, UPGRADES, type UpgradeKind } from '../breaker/upgrades';

const CHOICES = 3;

/** What ends every run at last: the ball grows faster, and extra lives top up to fewer and fewer. */
function depthAt(index: number): Modifier {
  return {
    alter(traits) {
      traits.pace *= 0.9 + 0.025 * index;
      traits.mostLives -= Math.floor(index / 5);
    },
  };
}

/** A run of generated levels, with an upgrade before each but the first. The seed fixes it all. */
export class EndlessMode implements Mode {
  readonly collisions = new SweptCollisions();
  readonly help = true;
  readonly hasTimeBonus = true;
  readonly allowsSkip = false;

  /** Every pattern has its turn before any comes again. */
  private readonly patterns: Pattern[];

  constructor(private readonly seed: number) {
    this.patterns = this.randomFor(-1).sample(PATTERNS, PATTERNS.length);
  }

  levelAt(index: number, upgrades: readonly UpgradeKind[]): LevelData {
    // The picture is made first, so it is the same whichever upgrades then change its bricks.
    const random = this.randomFor(2 * index);
    const level = generateLevel(index, this.patterns[index % this.patterns.length]!, random);
    for (const kind of upgrades) {
      for (const brick of level.bricks) UPGRADES[kind].reshape?.(brick, random);
    }
    return level;
  }

  modifiersAt(index: number, upgrades: readonly UpgradeKind[]): Modifier[] {
    return [depthAt(index), QUICKENING, ...upgrades.map((kind) => UPGRADES[kind])];
  }

  choicesAt(index: number, upgrades: readonly UpgradeKind[]): UpgradeKind[] {
    if (upgrades.length === index) return [];
    const timesTaken = (kind: UpgradeKind): number =>
      upgrades.filter((each) => each === kind).length;
    const open = UPGRADE_KINDS.filter((kind) => timesTaken(kind) < (UPGRADES[kind].most ?? 1));
    return this.randomFor(2 * index + 1).sample(open, CHOICES);
  }

  /** Each use has numbers of its own, and seeds that are neighbours, like two days, share none. */
  private randomFor(use: number): Random {
    const scrambled = new Random(this.seed).whole(0, 2 ** 32 - 1);
    return new Random(new Random(scrambled + use).whole(0, 2 ** 32 - 1));
  }
}
