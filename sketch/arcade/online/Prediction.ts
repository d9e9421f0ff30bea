import type { GameEvent } from '../rules/breaker/events';
import { Game } from '../rules/game/Game';
import { TWO_PLAYER_OPTIONS } from '../rules/breaker/options';
import type { Input } from '../rules/breaker/input';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import type { GameSnapshot } from '../rules/breaker/snapshot';
import { clamp } from '../../algorithms';
import { Easing } from './Easing';
import { FreshEvents } from './FreshEvents';
import { likelyMove } from './likely-move';
import { Replica } from './Replica';

/**
 * A player's copy. Each step it goes back to the confirmed game and runs the rules again, with the
 * player's own inputs since then and a guess at the partner's. So a key acts at once.
 */
export class Prediction extends Replica {
  /** The player's own inputs that the server has yet to confirm. */
  pending: Input[] = [];
  private partnerMove = 0;
  private readonly events = new FreshEvents();

  constructor(
    levels: readonly LevelData[],
    state: GameSnapshot,
    readonly player: number,
  ) {
    super(new Game(levels, TWO_PLAYER_OPTIONS), state);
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
    const { confirmed } = this;
    const { levelIndex } = confirmed;
    this.events.add(confirmed.step(inputs), confirmed.steps, levelIndex);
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

  /** Taking back "Game Over" is worse than saying it late, so only the server ends anything. */
  private guess(own: Input): void {
    const { shown } = this;
    const partner = { move: likelyMove(shown, 1 - this.player, this.partnerMove), launch: false };
    const events = shown.advance(this.player === 0 ? [own, partner] : [partner, own]);
    if (shown.level.isCleared && !shown.isOver) shown.rally.balls = [];
    // The partner may yet turn out to have saved the ball.
    const certain = events.filter(({ type }) => type !== 'ballLost');
    this.events.add(certain, shown.steps, shown.levelIndex);
  }
}
