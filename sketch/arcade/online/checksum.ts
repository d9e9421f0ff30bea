import type { Game } from '../rules/game/Game';

/** A number that soon differs if two copies of a game do. Its cost does not grow with the bricks. */
export function checksum(game: Game): number {
  const values = [game.steps, game.lives, game.level.bricks.length, ...game.scores];
  for (const { x, y } of [...game.paddles, ...game.balls]) values.push(x, y);
  return values.reduce((sum, value) => (Math.imul(sum, 31) + Math.round(value * 1024)) >>> 0, 0);
}
