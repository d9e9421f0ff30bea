import type { Box } from '../../../algorithms';
import { widened, type Point } from '../geometry';
import { ArcadeBrick } from './ArcadeBrick';
import type { ArcadeLevel } from './ArcadeLevel';
import type { BrickPowers, Force } from './brick-kinds';
import type { GameEvent, Turn } from './events';
import type { Traits } from './traits';

/** One strike at a brick. x and y are where it came from. */
export interface Blow extends Point {
  by: 'ball' | 'bolt' | 'explosion';
  force: Force;
  /** The hit points that it takes, if its force is plain. A mighty blow takes them all. */
  damage: number;
  player: number;
  turn: Turn;
}

/** The rally in which bricks are struck. */
export interface DemolitionSite {
  readonly level: ArcadeLevel;
  readonly balls: readonly Box[];
  readonly traits: Traits;
  /** A blow has damaged this brick, and may have broken it. */
  onDamage(brick: ArcadeBrick, blow: Blow): void;
  report(event: GameEvent): void;
}

export const NO_TURN: Turn = { turnX: false, turnY: false };
/** Any more wait for the next step, so that a heap of explosives cannot make one step slow. */
const MOST_TIMERS_A_STEP = 8;

/** What happens to bricks: blows, and whatever their kinds do about them. */
export class Demolition implements BrickPowers {
  constructor(private readonly site: DemolitionSite) {}

  strike(brick: ArcadeBrick, blow: Blow): void {
    const { site } = this;
    const { x, y, turn, player, force } = blow;
    if (!brick.resists(force)) {
      site.level.hit(brick, force === 'mighty' ? brick.hp : blow.damage);
      brick.behaviour?.onDamage?.(this, brick, player);
      site.onDamage(brick, blow);
    }
    const { turnX, turnY } = turn;
    site.report({ type: 'brick', x, y, turnX, turnY, brick: brick.toReport(), player });
    if (brick.isHidden) this.reveal(brick);
  }

  /** Counts one step off each brick's timer. */
  tick(): void {
    const { timers, layout } = this.site.level;
    const due = [...timers.values()].filter(
      (timer) => timer.stepsLeft === 0 || --timer.stepsLeft === 0,
    );
    for (const timer of due.slice(0, MOST_TIMERS_A_STEP)) {
      // An explosion earlier in this loop may have broken the brick, and so ended its timer.
      if (timers.get(timer.index) !== timer) continue;
      timers.delete(timer.index);
      const brick = layout[timer.index]!;
      brick.behaviour?.onTimer?.(this, brick, timer.player);
    }
  }

  setTimer({ index }: ArcadeBrick, stepsLeft: number, player: number): void {
    this.site.level.timers.set(index, { index, stepsLeft, player });
  }

  explode(centre: Box, player: number): void {
    const { level, traits } = this.site;
    // Half way into the last ring is enough, and spares the bricks behind it.
    const reach = traits.blastRings - 0.5;
    const area = widened(centre, reach * ArcadeBrick.WIDTH, reach * ArcadeBrick.HEIGHT);
    this.site.report({ type: 'explosion', ...area });
    const { x, y } = centre;
    const blow: Blow = { by: 'explosion', force: 'mighty', damage: 0, x, y, player, turn: NO_TURN };
    for (const brick of level.bricksOverlapping(area)) {
      if (!brick.resists(blow.force)) this.strike(brick, blow);
    }
  }

  heal(brick: ArcadeBrick): void {
    brick.hp++;
    this.site.level.changes++;
    this.site.report({ type: 'heal', brick: brick.toReport() });
  }

  growRound(seed: ArcadeBrick): void {
    for (const brick of this.site.level.growRound(seed, this.site.balls)) {
      this.site.report({ type: 'grow', brick: brick.toReport() });
    }
  }

  private reveal(brick: ArcadeBrick): void {
    brick.isHidden = false;
    this.site.level.changes++;
    if (brick.isStanding) this.site.report({ type: 'reveal', brick: brick.toReport() });
  }
}
