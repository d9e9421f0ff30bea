// Decides which trials a submission is put through: as few as settle every item.
import type { Venue } from '../../marker/Checklist';
import { ITEMS } from './items/index';
import { win } from './items/win';
import { cutLevel, FEW } from './few-bricks';
import { MOST_WORK } from '../../marker/limits';
import type { Action, Observation } from '../../marker/observations';
import { cannotAim, tipStretches } from './stretches';
import { BreakoutEvidence } from './BreakoutEvidence';
import { DEVICES, type BreakoutPlan, type Lessons } from './sightings';

/** A link from a menu to the game's own page is followed, but not for ever. */
const MOST_MOVES = 3;
/** What any trial may use, even when clearing the bricks has taken the rest. */
const SHORT_WORK = 1_500_000;
/** How often each trial is tried. Past this, other random numbers seldom settle anything. */
const TRIES = { ball: 2, miss: 3, few: 3, clear: 8, returns: 5, tips: 3 };
/** With a fault in the way only luck can settle an item, so each gets fewer tries. */
const LUCKY_TRIES = { 'brick-hit': 4, win: 2 };
/** A level with no more bricks than this is cleared while the returns are measured. */
const SMALL_LEVEL = 40;

class Schedule {
  evidence = new BreakoutEvidence();
  opener: Action[] = [];

  constructor(private readonly venue: Venue) {}

  async findPaddle(): Promise<void> {
    for (let moves = 0; ; moves++) {
      const { evidence } = this;
      await this.repeat('paddle', DEVICES.length, (attempt) => {
        const control = evidence.paddle?.control;
        const isUnsettled = !control || control.doubtful;
        return attempt === 0 || (isUnsettled && evidence.drewSomething && !evidence.last('moved'));
      });
      const moved = evidence.last('moved');
      if (!moved || evidence.paddle || moves === MOST_MOVES) return;
      this.venue.url = moved.url;
      this.evidence = new BreakoutEvidence();
    }
  }

  async findBall(): Promise<void> {
    const { evidence } = this;
    await this.repeat('ball', TRIES.ball, () => evidence.drewSomething && !evidence.last('ball'));
  }

  /** The search for the ball tries keys that the search for the paddle did not, so it may have started the game. */
  async findPaddleAfterLaunch(): Promise<void> {
    const { evidence } = this;
    const launch = evidence.last('ball')?.launch ?? [];
    const needsOnlySpace = launch.every((action) => 'key' in action && action.key === ' ');
    if (evidence.paddle?.control || needsOnlySpace) return;
    [this.evidence, this.opener] = [new BreakoutEvidence(), launch];
    await this.findPaddle();
    if (this.evidence.paddle?.control) await this.findBall();
    if (!this.evidence.last('ball')) [this.evidence, this.opener] = [evidence, []];
  }

  async miss(): Promise<void> {
    const needsFirst = this.verdictOf('loss') !== 'pass' || !this.evidence.paddle?.control;
    await this.repeat('miss', TRIES.miss, (attempt) =>
      attempt === 0 ? needsFirst : !this.verdictOf('loss'),
    );
  }

  /** A small level gets one short try as it is. Then come a few of its bricks, and then all again. */
  async clear(): Promise<void> {
    const levels = await this.cutLevels();
    const isSmall = levels.length > 0 && levels.every(({ bricks }) => bricks <= SMALL_LEVEL);
    if (isSmall && !this.venue.stop)
      this.evidence.observations.push(...(await this.run('clear', 0, SHORT_WORK)));
    await this.clearFew(levels);
    await this.clearWhole(isSmall ? 1 : 0);
  }

  async measureReturns(): Promise<void> {
    const { evidence } = this;
    await this.repeat('returns', evidence.paddle?.control ? TRIES.returns : 0, (attempt) => {
      if (this.fails('paddle-hit')) return false;
      if (this.isOpen('paddle-hit') || this.isOpen('velocity')) return true;
      const hasTips = attempt < TRIES.tips && tipStretches(evidence.contacts).length > 0;
      return hasTips && !this.fails('velocity');
    });
  }

  private async clearWhole(firstAttempt: number): Promise<void> {
    await this.repeat(
      'clear',
      TRIES.clear,
      (attempt) => this.isWorthClearing(attempt),
      firstAttempt,
    );
  }

  private isWorthClearing(attempt: number): boolean {
    const { evidence } = this;
    if (this.verdictOf('win') && this.verdictOf('brick-hit')) return false;
    if (attempt === 0) return true;
    const hasBricks = evidence.most('candidates') + evidence.most('plain') > 0;
    // A game with no chance in it, and no way to aim, would only go the same way again.
    const [before, last] = evidence.all('done').slice(-2);
    const isRepeat = attempt > 2 && before?.work === last?.work;
    if (this.workLeft <= 0 || !hasBricks || isRepeat) return false;
    if (!this.isHindered) return true;
    const mayWin = !this.fails('brick-hit') && !this.verdictOf('win');
    return (
      (attempt < LUCKY_TRIES['brick-hit'] && this.isOpen('brick-hit')) ||
      (attempt < LUCKY_TRIES.win && mayWin)
    );
  }

  /** A port may count on its own level, so what goes wrong on a cut one is not held against it. */
  private async clearFew(levels: { path: string; text: string }[]): Promise<void> {
    const { venue, evidence } = this;
    await venue.replaceFiles(new Map(levels.map(({ path, text }) => [path, text])));
    for (let attempt = 0; levels.length > 0 && attempt < TRIES.few; attempt++) {
      if (venue.stop || this.verdictOf('win') || this.isHindered || !evidence.most('plain')) break;
      const onFew = new BreakoutEvidence(await this.run('clear', attempt, SHORT_WORK));
      evidence.observations.push(...onFew.all('contact'));
      const cleared = onFew.last('cleared');
      if (win.judge!(onFew)?.verdict === 'pass') {
        evidence.observations.push(...onFew.all('bricks'), { ...cleared!, cutTo: FEW });
      }
      if (cleared || onFew.total('destroyed') === 0) break;
    }
    await venue.replaceFiles(new Map());
  }

  private async cutLevels(): Promise<{ path: string; text: string; bricks: number }[]> {
    const { used, files } = this.venue;
    const levels = [];
    for (const path of used.filter((each) => /\.json$/i.test(each))) {
      const level = cutLevel(new TextDecoder().decode(await files.read(path)));
      if (level) levels.push({ path, ...level });
    }
    return levels;
  }

  /** Whether a fault keeps the marker from aiming at bricks, or from breaking them. */
  private get isHindered(): boolean {
    const control = this.evidence.paddle?.control;
    const cannotSteer = !control || control.doubtful || this.fails('paddle');
    const cannotPlay = this.fails('paddle-hit') || this.fails('brick-hit');
    return cannotSteer || cannotPlay || cannotAim(this.evidence.contacts);
  }

  private get workLeft(): number {
    return MOST_WORK - this.evidence.all('done').reduce((sum, { work }) => sum + work, 0);
  }

  private verdictOf(id: string): string | undefined {
    return ITEMS.find((item) => item.id === id)!.judge!(this.evidence)?.verdict;
  }

  private fails(id: string): boolean {
    return this.verdictOf(id) === 'fail';
  }

  private isOpen(id: string): boolean {
    return (this.verdictOf(id) ?? 'unsure') === 'unsure';
  }

  /** Runs a kind of trial while it is `needed`, up to some number of times. */
  private async repeat(
    trial: BreakoutPlan['trial'],
    times: number,
    needed: (attempt: number) => unknown,
    firstAttempt = 0,
  ): Promise<void> {
    for (
      let attempt = firstAttempt;
      attempt < times && !this.venue.stop && needed(attempt);
      attempt++
    ) {
      const work = trial === 'clear' ? Math.max(SHORT_WORK, this.workLeft) : SHORT_WORK;
      this.evidence.observations.push(...(await this.run(trial, attempt, work)));
    }
  }

  private run(trial: BreakoutPlan['trial'], attempt: number, work: number): Promise<Observation[]> {
    const { evidence } = this;
    // The first tries share a seed, so that they all meet the same game.
    const seed = trial === 'paddle' ? 0 : attempt;
    return this.venue.run({ ...lessonsFrom(evidence, this.opener), trial, attempt, seed, work });
  }
}

/** What the loads so far have shown of how to play the game. */
export function lessonsFrom(evidence: BreakoutEvidence, opener = evidence.opener): Lessons {
  const { paddle, contacts } = evidence;
  const [endsEarly, bricksFade] = [!!evidence.last('won-early'), evidence.total('faded') > 0];
  return { opener, paddle, ball: evidence.last('ball'), contacts, endsEarly, bricksFade };
}

export async function runTrials(venue: Venue): Promise<BreakoutEvidence> {
  const trials = new Schedule(venue);
  await trials.findPaddle();
  await trials.findBall();
  await trials.findPaddleAfterLaunch();
  if (trials.evidence.last('ball')) {
    await trials.miss();
    await trials.clear();
    await trials.measureReturns();
  }
  return Object.assign(trials.evidence, { opener: trials.opener });
}
