// What the script inside a submission is asked to do, and what it reports of any game. It reports
// only what it saw; judge/ turns that into verdicts. Lengths are in field units: the field is 400 high.
import type { Finding } from './Result';

export const FIELD_HEIGHT = 400;
/** The width of a field until one has been seen. */
export const USUAL_WIDTH = 520;
/** No message has more letters than this. */
export const LONGEST_LINE = 200;
/** The function through which the page reports, and the one through which it is answered. */
export const REPORT_BINDING = '__breakerReport';
export const ANSWER_GLOBAL = '__breakerAnswer';
/** The event that brings the seed for a game's random numbers, before its own scripts run. */
export const SEED_EVENT = 'breaker-seed';

/** A rectangle, by its centre. */
export interface Bounds {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** One thing that a game has drawn. */
export interface Shape extends Bounds {
  kind: 'fill' | 'outline' | 'image' | 'glyph' | 'figure';
  /** Equal for two shapes of the same colour or sprite. */
  paint: string;
  alpha: number;
  /** Its size here over the size that the game gave it. */
  scale: number;
  /** Whether it is a circle or an ellipse. */
  round?: boolean;
  /**
   * How far the game turned it, in radians clockwise. A box or a sprite keeps its `w` and `h` as it
   * turns, but they change places while it is nearer to its side than to upright.
   */
  angle?: number;
  /** The corners of a polygon, or the ends of a line, in the order in which they were drawn. */
  corners?: { x: number; y: number }[];
}

/** Something a player does to get past a screen. A click names its words or its place; '' is the canvas. */
export type Action = { key: string } | { click: string | { x: number; y: number } };

export interface Overview {
  canvas: boolean;
  /** Drawing that the marker cannot follow. */
  hidden?: 'webgl' | 'refused-webgl' | 'worker' | 'pixels' | 'elements' | 'frame';
  /** A picture was drawn only before it had loaded, so a reload may show more than was seen. */
  missedAPicture?: boolean;
  /** The canvas is never cleared, so what is no longer drawn stays on the screen. */
  smears?: boolean;
  /** A worker times the game by the real clock, so it runs at no pace that the marker knows. */
  hasOwnClock?: boolean;
  /** The most shapes seen at once. */
  shapes: number;
  /** Whether buttons were left standing over the canvas. */
  menu: boolean;
  words: string[];
}

export type Colour = [red: number, green: number, blue: number];

/** Something that a game was seen to show or to do. Each checklist adds kinds of its own. */
export interface Sighting {
  type: string;
}

/** What any game may be seen to do. */
export type CommonSighting =
  /** `isMixed` is set if much of it has other colours. */
  | { type: 'background'; colour: Colour; showsPage: boolean; isMixed?: boolean }
  /** `stack` is as the page reports it. From it the marker works out `place`, in the student's own files. */
  | { type: 'error'; message: string; stack?: string; place?: string }
  /** The game stopped drawing, or drew no further, after this error. */
  | { type: 'crashed'; message: string }
  | { type: 'flood' }
  /** What an item that plays the game for itself made of it. `stack` is where a check broke off. */
  | ({ type: 'ruled'; item: string; stack?: string } & Finding);

/** How a trial went, and what it did not find. A remark can only explain an unsure. */
export type Remark =
  | ({ type: 'overview' } & Overview)
  /** The page opened a `prompt`, which may have given no hint of its answer. */
  | { type: 'asked'; question: string; isGuess?: boolean }
  /** The page led to another. `stored` is what it left for that one, in local and in session storage. */
  | { type: 'moved'; url: string; stored: Record<string, string>[] }
  /** The page asked to be loaded again, or to leave, which ends a trial. */
  | { type: 'reloaded' }
  /** The page changed a built-in that the marker's eyes rely on. */
  | { type: 'tampered'; builtIn: string }
  /** An item cannot be played until the game has been given this level. */
  | { type: 'wants-level'; level: unknown }
  /** `failure` is an error in the marker's own script. */
  | { type: 'done'; work: number; failure?: string };

export type Observation = CommonSighting | Remark;

export type Observed<Type extends Observation['type']> = Extract<Observation, { type: Type }>;

/** A brief's numbers and colours, by name. */
export type Settings = Readonly<Record<string, number | string>>;

/** One load of the page. A checklist adds what it knows from the loads before. */
export interface Plan {
  trial: string;
  /** Counts the tries at this kind of trial from 0, so that each can go differently. */
  attempt: number;
  /** Two loads with one seed meet the same random numbers. */
  seed: number;
  /** How much drawing this trial may take. Unlike time, it is the same on every machine. */
  work: number;
  /** Whether to keep screenshots and clips as evidence. */
  pictures: boolean;
  settings: Settings;
  /** The item that plays the game for itself in this load, in place of a shared trial. */
  script?: Script;
  /** The reasons why the tries before this one have left that item unsure. */
  doubts?: string[];
}

export interface Script {
  item: string;
  /** An instructor's check brings its own code. */
  code?: string;
  /** The level that the game has been given, as JSON. */
  level?: string;
}

/** What the page asks of the marker, and waits for. */
export type Question =
  /** A screenshot: as evidence for `items`, and as a PNG in base 64 for the page itself. */
  | { type: 'picture'; items: string[]; clip: { x: number; y: number; w: number; h: number } }
  /** The browser's own input: the mouse goes to a point of the window, and a key is held down. */
  | { type: 'real-input'; x: number; y: number; key: string }
  /** Answered once no request is on its way. */
  | { type: 'quiet' }
  /** Answered with this load's plan, as JSON. */
  | { type: 'plan' };
