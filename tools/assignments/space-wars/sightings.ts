// What the trials of a Space Wars are asked to do, and what they report. Angles are in degrees.
import type { Driver } from '../../marker/driver/Driver';
import type { Target } from '../../marker/driver/GamePage';
import type { Point } from '../../marker/driver/geometry';
import type { Bounds, Plan } from '../../marker/observations';

/** One shape, or some lines that meet, which may be a ship or a part of one. x and y are its middle. */
export interface Part extends Point {
  /** Equal for two parts that are drawn in the same way, however they are turned. */
  form: string;
  paint: string;
  /** The diameter of a circle around it. */
  size: number;
  box: Bounds;
  corners?: Point[];
  /** How far the canvas was turned for it. */
  angle: number;
}

/** A way to turn the ship. Keys earn no mark, but let the other items be played. */
export type Bar =
  | { by: 'slider' | 'element'; control: number }
  | { by: 'drawing'; track: Bounds }
  | { by: 'keys'; left: string; right: string };

/** A way to fire the boosters. */
export type Panel = Target | { key: string };

/** How far the ship had turned with the scroll bar at a share of its range. */
export interface Turn {
  share: number;
  angle: number;
}

export const EDGES = { x: ['left', 'right'], y: ['top', 'bottom'] } as const;
export type Edge = (typeof EDGES)[keyof typeof EDGES][number];

/** The ways in which a ship's outline may point. Only a triangle or a dart is `isPlain`. */
export interface Nose {
  angles: number[];
  isPlain: boolean;
}

/** What a photograph of the ship showed while it boosted, beside those from before and after. */
export type Flame =
  | { shows: 'red'; angle: number }
  /** `always` is red that is no less when the ship coasts, at these angles. */
  | { shows: 'always'; angles: number[] }
  /** `more-shapes` is no more red than that, though more is drawn at the ship. */
  | { shows: 'nearly-red' | 'no-red' | 'more-shapes' };

export type FlightSighting =
  /** The page has a field, and no words on it ask the player to start. */
  | { type: 'in-play' }
  /** `isSure` if it answered a control, or stands where a ship would and has a ship's looks. */
  | { type: 'ship'; hull: Part; isSure: boolean; isVisible: boolean }
  /** A screenshot shows only background where the ship should be. */
  | { type: 'no-ship' }
  | { type: 'turned'; bar: Bar; turns: Turn[]; keepsTurning: boolean; swings: boolean }
  /** Of the things that might be scroll bars, none turned it. A `sure` one plainly is a scroll bar. */
  | { type: 'unturned'; bars: 'none' | 'doubtful' | 'sure'; looksChanged: boolean; spins: boolean }
  /** `moves` is false for a panel that only has the right name, or only lights a flame. */
  | { type: 'panel'; panel: Panel; moves: boolean }
  /** All that the mouse can hold was held, and nothing moved the ship. */
  | { type: 'unmoved' }
  /** A panel left the ship in its place and moved the scenery, as a camera that follows the ship does. */
  | { type: 'scrolled' }
  /** A panel moved a ship that was at rest, but too little to fly it. */
  | { type: 'crept' }
  | {
      type: 'burn';
      /** `steady` is a speed that never grew. `unbidden` is a ship that sped up by itself. */
      motion: 'faster' | 'steady' | 'none' | 'unbidden';
      thrust?: number;
      nose: Nose;
      flame?: Flame;
    }
  /** `kept` is the share of its speed that the ship still had after so many seconds. `bend` is its change of course. */
  | { type: 'coasted'; kept: number; seconds: number; bend: number }
  /** How far its course changed when the nose was turned in a coast. */
  | { type: 'veered'; angle: number }
  | { type: 'edge'; edge: Edge; outcome: 'wrapped' | 'gone' | 'kept' | 'moved' };

export type Observed<Type extends FlightSighting['type']> = Extract<FlightSighting, { type: Type }>;

/** What the survey has shown of how to fly the ship. */
export interface Lessons {
  hull?: Part;
  bar?: Bar;
  panel?: Panel;
}

export interface FlightPlan extends Plan, Lessons {
  trial: 'survey' | 'flight' | 'script';
  /** Where the scroll bar is set for a flight, and where it is moved to in its coast. */
  share?: number;
  turnTo?: number;
}

export type FlightDriver = Driver<FlightPlan, FlightSighting>;
