import { FIELD } from '../../../Body';
import { EndlessMode } from '../endless/EndlessMode';
import { refuse } from '../refusals';
import { needsBreaking } from '../breaker/brick-kinds';
import { BriefCollisions } from '../breaker/collisions/BriefCollisions';
import { SweptCollisions } from '../breaker/collisions/SweptCollisions';
import { DIFFICULTIES } from '../breaker/difficulties';
import { checkLevel, type LevelData } from '../breaker/level-data';
import type { Mode } from '../breaker/Mode';
import { QUICKENING, type Modifier } from '../breaker/Modifier';
import type { SettledOptions } from '../breaker/options';
import { BASIC_POWER_UPS } from '../breaker/power-ups';

/** The levels in order, with every kind of brick and power-up. */
class ArcadeMode implements Mode {
  readonly collisions = new SweptCollisions();
  readonly help = true;
  readonly allowsSkip = true;

  constructor(
    private readonly levels: readonly LevelData[],
    private readonly options: SettledOptions,
  ) {}

  /** Two players compete for the bricks, so neither gets a bonus for the time. */
  get hasTimeBonus(): boolean {
    return this.options.players === 1;
  }

  levelAt(index: number): LevelData | undefined {
    return this.levels[index];
  }

  modifiersAt(): Modifier[] {
    const { difficulty, quickening } = this.options;
    return [...(difficulty ? [DIFFICULTIES[difficulty]] : []), ...(quickening ? [QUICKENING] : [])];
  }

  choicesAt(): [] {
    return [];
  }
}

/** The brief as it is marked. */
class ClassicMode implements Mode {
  readonly collisions = new BriefCollisions();
  readonly help = false;
  readonly hasTimeBonus = false;
  readonly allowsSkip = false;

  constructor(private readonly levels: readonly LevelData[]) {}

  /** The brief has one kind of brick. Obstacles are left out, and every other brick is plain. */
  levelAt(index: number): LevelData | undefined {
    const level = this.levels[index];
    if (!level) return undefined;
    const bricks = level.bricks.filter(needsBreaking).map((brick) => {
      const powerup = BASIC_POWER_UPS.find((kind) => kind === brick.powerup);
      return { ...brick, kind: undefined, powerup };
    });
    return { ...level, bricks };
  }

  modifiersAt(): [] {
    return [];
  }

  choicesAt(): [] {
    return [];
  }
}

/** Throws a RangeError if the levels cannot be played. */
export function modeFor(levels: readonly LevelData[], options: SettledOptions): Mode {
  if (!Array.isArray(levels as unknown))
    refuse('The levels', 'an array of at least one level', levels);
  if (options.endless !== undefined) {
    if (levels.length > 0) throw new RangeError('An endless run makes its own levels: pass [].');
    return new EndlessMode(options.endless);
  }
  if (levels.length === 0) throw new RangeError('A game needs at least one level.');
  for (const [index, level] of levels.entries()) checkLevel(level, `levels[${index}]`);
  return options.classic ? new ClassicMode(levels) : new ArcadeMode(levels, options);
}

/** Where the centre of each paddle starts: the middle of that player's share of the field. */
export function startingPlaces({ players }: SettledOptions): number[] {
  return Array.from({ length: players }, (_, player) => (FIELD.width * (player + 0.5)) / players);
}
