import { seconds } from '../time';
import { ArcadePaddle } from './ArcadePaddle';

/**
 * All that power-ups, difficulties and upgrades can change. It is worked out afresh from whatever
 * is active, so none of them has to undo itself.
 */
export interface Traits {
  paddleWidth: number;
  catches: boolean;
  isFrozen: boolean;
  /** The part of its velocity that a ball travels in a step. */
  pace: number;
  /** The hit points that a ball takes from a brick. */
  damage: number;
  /** Whether balls burn through bricks. */
  fiery: boolean;
  /** Whether each brick that a ball hits sets off an explosion. */
  blasts: boolean;
  /** How many rings of ordinary bricks an explosion reaches. */
  blastRings: number;
  /** Whether a brick that an explosion breaks still drops its power-up. */
  blastsDrop: boolean;
  ballSprite: string;
  hasFloor: boolean;
  isDark: boolean;
  /** What every score is multiplied by. */
  points: number;
  /** The steps within which a hit must follow the last, to keep a combo going. */
  comboWindow: number;
  mostMultiplier: number;
  mostLives: number;
  /** What the time of a power-up is multiplied by. */
  powerUpTime: number;
  /** Whether bad power-ups pass through the paddle. */
  isWarded: boolean;
  /** What the speed of a falling pickup is multiplied by. */
  pickupSpeed: number;
  /** How far a pickup drifts toward the paddle in a step. */
  pickupPull: number;
}

export function plainTraits(): Traits {
  return {
    paddleWidth: ArcadePaddle.WIDTH,
    catches: false,
    isFrozen: false,
    pace: 1,
    damage: 1,
    fiery: false,
    blasts: false,
    blastRings: 1,
    blastsDrop: true,
    ballSprite: 'ball',
    hasFloor: false,
    isDark: false,
    points: 1,
    comboWindow: seconds(3),
    mostMultiplier: 5,
    mostLives: 9,
    powerUpTime: 1,
    isWarded: false,
    pickupSpeed: 1,
    pickupPull: 0,
  };
}

/** However many changes add up, the game must still be playable. */
export function keepPlayable(traits: Traits): void {
  traits.paddleWidth = Math.max(traits.paddleWidth, 16);
  traits.pace = Math.min(traits.pace, 3);
  traits.points = Math.min(traits.points, 1000);
}
