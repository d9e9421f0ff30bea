// What the trials of a Breakout are asked to do, and what they report.
import type { Driver } from '../../marker/driver/Driver';
import type { Action, Observation, Plan, Shape } from '../../marker/observations';

/** The width of the brief's field. A game's own may differ. */
export const BRIEF_WIDTH = 520;

/** Words that announce a win. Other new words count too, if they stay. */
export const WINNING =
  /\b(win|wins|winner|won|victory|congrat\w*|clear(ed)?|complete\w*|well done|success)\b/i;

/** Words that announce a loss. Some games say “Game over” after a win too. */
export const LOSING = /over|los[et]/i;

/** The brief's paddle, which stands in for one that cannot be seen. No ball is ever over it. */
export const BRIEF_PADDLE: Shape = {
  x: -999,
  y: 375,
  w: 40,
  h: 10,
  kind: 'figure',
  paint: '',
  alpha: 1,
  scale: 1,
};

/** `drag` is a finger on the screen, or the mouse with its button down. */
export const DEVICES = ['arrows', 'letters', 'mouse', 'drag'] as const;
export type Device = (typeof DEVICES)[number];

export const isPointer = (device: Device): device is 'mouse' | 'drag' =>
  device === 'mouse' || device === 'drag';

export interface Control {
  device: Device;
  /** Which way the paddle goes for "left" and for "right": -1, 1, or 0 for nowhere. */
  left: number;
  right: number;
  /** The paddle takes one step for each key press, and ignores a held key. */
  taps: boolean;
  /** How far it goes in a frame or for a tap, and how far it runs on once the key is up. */
  speed: number;
  coast: number;
  /** It went one way, and not twice running. The game itself may have moved it. */
  doubtful?: boolean;
}

/** One meeting of a falling ball with the paddle's line. */
export interface Contact {
  outcome: 'returned' | 'flat' | 'passed' | 'stopped' | 'floor';
  /** Where the ball met the paddle: -1 is its left end and 1 its right. */
  offset: number;
  /** How far off `offset` may be, since the game may have used the frame before or after. */
  slack: number;
  /** The ball's radius, in the units of `offset`. */
  radius: number;
  /** How far down the ball came. */
  lowest: number;
  /** Degrees from straight down as it came, and from straight up as it left. Right is positive. */
  incoming: number;
  angle?: number;
  speed?: number;
  paddleMoving: boolean;
  glued: boolean;
}

export interface BrickTally {
  /** How many things might be bricks, and how many of them plainly are. */
  candidates: number;
  plain: number;
  destroyed: number;
  /** Vanished with no ball near. */
  vanishedAfar: number;
  /** Vanished in the instant when the ball rebounded from another, which stayed. */
  misplaced: number;
  /** Rebounds from bricks, in all and from the one hit most. */
  hits: number;
  mostHits: number;
  /** Hits that gave a brick a look that it had not had before. */
  dents: number;
  /** Times the ball went through a brick that stayed. */
  crossings: number;
  /** Times the ball rebounded from, or flew through, the place of a destroyed brick. */
  ghostHits: number;
  ghostCrossings: number;
  /** Times that a brick which seemed destroyed proved only to have faded. */
  faded: number;
  sample?: Shape;
}

/** How a game answered the last brick or a missed ball. */
export type Ending =
  | { by: 'message' | 'error'; words: string }
  | { by: 'life' | 'reset' | 'freeze' | 'next-level' | 'reload' }
  /** `change` is a picture that changed in some way that the marker cannot read. */
  | { by: 'nothing' | 'wrap' | 'climbs' | 'rests' | 'change' };

/** Something that a Breakout was seen to show or to do. */
export type BreakoutSighting =
  /** A screenshot of the game in play shows only background where this part should be. */
  | { type: 'gap'; part: 'paddle' | 'bricks' | 'ball' }
  /** `probes` counts the tries at moving it that came before the game was ready. */
  | { type: 'paddle'; shape: Shape; parts: boolean; control?: Control; probes: number }
  /** While the ball flew, the paddle stayed where it was under every key and the mouse. */
  | { type: 'stood-still' }
  /** `launch` is what was done before it flew. */
  | { type: 'ball'; shape: Shape; paints: string[]; launch: Action[]; pixelsPerUnit: number }
  | { type: 'refresh'; ratio: number }
  | ({ type: 'contact' } & Contact)
  /** With no paddle in sight, the ball turned back where a paddle would be. */
  | { type: 'unseen-return' }
  /** The ball rebounded from the floor, and a life was taken. */
  | { type: 'floor-costs' }
  | ({ type: 'bricks' } & BrickTally)
  /** `cutTo` is the number of bricks that the marker left in the level, if it took any out. */
  | { type: 'cleared'; ending: Ending; cutTo?: number }
  | { type: 'won-early'; left: number; destroyed: number; words: string }
  | { type: 'missed'; ending: Ending }
  | { type: 'escaped'; side: string }
  | { type: 'no-launch'; triedSpace: boolean; stirred: boolean };

export type Observed<Type extends (Observation | BreakoutSighting)['type']> = Extract<
  Observation | BreakoutSighting,
  { type: Type }
>;

/** A stretch of the paddle, by offsets, from which a return has yet to be measured. */
export interface Stretch {
  from: number;
  to: number;
}

export interface BreakoutPlan extends Plan, Lessons {
  trial: 'paddle' | 'ball' | 'miss' | 'returns' | 'clear' | 'script';
}

/** What is known from the earlier loads of the page. */
export interface Lessons {
  /** What to do first, in a game whose paddle is dead until the ball has been launched. */
  opener: Action[];
  paddle?: Observed<'paddle'>;
  ball?: Observed<'ball'>;
  contacts: Contact[];
  /** Whether the game has been seen to end with bricks left, so that any frame may be wanted as one. */
  endsEarly: boolean;
  /** Whether a faint brick still stands. In most games it is one that has been destroyed. */
  bricksFade: boolean;
}

export type BreakoutDriver = Driver<BreakoutPlan, BreakoutSighting>;
