import { Ball } from '../../../Ball';

/** How a ball rides on a paddle: before the serve, or after a catch. */
export interface Hold {
  /** The ball's centre less the paddle's centre. */
  offset: number;
  /** Steps until the paddle lets go by itself. A serve waits for ever, and has null. */
  stepsLeft: number | null;
}

/** The assignment's ball, which here also belongs to a player and can be held. */
export class ArcadeBall extends Ball {
  /** The player who holds this ball, or last returned it. Its bricks score for them. */
  player = 0;
  hold: Hold | null = null;
  /** Under the brief's rebound only: the indexes of the bricks that the ball has sunk into. */
  inside: number[] = [];
  /** Steps since it last broke a brick or came down. They are counted only where it can be trapped. */
  idleSteps = 0;
}
