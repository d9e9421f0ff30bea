import { Evidence } from '../../marker/judge/Evidence';
import type { Action } from '../../marker/observations';
import { WINNING, type BreakoutSighting, type BrickTally, type Observed } from './sightings';

/** A longer line that speaks of winning is an instruction, and not the end of a game. */
const LONGEST_ANNOUNCEMENT = 25;

type Count = Exclude<keyof BrickTally, 'sample'>;

/** What the sightings of a Breakout add up to. */
export class BreakoutEvidence extends Evidence<BreakoutSighting> {
  /** What had to be done before the paddle would answer. */
  opener: Action[] = [];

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
    const isOver = words.some((line) => WINNING.test(line) && line.length < LONGEST_ANNOUNCEMENT);
    return isOver || this.most('plain') > 0;
  }

  protected override get endings(): string[] {
    return ['missed', 'cleared'];
  }

  /** The paddle that answered, or else the thing most like one. */
  get paddle(): Observed<'paddle'> | undefined {
    const seen = this.all('paddle');
    const answered = seen.filter(({ control }) => control);
    return answered.findLast(({ control }) => !control!.doubtful) ?? answered[0] ?? seen.at(-1);
  }

  /** The contacts with a paddle that could be seen. */
  get contacts(): Observed<'contact'>[] {
    return this.paddle ? this.all('contact') : [];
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
