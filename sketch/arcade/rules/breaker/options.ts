import { checkOneOf, isObject, refuse } from '../refusals';
import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from './difficulties';

export const MOST_SEED = 2 ** 32 - 1;

/** Each is off unless it is given. */
export interface ExtraOptions {
  difficulty?: Difficulty;
  /** The ball speeds up through a rally. */
  quickening?: boolean;
  /** Bricks that break in quick succession score more. */
  combos?: boolean;
  /** A cleared level earns up to three stars. */
  stars?: boolean;
  /** An input's `to` puts the paddle there at once. It needs a game of one player. */
  pointer?: boolean;
  /** A trapped ball is freed, and a stuck level may be left. Any other extra option brings this too. */
  rescue?: boolean;
  /** The seed of an endless run, which makes its own levels. */
  endless?: number;
}

interface BasicOptions {
  /** 3 unless given or set by the difficulty; in a classic game, 1. */
  lives: number;
  /** The brief as it is marked: its `rebound`, one life, no help and no time bonus. */
  classic: boolean;
  /** 1 or 2. Two players share the lives and take turns to serve. */
  players: number;
}

export type GameOptions = Partial<BasicOptions> & ExtraOptions;
/** With the defaults filled in, and without the extras that are off. */
export type SettledOptions = Readonly<BasicOptions & ExtraOptions>;

const SWITCHES = ['quickening', 'combos', 'stars', 'pointer', 'rescue'] as const;
const EXTRAS = ['difficulty', ...SWITCHES, 'endless'] as const;

/** What the page's game for one player uses. */
export function arcadeOptions(difficulty: Difficulty = 'normal'): GameOptions {
  return { difficulty, quickening: true, combos: true, stars: true, pointer: true };
}

/** What the page's game for two players uses, on one computer or online. */
export const TWO_PLAYER_OPTIONS: GameOptions = { players: 2, rescue: true };

/** `new Game([], endlessOptions(seed))` is the run that the page plays. */
export function endlessOptions(seed: number): GameOptions {
  return { endless: seed, pointer: true };
}

/** The names of the extra options that are on. */
export function extrasIn(options: GameOptions): (keyof ExtraOptions)[] {
  return EXTRAS.filter((name) => options[name] !== undefined && options[name] !== false);
}

/** Throws a RangeError for options that are wrong, or that do not go together. */
export function settleOptions(given: GameOptions): SettledOptions {
  if (!isObject(given as unknown)) refuse('The options', 'an object', given);
  for (const name of ['classic', ...SWITCHES] as const)
    checkOneOf(name, given[name], [true, false]);
  checkOneOf('difficulty', given.difficulty, DIFFICULTY_NAMES);
  const { classic = false, players = 1, difficulty = 'normal' } = given;
  const { lives = classic ? 1 : DIFFICULTIES[difficulty].lives } = given;
  if (players !== 1 && players !== 2) throw new RangeError('A game has 1 or 2 players.');
  if (!Number.isInteger(lives) || lives < 1) throw new RangeError('A game needs 1 life or more.');

  const extras = extrasIn(given);
  if (classic && extras[0]) throw new RangeError(`A classic game has no ${extras[0]} option.`);
  if (given.pointer && players > 1) throw new RangeError('The pointer option is for one player.');
  const chosen = Object.fromEntries(extras.map((name) => [name, given[name]]));
  const options: SettledOptions = { classic, lives, players, ...chosen };
  return options.endless === undefined ? options : settleRun(options.endless, options);
}

/** Scores of one seed can be compared only if every run of it has the same rules. */
function settleRun(seed: number, options: SettledOptions): SettledOptions {
  if (!Number.isInteger(seed) || seed < 0 || seed > MOST_SEED) {
    refuse('endless', `a whole number from 0 to ${MOST_SEED}`, seed);
  }
  if (options.players > 1 || options.lives !== DIFFICULTIES.normal.lives || options.difficulty) {
    throw new RangeError('An endless run has one player, three lives and no difficulty.');
  }
  return { ...options, quickening: true, combos: true };
}
