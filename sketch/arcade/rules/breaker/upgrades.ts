import { needsBreaking } from './brick-kinds';
import { POWER_UP_KINDS } from './power-ups';
import { seconds } from '../time';
import type { Upgrade } from './Upgrade';

/** To add an upgrade, add an entry. The offers of every seed change with it. */
const TABLE = {
  broad: {
    label: 'Broad',
    gain: 'The paddle is 12 pixels wider.',
    cost: 'You score 15% less.',
    most: 3,
    alter(traits) {
      traits.paddleWidth += 12;
      traits.points *= 0.85;
    },
  },
  needle: {
    label: 'Needle',
    gain: 'You score 40% more.',
    cost: 'The paddle is 8 pixels narrower.',
    most: Infinity,
    alter(traits) {
      traits.points *= 1.4;
      traits.paddleWidth -= 8;
    },
  },
  cruise: {
    label: 'Cruise',
    gain: 'The ball is 12% slower.',
    cost: 'You score 15% less.',
    most: 3,
    alter(traits) {
      traits.pace *= 0.88;
      traits.points *= 0.85;
    },
  },
  overdrive: {
    label: 'Overdrive',
    gain: 'You score 40% more.',
    cost: 'The ball is 12% faster.',
    most: Infinity,
    alter(traits) {
      traits.points *= 1.4;
      traits.pace *= 1.12;
    },
  },
  spares: {
    label: 'Spares',
    gain: 'You gain two lives, up to nine.',
    cost: 'The paddle is 4 pixels narrower.',
    most: 3,
    livesAfter: (lives) => Math.min(lives + 2, 9),
    alter: (traits) => (traits.paddleWidth -= 4),
  },
  hammer: {
    label: 'Hammer',
    gain: 'The ball does one more point of damage.',
    cost: 'The ball is 8% faster.',
    most: Infinity,
    alter(traits) {
      traits.damage++;
      traits.pace *= 1.08;
    },
  },
  twins: {
    label: 'Twins',
    gain: 'Every serve sends up a second ball.',
    cost: 'The paddle is 4 pixels narrower.',
    onServe: (play, paddle) => play.addBall(paddle, paddle.width / 8),
    alter: (traits) => (traits.paddleWidth -= 4),
  },
  splitter: {
    label: 'Splitter',
    gain: 'Every 12th brick of a combo adds a ball.',
    cost: 'The ball is 8% faster.',
    onBreak(play, paddle) {
      if (play.combo.count % 12 === 0) play.addBall(paddle, -paddle.width / 8);
    },
    alter: (traits) => (traits.pace *= 1.08),
  },
  juggler: {
    label: 'Juggler',
    gain: 'You score double while two or more balls are in play.',
    cost: 'You score 20% less with one ball.',
    alter: (traits, { balls }) => (traits.points *= balls.length > 1 ? 2 : 0.8),
  },
  turret: {
    label: 'Turret',
    gain: 'The paddle fires every 2 seconds.',
    cost: 'You score 20% less.',
    onStep(play, paddle) {
      if (play.age % seconds(2) === 0) play.fire(paddle);
    },
    alter: (traits) => (traits.points *= 0.8),
  },
  recoil: {
    label: 'Recoil',
    gain: 'The paddle fires each time it returns a ball.',
    cost: 'Power-ups fall twice as fast.',
    onReturn: (play, paddle) => play.fire(paddle),
    alter: (traits) => (traits.pickupSpeed *= 2),
  },
  sweetSpot: {
    label: 'Sweet spot',
    gain: 'A return from the very middle of the paddle is a brief fireball.',
    cost: 'The paddle is 6 pixels narrower.',
    onReturn(play, paddle, offset) {
      if (Math.abs(offset) < 0.15) play.grant('fireball', paddle, seconds(1.5));
    },
    alter: (traits) => (traits.paddleWidth -= 6),
  },
  glue: {
    label: 'Glue',
    gain: 'The paddle always catches the ball.',
    cost: 'The ball is 10% faster.',
    alter(traits) {
      traits.catches = true;
      traits.pace *= 1.1;
    },
  },
  safetyNet: {
    label: 'Safety net',
    gain: 'After each serve a floor stands for 20 seconds, or less for a fast ball.',
    cost: 'After that the ball is 10% faster.',
    alter(traits, { age }) {
      if (age * traits.pace < seconds(20)) traits.hasFloor = true;
      else traits.pace *= 1.1;
    },
  },
  lastStand: {
    label: 'Last stand',
    gain: 'On your last life the paddle is 24 pixels wider.',
    cost: 'Until then it is 4 pixels narrower.',
    alter: (traits, { lives }) => (traits.paddleWidth += lives === 1 ? 24 : -4),
  },
  glassCannon: {
    label: 'Glass cannon',
    gain: 'You score double.',
    cost: 'You keep only one life, and power-ups add none.',
    livesAfter: () => 1,
    alter(traits) {
      traits.points *= 2;
      traits.mostLives = 1;
    },
  },
  nightShift: {
    label: 'Night shift',
    gain: 'You score 50% more.',
    cost: 'Only the bricks near a ball can be seen.',
    alter(traits) {
      traits.points *= 1.5;
      traits.isDark = true;
    },
  },
  patience: {
    label: 'Patience',
    gain: 'A combo waits 3 seconds longer for the next hit.',
    cost: 'Its highest multiplier is 1 lower.',
    alter(traits) {
      traits.comboWindow += seconds(3);
      traits.mostMultiplier--;
    },
  },
  hotStreak: {
    label: 'Hot streak',
    gain: "A combo's highest multiplier is 5 higher.",
    cost: 'It waits 1 second less for the next hit.',
    alter(traits) {
      traits.mostMultiplier += 5;
      traits.comboWindow -= seconds(1);
    },
  },
  powderKeg: {
    label: 'Powder keg',
    gain: 'One plain brick in 12 is explosive.',
    cost: 'One in 4 of the others takes one more hit.',
    reshape(brick, random) {
      if (brick.kind) return;
      if (random.chance(1 / 12)) Object.assign(brick, { kind: 'explosive', hp: 1 });
      else if (random.chance(1 / 4)) brick.hp = (brick.hp ?? 1) + 1;
    },
  },
  shockwave: {
    label: 'Shockwave',
    gain: 'Explosions reach twice as far.',
    cost: 'The bricks that they break drop nothing.',
    alter(traits) {
      traits.blastRings++;
      traits.blastsDrop = false;
    },
  },
  smelter: {
    label: 'Smelter',
    gain: 'Steel bricks become explosive ones.',
    cost: 'Every plain brick that takes several hits now heals.',
    reshape(brick) {
      if (brick.kind === 'steel') brick.kind = 'explosive';
      else if (!brick.kind && (brick.hp ?? 1) > 1) brick.kind = 'healing';
    },
  },
  lucky: {
    label: 'Lucky dip',
    gain: 'One more brick in 12 drops a power-up.',
    cost: 'It may be a bad one.',
    reshape(brick, random) {
      if (needsBreaking(brick) && random.chance(1 / 12))
        brick.powerup ??= random.pick(POWER_UP_KINDS);
    },
  },
  attractor: {
    label: 'Attractor',
    gain: 'Power-ups drift toward the paddle.',
    cost: 'The bad ones do too.',
    alter: (traits) => (traits.pickupPull += 0.8),
  },
  lingering: {
    label: 'Lingering',
    gain: 'Timed power-ups last twice as long.',
    cost: 'The bad ones do too.',
    alter: (traits) => (traits.powerUpTime *= 2),
  },
  ward: {
    label: 'Ward',
    gain: 'Bad power-ups pass through the paddle.',
    cost: 'Timed power-ups last 30% less.',
    alter(traits) {
      traits.isWarded = true;
      traits.powerUpTime *= 0.7;
    },
  },
} satisfies Record<string, Upgrade>;

export type UpgradeKind = keyof typeof TABLE;
export const UPGRADES: Readonly<Record<UpgradeKind, Upgrade>> = TABLE;
export const UPGRADE_KINDS = Object.keys(TABLE) as UpgradeKind[];
