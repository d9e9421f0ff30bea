import { ArcadePaddle } from './ArcadePaddle';
import { POWER_UPS, type PowerUpKind, type Traits } from './power-ups';

/** A timed power-up at work. */
export interface Effect {
  kind: PowerUpKind;
  player: number;
  stepsLeft: number;
}

/** The timed power-ups at work. Unlike kinds combine; a second of one kind restarts its time. */
export class Effects {
  active: Effect[] = [];

  start(kind: PowerUpKind, player: number, duration: number): void {
    const running = this.of(player).find((effect) => effect.kind === kind);
    if (running) running.stepsLeft = duration;
    else this.active.push({ kind, player, stepsLeft: duration });
  }

  /** Counts one step down, and gives the effects that ran out. */
  tick(): Effect[] {
    for (const effect of this.active) effect.stepsLeft--;
    const ended = this.active.filter((effect) => effect.stepsLeft === 0);
    this.active = this.active.filter((effect) => effect.stepsLeft > 0);
    return ended;
  }

  /** Worked out afresh from what is active, so that no power-up has to undo itself. */
  traitsOf(player: number): Traits {
    const traits = { paddleWidth: ArcadePaddle.WIDTH, catches: false, pace: 1, fiery: false };
    for (const { kind } of this.of(player)) POWER_UPS[kind].alter?.(traits);
    return traits;
  }

  private of(player: number): Effect[] {
    return this.active.filter(
      (effect) => effect.player === player || POWER_UPS[effect.kind].shared,
    );
  }
}
