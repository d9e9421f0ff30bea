import type p5 from 'p5';
import type { KeptGame } from '../../formats/save/kept-games';
import type { SpaceEvent } from '../../rules/space-wars/events';
import type { Flight } from '../../rules/space-wars/Flight';
import type { PilotInput } from '../../rules/space-wars/input';
import type { Message } from '../../view/message';
import type { SpaceView } from '../../view/space-wars/SpaceView';
import type { ControlRow } from '../parts/hints';

/** How one frame is to be drawn. */
export interface Look {
  blend: number;
  hasFlame: boolean;
  /** False while a banner would lie under a message, or among the study view's labels. */
  showsBanner: boolean;
}

/** What differs between Space Wars and free flight. */
export interface FlightMode<Rules extends Flight = Flight, Origin = unknown> {
  /** The route under which its flights are kept. */
  readonly route: string;
  /** A ship with a gun is among rocks, so its pilot is counted in after a pause. */
  readonly hasGun: boolean;
  /** The share of its velocity that the ship keeps each step, if it loses any. */
  readonly drag?: number;
  /** Its figures for the scoreboard, and its part of the panel. */
  readonly stats: HTMLElement[];
  readonly controls: HTMLElement[];
  /** For the menu's table of controls. */
  readonly guide: ControlRow[];
  /** How the next new flight begins. */
  nextOrigin(): Origin;
  /** The rules at their first step. The same origin always gives the same flight. */
  begin(origin: Origin): Rules;
  /** What to store for a flight that began from `origin`, if that alone is not enough. */
  toStore?(origin: Origin): Origin;
  /** It has begun once the player would lose anything if it ended. */
  stateOf(flight: Rules): KeptGame['state'];
  /** From now on `flight` is the one that is played and drawn. */
  show(flight: Rules): void;
  /** What it adds to the pilot's input for this step. */
  takeInput?(): Partial<PilotInput>;
  afterStep?(events: SpaceEvent[], setsRecords: boolean): void;
  /** The game was wound to another step, so what was being shown no longer holds. */
  afterJump?(): void;
  draw(p: p5, view: SpaceView, look: Look): void;
  /** How the game ended, or undefined while it goes on. */
  outcome?(wasRewritten: boolean): Message | undefined;
  hint(): string;
}
