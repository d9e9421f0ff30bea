import type p5 from 'p5';
import type { SpaceEvent } from '../../rules/space-wars/events';
import type { Flight } from '../../rules/space-wars/Flight';
import type { PilotInput } from '../../rules/space-wars/input';
import type { Message } from '../../view/message';
import type { SpaceView } from '../../view/space-wars/SpaceView';

/** How one frame is to be drawn. */
export interface Look {
  blend: number;
  hasFlame: boolean;
  /** False while a banner would lie under a message, or among the study view's labels. */
  showsBanner: boolean;
}

/** What differs between Space Wars and free flight. */
export interface FlightMode {
  readonly hasGun: boolean;
  /** The share of its velocity that the ship keeps each step, if it loses any. */
  readonly drag?: number;
  /** Its figures for the scoreboard, and its part of the panel. */
  readonly stats: HTMLElement[];
  readonly controls: HTMLElement[];
  /** Whether leaving would lose a game. */
  readonly isUnderWay?: boolean;
  /** Begins again, and gives the new rules. */
  start(): Flight;
  /** What it adds to the pilot's input for this step. */
  takeInput?(): Partial<PilotInput>;
  afterStep?(events: SpaceEvent[], wasRewritten: boolean): void;
  /** The game was wound to another step, so what was being shown no longer holds. */
  afterJump?(): void;
  draw(p: p5, view: SpaceView, look: Look): void;
  /** How the game ended, or undefined while it goes on. */
  outcome?(wasRewritten: boolean): Message | undefined;
  hint(): string;
}
