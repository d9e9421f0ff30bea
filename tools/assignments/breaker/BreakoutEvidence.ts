import { Evidence } from '../../marker/judge/Evidence';
import type { Action, Settings } from '../../marker/observations';
import { causedEnding, causedLines } from './causes';
import { USUAL_SETTINGS } from './settings';
import {
  isSound,
  type BreakoutSighting,
  type BrickTally,
  type Ending,
  LIST_ENDS,
  type ListEnd,
  type Observed,
  type Side,
} from './sightings';
import { declaresWin } from './words';

type Count = Exclude<keyof BrickTally, 'sample'>;

/** A ball that has been near only one brick in so many that went may be no ball. */
const FALSE_BALL_ODDS = 10;
/** Any true ball has met a wall or a brick by this many returns. */
const FALSE_BALL_RETURNS = 30;

/** What the sightings of a Breakout add up to. */
export class BreakoutEvidence extends Evidence<BreakoutSighting> {
  /** What had to be done before the paddle would answer. */
  opener: Action[] = [];
  /** What the game is held to. */
  settings: Settings = USUAL_SETTINGS;

  override get answers(): boolean {
    return !!this.paddle?.control;
  }

  override get hasBegun(): boolean {
    return !!this.last('ball');
  }

  override get hasAllParts(): boolean {
    return !!this.paddle && this.hasBegun && this.most('plain') > 0;
  }

  override get isPastMenus(): boolean {
    const words = this.all('overview').flatMap((each) => each.words);
    return words.some(declaresWin) || this.most('plain') > 0;
  }

  protected override mayBeOver(trial: Evidence<BreakoutSighting>): boolean {
    // A ball that the marker let slip may have been the last life.
    const hasSlipped = trial.last('contact')?.outcome === 'passed';
    return hasSlipped || !!trial.last('missed') || !!trial.last('cleared');
  }

  /** An error need not stand in a player's way if another game broke more bricks before it, or without it. */
  override get crash(): Observed<'crashed'> | undefined {
    const crash = super.crash;
    if (!crash) return undefined;
    const { loads } = this;
    const destroyedIn = (load: Evidence<BreakoutSighting>): number =>
      load.last('bricks')?.destroyed ?? 0;
    const atCrash = Math.min(...loads.filter((load) => load.last('crashed')).map(destroyedIn));
    const isAvoidable = Math.max(...loads.map(destroyedIn)) > Math.max(1, atCrash);
    return isAvoidable ? undefined : crash;
  }

  /** An error that ended games, and that a player may be able to avoid. */
  get avoidableCrash(): Observed<'crashed'> | undefined {
    return this.crash ? undefined : super.crash;
  }

  /** The paddle under the device that it answered best, or else the thing most like one. */
  get paddle(): Observed<'paddle'> | undefined {
    const seen = this.all('paddle');
    const answered = seen.filter(({ control }) => control);
    const sure = answered.filter(({ control }) => !control!.doubtful);
    const { device } = (sure.find(({ control }) => isSound(control)) ?? sure[0])?.control ?? {};
    return sure.findLast(({ control }) => control!.device === device) ?? answered[0] ?? seen.at(-1);
  }

  /** Its only paddle is at the top or at a side, so what the marker knows of floors and misses does not hold. */
  get hasPaddleElsewhere(): boolean {
    if (!this.paddle && this.last('side-bar')) return true;
    return !this.paddle?.control && !!this.last('high-paddle');
  }

  /** The contacts with a paddle that could be seen. */
  get contacts(): Observed<'contact'>[] {
    const { paddle } = this;
    const all = paddle ? this.all('contact') : [];
    // A thing that answered once is only a guess, and so is a still one that has others beside it.
    const isGuess = paddle?.control ? paddle.control.doubtful : this.gaps('paddle').length === 0;
    const isInDoubt = isGuess && all.every(({ outcome }) => outcome !== 'returned');
    return isInDoubt ? [] : all;
  }

  get untriedEnds(): ListEnd[] {
    const harmless = this.all('harmless-ends').flatMap(({ ends }) => ends);
    return LIST_ENDS.filter((end) => !harmless.includes(end));
  }

  get fieldWidth(): number {
    return this.last('scene')?.width ?? Infinity;
  }

  /**
   * A thing that was never returned was no ball if the bricks went without it, as they do around a
   * pickup. Nor was it one if it only drifted by, on a screen with no other part of the game, or
   * if it came back to the paddle again and again and met nothing else, as an ornament in orbit does.
   * And what only ever drops straight down is no ball that breaks bricks.
   */
  forgetFalseBall(): void {
    const isReturned = this.all('contact').some(({ outcome }) => outcome === 'returned');
    // The true ball's hits are then taken for shots.
    const wentWithout = this.total('vanishedAfar') + this.total('shot');
    const isPickup = wentWithout > FALSE_BALL_ODDS * (1 + this.total('destroyed'));
    const hasTurned = this.all('walls').some(({ turns }) => Object.values(turns).some(Boolean));
    const isAlone = !this.paddle && this.most('plain') === 0 && this.gaps('paddle').length === 0;
    const hasMetBrick = this.total('hits') + this.total('crossings') + this.total('destroyed') > 0;
    const circles = !hasTurned && !hasMetBrick && this.all('contact').length > FALSE_BALL_RETURNS;
    const hasRebounded = hasTurned || this.total('rebounded') + this.total('hits') > 0;
    const falls = this.all('contact').map(({ incoming }) => incoming);
    const onlyDrops = !hasRebounded && falls.length > 0 && falls.every((angle) => angle === 0);
    const isRain = onlyDrops && this.total('destroyed') > 0;
    const onlyPasses = !isReturned && (isPickup || isRain || (isAlone && !hasTurned));
    if (!circles && !onlyPasses) return;
    const ofBall = ['ball', 'contact', 'missed', 'escaped', 'cleared', 'won-early'];
    const kept = this.observations.filter((seen) =>
      seen.type === 'bricks'
        ? seen.vanishedAfar + seen.shot + seen.destroyed === 0
        : !ofBall.includes(seen.type),
    );
    this.observations.splice(0, Infinity, ...kept, {
      type: 'no-launch',
      triedSpace: false,
      stirred: true,
    });
  }

  /** How the game answered a win or a miss, less the words that it also shows without one. */
  endingOf({ ending }: Observed<'cleared' | 'missed'>): Ending {
    return causedEnding(ending, this.all('calm'));
  }

  wordsAfter(event: 'cleared' | 'missed'): string[] {
    const seen = this.last(event);
    return seen ? causedLines(seen.ending, this.all('calm')) : [];
  }

  /** How often the ball has rebounded from one wall, how often back along its path, and the times that it flew out there. */
  wall(side: Side): { turns: number; retraced: number; escapes: Observed<'escaped'>[] } {
    return {
      turns: this.all('walls').reduce((sum, { turns }) => sum + turns[side], 0),
      retraced: this.all('walls').reduce((sum, { retraced }) => sum + retraced[side], 0),
      escapes: this.all('escaped').filter((escape) => escape.side === side),
    };
  }

  /** The look of the commonest kind of brick. */
  get brick(): BrickTally['sample'] {
    return this.talliesWith('plain').findLast(({ sample }) => sample)?.sample;
  }

  /** The screenshots that showed an empty place where a part of the game should be. */
  gaps(part: Observed<'gap'>['part']): Observed<'gap'>[] {
    return this.all('gap').filter((gap) => gap.part === part);
  }

  /** The tallies in which something was counted. A tally of nothing proves nothing. */
  talliesWith(count: Count): Observed<'bricks'>[] {
    return this.all('bricks').filter((tally) => tally[count] > 0);
  }

  /** The sum of a count over all trials, and the most that it was in one. */
  total(count: Count): number {
    return this.all('bricks').reduce((sum, tally) => sum + tally[count], 0);
  }

  most(count: Count): number {
    return Math.max(0, ...this.all('bricks').map((tally) => tally[count]));
  }
}
