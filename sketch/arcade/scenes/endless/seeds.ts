import { MOST_SEED } from '../../rules/breaker/options';
import { seedOfDay } from '../../rules/endless/seed-of-day';

const SCORE_PREFIX = 'endless/';

/** By the player's own calendar, so that a new run comes at their midnight. */
export function todaysSeed(now = new Date()): number {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return seedOfDay(parts.map((part) => String(part).padStart(2, '0')).join('-'));
}

/** Short enough to read out to a friend. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** The seed that a link or a player gives, or nothing if the text is not one. */
export function parseSeed(text: string): number | undefined {
  return /^\s*\d+\s*$/.test(text) && Number(text) <= MOST_SEED ? Number(text) : undefined;
}

/** The name of a seed's route, of its stored game and of its best score in the save. */
export function nameOf(seed: number): string {
  return `${SCORE_PREFIX}${seed}`;
}

/** The seeds among a save's best scores, with the highest score first. */
export function bestSeeds(best: Record<string, number>): { seed: number; score: number }[] {
  const runs = Object.entries(best).flatMap(([name, score]) => {
    const seed = name.startsWith(SCORE_PREFIX)
      ? parseSeed(name.slice(SCORE_PREFIX.length))
      : undefined;
    return seed === undefined ? [] : { seed, score };
  });
  return runs.sort((a, b) => b.score - a.score);
}
