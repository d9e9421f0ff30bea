import { POWER_UPS, type PowerUpKind } from './power-ups';
import type { Traits } from './traits';

/** A timed power-up at work. */
export interface Effect {
  kind: PowerUpKind;
  player: number;
  stepsLeft: number;
}

/** The timed power-ups at work. Different kinds can be active together. */
export class Effects {
  active: Effect[] = [];

  /** A second one of the same kind restarts its time. */
  start(kind: PowerUpKind, player: number, duration: number): void {
    const running = this.of(player).find((effect) => effect.kind === kind);
    if (running) running.stepsLeft = Math.max(running.stepsLeft, duration);
    else this.active.push({ kind, player, stepsLeft: duration });
  }

  /** Counts one step down, and gives the effects that ran out. */
  tick(): Effect[] {
    for (const effect of this.active) effect.stepsLeft--;
    const ended = this.active.filter((effect) => effect.stepsLeft === 0);
    this.active = this.active.filter((effect) => effect.stepsLeft > 0);
    return ended;
  }

  alter(traits: Traits, player: number): void {
    for (const { kind } of this.of(player)) POWER_UPS[kind].alter?.(traits);
  }

  private of(player: number): Effect[] {
    return this.active.filter(
      (effect) => effect.player === player || POWER_UPS[effect.kind].shared,
    );
  }
}
