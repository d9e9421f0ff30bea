import * as v from 'valibot';
import { POWER_UP_KINDS } from '../../rules/breaker/power-ups';
import type { GameSnapshot } from '../../rules/breaker/snapshot';
import { UPGRADE_KINDS } from '../../rules/breaker/upgrades';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const finite = v.pipe(v.number(), v.finite());
export const player = v.picklist([0, 1]);
const kind = v.picklist(POWER_UP_KINDS);
const point = { x: finite, y: finite };

const ExtrasSchema = v.object({
  hidden: v.array(count),
  timers: v.array(v.object({ index: count, stepsLeft: count, player })),
  upgrades: v.array(v.picklist(UPGRADE_KINDS)),
  attempt: v.object({ livesLost: count, stalledSteps: count, offersSkip: v.boolean() }),
  rally: v.object({ age: count, returns: count }),
  combo: v.object({ count, stepsLeft: count }),
  idleSteps: v.array(count),
});

/** A field that the rules gain must be optional here, since older snapshots do not have it. */
export const SnapshotSchema: v.GenericSchema<GameSnapshot> = v.object({
  phase: v.picklist(['ready', 'playing', 'won', 'lost']),
  steps: count,
  lives: count,
  scores: v.array(count),
  server: player,
  levelIndex: count,
  levelSteps: count,
  levelScore: count,
  bricks: v.array(count),
  paddles: v.array(v.object({ x: finite, width: finite })),
  balls: v.array(
    v.object({
      ...point,
      vx: finite,
      vy: finite,
      player,
      hold: v.nullable(v.object({ offset: finite, stepsLeft: v.nullable(count) })),
      inside: v.array(count),
    }),
  ),
  pickups: v.array(v.object({ ...point, kind })),
  bolts: v.array(v.object({ ...point, player })),
  effects: v.array(v.object({ kind, player, stepsLeft: count })),
  magnet: v.object({ idleSteps: count, stepsLeft: count, target: v.nullable(count) }),
  extras: v.optional(ExtrasSchema),
});
