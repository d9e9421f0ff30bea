// What the trials of a Breakout are asked to do, and what they report.
import type { Driver } from '../../marker/driver/Driver';
import type { Action, Bounds, Observation, Plan, Shape } from '../../marker/observations';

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

/** The brief's ball, which stands in for one that never flew. */
export const BRIEF_BALL: Observed<'ball'> = {
  type: 'ball',
  shape: { ...BRIEF_PADDLE, w: 5, h: 5 },
  paints: [],
  launch: [],
};

/** `drag` is a finger on the screen, or the mouse with its button down. */
export const DEVICES = ['arrows', 'mouse', 'letters', 'drag'] as const;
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
  /** It takes that step as the key comes up. */
  stepsAtRelease?: boolean;
  /** How far it goes in a frame or for a tap, and how far it runs on once the key is up. */
  speed: number;
  coast: number;
  /** It went one way, and not twice running. The game itself may have moved it. */
  doubtful?: boolean;
  /** A game may map the whole window onto its field. The paddle is then at `shift + scale * x`. */
  pointer?: { scale: number; shift: number };
}

/** Whether it surely moves the paddle both ways, and each the right way. */
export const isSound = (control?: Control): boolean =>
  !!control && !control.doubtful && control.left < 0 && control.right > 0;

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
  /** Its speed as it left and its fall as it came, in units a step, and its steps in a second. */
  speed?: number;
  fall?: number;
  stepRate?: number;
  paddleMoving: boolean;
  glued: boolean;
  /** Where on the field the ball came down, and a name for how its flight had begun. */
  x: number;
  flight?: string;
}

export interface BrickTally {
  /** How many things might be bricks, and how many of them plainly are. */
  candidates: number;
  plain: number;
  destroyed: number;
  /** Those that sent the ball back down, and those that it went through or only glanced off before any had. */
  rebounded: number;
  ploughed: number;
  deflected: number;
  /** The same two at any time, in a game with no pickups. One that it went through counts only once a later one has sent it back. */
  ploughedAtTimes: number;
  deflectedAtTimes: number;
  /** Vanished with no ball near. */
  vanishedAfar: number;
  /** Those of them that no blast explains, since no brick that the ball had hit went then. */
  unprompted: number;
  /** Those of them that went along with just one brick that the ball had hit. A blast takes more. */
  takenAlong: number;
  /** Bricks that something other than the ball broke, such as a laser. */
  shot: number;
  /** Vanished in the instant when the ball rebounded from another, which stayed. */
  misplaced: number;
  /** Rebounds from bricks, in all and from the one hit most. */
  hits: number;
  mostHits: number;
  /** Hits that gave a brick a look that it had not had before. */
  dents: number;
  /** Rebounds from the end of a brick of a kind that breaks, which left no mark on it. */
  glances: number;
  /** Times the ball went through a brick that stayed. */
  crossings: number;
  /** Those of them through a brick of a kind that breaks, and so through no scenery. */
  ignored: number;
  /** Those of these that went right across an undamaged brick, in steps too short to skip it. */
  cutThrough: number;
  /** Standing or broken bricks that took many hits and showed none, though their like broke much sooner. */
  outlasting: number;
  /** Standing bricks of such a kind that the ball has flown through again and again, or has hit to no effect though their like broke. */
  immune: number;
  /** Times the ball rebounded from, or flew through, the place of a destroyed brick. */
  ghostHits: number;
  ghostCrossings: number;
  /** Frames in which a ball came up again from below a brick that had been hit, or its place. */
  ghostChances: number;
  /** Times that a brick which seemed destroyed proved only to have faded. */
  faded: number;
  sample?: Shape;
}

/** A line of words that came onto the screen. */
export interface Line {
  words: string;
  /** Equal for two lines that stand in one place. */
  place: string;
  /** When it came, by the game's clock, and for how many seconds it was seen. */
  at: number;
  lasted: number;
  /** It had not been shown before in this load. */
  isNew: boolean;
  hasGone?: boolean;
}

/** How a game answered the last brick or a missed ball. */
export type Ending = (
  | { by: 'message' | 'error'; words: string }
  | { by: 'life' | 'reset' | 'freeze' | 'next-level' | 'reload' }
  /** `change` is a picture that changed in some way that the marker cannot read. */
  | { by: 'nothing' | 'wrap' | 'climbs' | 'rests' | 'change' }
) & {
  /** The lines that came with it, and what the ending is if they prove to come by themselves. */
  said?: { lines: Line[]; otherwise: Ending };
  /** The times on the game's clock between which it came. `isLate` if that was a while after its event. */
  came?: { from: number; to: number; isLate: boolean };
  /** The new bricks are fewer than half as many as the level had. */
  laysFew?: boolean;
  /** No ball was to be seen until the marker pressed a key or clicked. */
  awaitedServe?: boolean;
};

/** The first or the last of a game's bricks, as it draws them. A faulty test for a win often looks at one of these alone. */
export const LIST_ENDS = (['first', 'last'] as const).flatMap((end) =>
  (['brick', 'row', 'column'] as const).map((part) => `${end} ${part}` as const),
);
export type ListEnd = (typeof LIST_ENDS)[number];

export const SIDES = ['left', 'right', 'top'] as const;
export type Side = (typeof SIDES)[number];

/** Where a port's level comes from: a file in the brief's format, one in another, a finished bundle, or its code. */
export interface LevelSource {
  kind: 'file' | 'foreign' | 'bundle' | 'none';
  /** With `none`, it is a level file that was handed in and is never loaded. */
  path?: string;
}

/** Something that a Breakout was seen to show or to do. */
export type BreakoutSighting =
  /** A screenshot of the game in play shows only background where this part should be. */
  | { type: 'gap'; part: 'paddle' | 'bricks' | 'ball' }
  /** The field's width, and the paddle with all its parts. */
  | { type: 'scene'; width: number; pixelsPerUnit: number; paddle?: Bounds }
  /** `probes` counts the tries at moving it that came before the game was ready, and `wayIn` is what else was done. */
  | {
      type: 'paddle';
      shape: Shape;
      parts: boolean;
      control?: Control;
      probes: number;
      wayIn?: Action[];
    }
  /** Something in the upper half of the field answers the player as a paddle would. */
  | { type: 'high-paddle' }
  /** An upright bar stands at a side of the field. */
  | { type: 'side-bar' }
  /** While the ball flew, the paddle stayed where it was under every key and the mouse. */
  | { type: 'stood-still' }
  /** The arrows did not move the paddle while a ball flew. This did, if anything, perhaps only `after` a click. */
  | { type: 'moved-by'; device?: Device; after?: Action }
  /** `launch` is what was done before it flew. `lostPaddle` is set if what was taken for the paddle was gone by then. */
  | { type: 'ball'; shape: Shape; paints: string[]; launch: Action[]; lostPaddle?: boolean }
  | { type: 'refresh'; ratio: number }
  | ({ type: 'contact' } & Contact)
  /** A ball that had come to rest on the paddle set off again, by itself or at a key. */
  | { type: 'released'; hasPickups: boolean }
  /** A ball vanished on the paddle or level with it, and at once showed far to one side. */
  | { type: 'leapt'; isWide: boolean }
  /** With no paddle in sight, the ball turned back where a paddle would be. */
  | { type: 'unseen-return' }
  /** The ball turned back in mid-air, well above the paddle. */
  | { type: 'high-returns'; count: number }
  /** The ball rebounded from the floor, and a life was taken or the broken bricks came back. */
  | { type: 'floor-costs' }
  /** Things that look just like the ball flew beside it, and rebounded from nothing. */
  | { type: 'lookalikes' }
  | ({ type: 'bricks' } & BrickTally)
  /** An early tally, which counts only if the page is stopped before the last one. */
  | { type: 'bricks-so-far'; tally: BrickTally }
  /** `cutTo` is the number of bricks in the marker's level, if that was the one. `mayBeLocked` counts those that would not break, in a game with pickups. `lastEnds` hold the brick that went last. */
  | {
      type: 'cleared';
      ending: Ending;
      cutTo?: number;
      mayBeLocked?: number;
      hasBricksOutside?: boolean;
      lastEnds?: ListEnd[];
    }
  /** What came while no ball had been missed and bricks stood. The numbers are times. A dialog is a stop too, and so is the loss of a life. */
  | {
      type: 'calm';
      until: number;
      lines: Pick<Line, 'words' | 'place'>[];
      newBalls: number[];
      stops: number[];
      laysBricks: boolean;
    }
  /** What may be bricks as play began, with the things of one size together. */
  | { type: 'laid'; families: Bounds[][] }
  /** `shows` is what the game laid when the marker's level was in its file. */
  | ({ type: 'level-source'; shows?: 'given' | 'own' | 'other' } & LevelSource)
  /** How often the ball rebounded from each wall in one load, how often that was back along its path, and the walls that plainly are the field's own. */
  | { type: 'walls'; turns: Record<Side, number>; retraced: Record<Side, number>; met: Side[] }
  /** Every brick that was followed has gone and play went on, but something like one is still drawn. */
  | { type: 'out-of-targets' }
  /** The level ended at a brick while others stood, with no word of a win. */
  | { type: 'ended-early' }
  /** The level ended with the ball at its last two bricks, and only one may have broken. */
  | { type: 'ended-on-two' }
  /** These bricks were broken, and play went on. */
  | { type: 'harmless-ends'; ends: ListEnd[] }
  | { type: 'won-early'; left: number; destroyed: number; words: string }
  | { type: 'missed'; ending: Ending }
  /** A miss on the paddle's other side, and the times that the ball rebounded there first. */
  | { type: 'missed-again'; ending?: Ending; floors: number; fellElsewhere?: boolean }
  | { type: 'escaped'; side: Side }
  /** Nothing moved, whatever was tried, and the game's own code has no word for a key or the mouse. */
  | { type: 'still-picture' }
  /** `stirred` is whether things came and went, and `isStill` whether not one thing moved. */
  | { type: 'no-launch'; triedSpace: boolean; stirred: boolean; isStill?: boolean };

export type Observed<Type extends (Observation | BreakoutSighting)['type']> = Extract<
  Observation | BreakoutSighting,
  { type: Type }
>;

/** A stretch of the paddle, by offsets, from which a return has yet to be measured. */
export interface Stretch {
  from: number;
  to: number;
}

/** To lose a ball, to measure the returns, to see what a hit does to a brick, or to clear the level. */
export type Goal = 'miss' | 'returns' | 'hits' | 'win';

export interface BreakoutPlan extends Plan, Lessons {
  trial: 'paddle' | 'ball' | 'miss' | 'returns' | 'clear' | 'calm' | 'script';
  /** What the trial `paddle` tries to move it with. */
  device?: Device;
  /** The items that are being marked. */
  wanted?: string[];
  /** What a rally plays on for. With none, it only looks at the bricks. */
  goals?: Goal[];
  /** Whether the game has been given the marker's level of a few bricks. */
  isGiven?: boolean;
  /** The side of the paddle on which the trial `miss` lets a second ball fall: -1 is its left. */
  missSide?: number;
  /** The time on the game's clock at which the trial `calm` is done. */
  until?: number;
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
  endedOnTwo: boolean;
  /** The bricks that have yet to be broken while others stand. */
  untriedEnds: ListEnd[];
  /** Whether a faint brick still stands. In most games it is one that has been destroyed. */
  bricksFade: boolean;
  /** Whether the ball has been seen to fly through the place of a broken brick. */
  placesClear: boolean;
  /** The sides from which the ball has yet to be seen to rebound. */
  untriedSides: Side[];
  /** Whether a wall has been proved not to turn the ball. */
  lacksWall: boolean;
}

export type BreakoutDriver = Driver<BreakoutPlan, BreakoutSighting>;
