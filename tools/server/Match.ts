import {
  Refusal,
  unpackInput,
  type PackedInput,
  type PackedStep,
  type Run,
} from '../../sketch/arcade/formats/protocol/messages';
import { Game } from '../../sketch/arcade/rules/game/Game';
import { TWO_PLAYER_OPTIONS } from '../../sketch/arcade/rules/breaker/options';
import { LONGEST_GUESS, PATIENCE, stepAt } from '../../sketch/arcade/online/timing';
import type { Allowance } from './Allowance';
import type { RoomLevels } from './RoomLevels';

/** Steps that may be played early, since a page knows the server's time only roughly. */
const LEEWAY = 4;
/** Time to find the ball again after a pause. */
const COUNTDOWN_MS = 2000;

/**
 * The true game. It plays a step only when it has both players' inputs for it and never makes one
 * up, so what a player did always counts. Nor does it run ahead of the clock, whatever it is sent.
 */
export class Match {
  readonly game: Game;
  /** Null while paused. */
  run: Run | null = null;
  /** True once the game has done more work than its room is allowed. It then plays no more. */
  isTooCostly = false;
  /** Each player's inputs for the steps to come. */
  private queues: [PackedInput[], PackedInput[]] = [[], []];

  constructor(
    readonly levelSet: RoomLevels,
    private readonly work: Allowance,
  ) {
    this.game = new Game(levelSet.levels, TWO_PLAYER_OPTIONS);
  }

  resume(id: number, time: number): void {
    const wait = this.game.phase === 'playing' ? COUNTDOWN_MS : 0;
    this.run = { id, step: this.game.steps, at: Math.round(time) + wait };
  }

  pause(): void {
    this.run = null;
    this.queues = [[], []];
  }

  add(player: 0 | 1, inputs: PackedInput[]): void {
    if (this.queues[player].length + inputs.length > LONGEST_GUESS) {
      throw new Refusal('too-fast', 'The page sent inputs too far ahead of the game.');
    }
    this.queues[player].push(...inputs);
  }

  /** Plays every step that is due and has its inputs, and gives those inputs. */
  advance(time: number): PackedStep[] {
    const { game, run } = this;
    const [first, second] = this.queues;
    const played: PackedStep[] = [];
    const due = run ? stepAt(run, time) + LEEWAY : 0;
    while (first.length > 0 && second.length > 0 && game.steps < due && !game.isOver) {
      if (this.isTooCostly) break;
      const step: PackedStep = [first.shift()!, second.shift()!];
      const workBefore = game.work;
      game.step(step.map(unpackInput));
      played.push(step);
      this.isTooCostly = !this.work.spend(game.work - workBefore);
    }
    return played;
  }

  /** Whether this player has kept the other waiting too long. */
  isLate(player: 0 | 1, time: number): boolean {
    const reached = this.game.steps + this.queues[player].length;
    return this.run !== null && stepAt(this.run, time) - reached > PATIENCE;
  }
}
