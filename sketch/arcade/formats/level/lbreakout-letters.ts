// What the letters of an LBreakout level set stand for in Breaker.
import type { BrickData } from '../../rules/breaker/ArcadeBrick';
import type { PowerUpKind } from '../../rules/breaker/power-ups';

export const BRICK_LETTERS: Record<string, Pick<BrickData, 'id' | 'hp' | 'kind'>> = {
  a: { id: 'brick_grey' },
  b: { id: 'brick_grey', hp: 2 },
  c: { id: 'brick_grey', hp: 3 },
  v: { id: 'brick_grey', hp: 4 },
  d: { id: 'brick_red' },
  e: { id: 'brick_orange' },
  f: { id: 'brick_yellow' },
  g: { id: 'brick_green' },
  h: { id: 'brick_blue' },
  i: { id: 'brick_purple' },
  j: { id: 'brick_pink' },
  k: { id: 'brick_white' },
  x: { id: 'brick_green', kind: 'healing' },
  y: { id: 'brick_green', kind: 'healing', hp: 2 },
  z: { id: 'brick_green', kind: 'healing', hp: 3 },
  '*': { id: 'brick_red', kind: 'explosive' },
  '!': { id: 'brick_purple', kind: 'growing' },
  '#': { id: 'brick_grey', kind: 'steel' },
  '@': { id: 'brick_blue', kind: 'steel' },
  E: { id: 'brick_grey', kind: 'wall' },
};

export const BONUS_LETTERS: Record<string, PowerUpKind> = {
  ...Object.fromEntries([...'012345g'].map((letter) => [letter, 'points'])),
  '+': 'paddleup',
  '-': 'paddledown',
  '<': 'slowball',
  '>': 'fastball',
  '*': 'blastball',
  '?': 'mystery',
  b: 'multiball',
  d: 'darkness',
  f: 'freeze',
  j: 'jackpot',
  l: 'extralife',
  m: 'fireball',
  p: 'laser',
  s: 'catch',
  w: 'floor',
};

/** The bonuses that Breaker has nothing like, by the names that a warning gives them. */
export const MISSING_BONUSES: Record<string, string> = {
  W: 'weak ball',
  c: 'random rebounds',
  '~': 'ghost paddle',
  '}': 'magnet for good pickups',
  '{': 'magnet for bad pickups',
  '&': 'longer timers',
  '!': 'timers ended',
};
