// Decides which trials a submission is put through: as few as settle every item.
import { ITEMS, type ItemId } from './checklist';
import { cutLevel, FEW } from './few-bricks';
import { Evidence } from '../../marker/judge/Evidence';
import { Notebook } from '../../marker/judge/Notebook';
import { MOST_WORK } from '../../marker/limits';
import { DEVICES, type Action, type Observation, type Plan } from '../../marker/observations';
import { cannotAim, tipStretches } from './stretches';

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

/** Where the trials are carried out: a tab of the browser, or a simulated game in the tests. */
export interface Venue {
  readonly stop?: unknown;
  readonly site: {
    readonly served: Set<string>;
    /** Text to serve in place of a file. */
    readonly standIns: Map<string, string>;
    read(path: string): Promise<Buffer | undefined>;
  };
  run(url: string, plan: Plan): Promise<Observation[]>;
}

class Trials {
  evidence = new Evidence();
  private opener: Action[] = [];

  constructor(
    private readonly venue: Venue,
    private url: string,
    private readonly pictures: boolean,
  ) {}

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
      this.url = moved.url;
      this.evidence = new Evidence();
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
    [this.evidence, this.opener] = [new Evidence(), launch];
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
    for (const { path, text } of levels) venue.site.standIns.set(path, text);
    for (let attempt = 0; levels.length > 0 && attempt < TRIES.few; attempt++) {
      if (venue.stop || this.verdictOf('win') || this.isHindered || !evidence.most('plain')) break;
      const notes = new Notebook(await this.run('clear', attempt, SHORT_WORK));
      evidence.observations.push(...notes.all('contact'));
      const cleared = notes.last('cleared');
      if (ITEMS.win.judge(notes)?.verdict === 'pass') {
        evidence.observations.push(...notes.all('bricks'), { ...cleared!, cutTo: FEW });
      }
      if (cleared || notes.total('destroyed') === 0) break;
    }
    venue.site.standIns.clear();
  }

  private async cutLevels(): Promise<{ path: string; text: string; bricks: number }[]> {
    const { site } = this.venue;
    const levels = [];
    for (const path of [...site.served].filter((each) => /\.json$/i.test(each))) {
      const level = cutLevel(new TextDecoder().decode(await site.read(path)));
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

  private verdictOf(id: ItemId): string | undefined {
    return ITEMS[id].judge(this.evidence)?.verdict;
  }

  private fails(id: ItemId): boolean {
    return this.verdictOf(id) === 'fail';
  }

  private isOpen(id: ItemId): boolean {
    return (this.verdictOf(id) ?? 'unsure') === 'unsure';
  }

  /** Runs a kind of trial while it is `needed`, up to some number of times. */
  private async repeat(
    trial: Plan['trial'],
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

  private run(trial: Plan['trial'], attempt: number, work: number): Promise<Observation[]> {
    const { evidence, pictures } = this;
    const { paddle, contacts } = evidence;
    const ball = evidence.last('ball');
    const endsEarly = !!evidence.last('won-early');
    return this.venue.run(this.url, {
      trial,
      attempt,
      opener: this.opener,
      paddle,
      ball,
      contacts,
      work,
      pictures,
      endsEarly,
      bricksFade: evidence.total('faded') > 0,
    });
  }
}

export async function runTrials(venue: Venue, url: string, pictures: boolean): Promise<Evidence> {
  const trials = new Trials(venue, url, pictures);
  await trials.findPaddle();
  await trials.findBall();
  await trials.findPaddleAfterLaunch();
  if (trials.evidence.last('ball')) {
    await trials.miss();
    await trials.clear();
    await trials.measureReturns();
  }
  return trials.evidence;
}
