import type { GameEvent } from '../../rules/breaker/events';
import type { Game } from '../../rules/breaker/Game';
import type { Input } from '../../rules/breaker/input';
import type { LevelData } from '../../rules/breaker/Level';
import type { GameSnapshot } from '../../rules/breaker/snapshot';
import { clamp } from '../../rules/geometry';
import { Easing } from './Easing';
import { FreshEvents } from './FreshEvents';
import { Guess } from './Guess';
import { Replica } from './Replica';

/**
 * A player's copy. Each step it goes back to the confirmed game and runs the rules again, with the
 * player's own inputs since then and a guess at the partner's. So a key acts at once.
 */
export class Prediction extends Replica<Guess> {
  /** The player's own inputs that the server has yet to confirm. */
  pending: Input[] = [];
  private partnerMove = 0;
  private readonly events = new FreshEvents();

  constructor(
    levels: readonly LevelData[],
    state: GameSnapshot,
    readonly player: number,
  ) {
    super(new Guess(levels, { players: 2 }), state);
  }

  /** How many steps the player has played. */
  get steps(): number {
    return this.confirmed.steps + this.pending.length;
  }

  /** A little faster or slower than 1, which takes up drift between two clocks unseen. */
  speed(due: number): number {
    return 1 + clamp((due - this.steps) / 50, -0.1, 0.1);
  }

  confirm(inputs: Input[]): void {
    this.pending.shift();
    this.partnerMove = inputs[1 - this.player]!.move;
    this.run(this.confirmed, inputs);
  }

  /** Without an input, as in a pause, it only takes in what the server has confirmed. */
  step(input?: Input): GameEvent[] {
    const { shown, confirmed } = this;
    const easing = new Easing(shown, shown.paddles[1 - this.player]!);
    shown.restore(confirmed.snapshot());
    for (const own of this.pending) this.guess(own);
    easing.measure();
    if (input) {
      this.pending.push(input);
      this.guess(input);
    }
    easing.apply();
    return this.events.take(confirmed.steps);
  }

  private guess(own: Input): void {
    const move = this.shown.likelyMove(1 - this.player, this.partnerMove);
    const partner = { move, launch: false };
    this.run(this.shown, this.player === 0 ? [own, partner] : [partner, own]);
  }

  private run(game: Game, inputs: Input[]): void {
    const { levelIndex } = game;
    // The partner may yet turn out to have saved the ball.
    const events = game
      .step(inputs)
      .filter(({ type }) => type !== 'ballLost' || game === this.confirmed);
    this.events.add(events, game.steps, levelIndex);
  }
}
