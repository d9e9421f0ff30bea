// Decides which trials a submission is put through: as few as settle every item.
import type { Venue } from '../../marker/Checklist';
import { MOST_WORK } from '../../marker/limits';
import type { Action, Observation, Settings } from '../../marker/observations';
import { BreakoutEvidence } from './BreakoutEvidence';
import { calmUntil, isAlsoInCalm, isEndingInDeed, unexplained } from './causes';
import { wallFault } from './hindrances';
import { levelShown, worthKeeping } from './few-bricks';
import { returnsAtOnePlace } from './items/paddle-hit';
import { ITEMS } from './items/index';
import { oppositeOf } from './items/rule-on-ending';
import { isSpace } from './launch';
import { LevelFiles } from './LevelFiles';
import { fewBricks } from './levels';
import { breakerSettings, USUAL_SETTINGS } from './settings';
import {
  DEVICES,
  isSound,
  type BreakoutPlan,
  type Device,
  type Goal,
  type Lessons,
  type ListEnd,
  type Observed,
} from './sightings';
import { noteStillPicture } from './still-picture';
import { cannotAim, onlyMirrors, tipStretches, untriedFlanks, untriedHalves } from './stretches';

/** A link from a menu to the game's own page is followed, but not for ever. */
const MOST_MOVES = 3;
/** What any trial may use, even when clearing the bricks has taken the rest. */
const SHORT_WORK = 1_500_000;
/** How often each trial is tried. Past this, other random numbers seldom settle anything. */
const TRIES = {
  ball: 2,
  miss: 3,
  few: 3,
  clear: 8,
  luck: 3,
  emptyPlace: 3,
  byKeys: 2,
  outOfTargets: 3,
  calm: 2,
  returns: 5,
  tips: 3,
};
/** With a fault in the way only luck can settle an item, so each gets fewer tries. */
const LUCKY_TRIES = { 'brick-hit': 4, win: 2 };
/** A level with no more bricks than this is soon cleared as it is. */
const SMALL_LEVEL = 40;
/** With no more bricks than this, a game that removes the wrong one may be right each time by chance. */
const TINY_LEVEL = 8;
/** So many bricks that went away from the ball have shown all that more would. */
const TELLING_ODD_HITS = 6;
/** A calm run goes on for this many seconds past the words that it is to be compared with. */
const CALM_MARGIN = 3;
/** The items that cannot be played unless the game shows the marker's level. */
const LEVEL_ITEMS = ['level-file', 'hit-points', 'next-level', 'multiball'];

type Errand = Pick<BreakoutPlan, 'goals' | 'until' | 'isGiven' | 'paddle' | 'missSide'>;

export class Schedule {
  evidence: BreakoutEvidence;
  private opener: Action[] = [];
  /** The tries so far at the game's own level, and the paddle under the mouse if that takes turns. */
  private clears = 0;
  private mouse: Lessons['paddle'];

  constructor(
    private readonly venue: Venue,
    private readonly wanted: string[],
    private readonly settings: Settings = USUAL_SETTINGS,
    /** The ways of moving a paddle, in the order in which they are tried. */
    private readonly devices: readonly Device[] = DEVICES,
  ) {
    this.evidence = this.newEvidence();
  }

  /** The trials that both Breakout briefs begin with. */
  async playAnyBreakout(): Promise<void> {
    await this.findPaddle();
    await this.findBall();
    await this.findPaddleAfterLaunch();
    if (this.evidence.last('ball')) {
      await this.miss();
      await this.clear();
      await this.measureReturns();
      await this.clearOwnLevel();
      await this.compareEndings();
      this.evidence.forgetFalseBall();
    } else if (this.evidence.drewSomething) {
      await noteStillPicture(this.venue, this.evidence);
      await this.tryGivenLevel();
    }
  }

  async findPaddle(): Promise<void> {
    for (let moves = 0; ; moves++) {
      await this.tryDevices();
      if (!this.gamePage || moves === MOST_MOVES) return;
      this.venue.url = this.gamePage;
      this.evidence = this.newEvidence();
    }
  }

  private async tryDevices(): Promise<void> {
    const { evidence, devices } = this;
    let untried = [...devices];
    while (!this.venue.stop) {
      const hint = evidence.last('moved-by');
      const device = nextDevice(untried, hint);
      if (!device) return;
      untried = untried.filter((other) => other !== device);
      if (hint?.device && hint.after) evidence.opener = [...this.opener, hint.after];
      await this.runOnce('paddle', devices.indexOf(device));
      // Keys that are wrong may stand beside a mouse that is right.
      if (isSound(evidence.paddle?.control) || !evidence.drewSomething || this.gamePage) return;
    }
  }

  /** Where a menu has led. From a page that shows a paddle, a link only leads away from the game. */
  private get gamePage(): string | undefined {
    return this.evidence.paddle ? undefined : this.evidence.last('moved')?.url;
  }

  async findBall(): Promise<void> {
    const { evidence } = this;
    await this.repeat(
      'ball',
      TRIES.ball,
      () => evidence.drewSomething && !evidence.hasPaddleElsewhere && !evidence.last('ball'),
    );
  }

  /**
   * The search for the ball tries keys that the search for the paddle did not, so it may have started
   * the game. And what was taken for the paddle before that may have been part of a menu.
   */
  async findPaddleAfterLaunch(): Promise<void> {
    const { evidence } = this;
    const { launch = [], lostPaddle } = evidence.last('ball') ?? {};
    const needsOnlySpace = launch.every(isSpace);
    if (!lostPaddle && (evidence.paddle?.control || needsOnlySpace)) return;
    this.opener = lostPaddle ? [...(evidence.paddle!.wayIn ?? []), ...launch] : launch;
    this.evidence = this.newEvidence();
    await this.findPaddle();
    if (this.evidence.paddle?.control || lostPaddle) await this.findBall();
    if (!this.evidence.last('ball') && !lostPaddle) [this.evidence, this.opener] = [evidence, []];
  }

  async miss(): Promise<void> {
    const { evidence } = this;
    const isOpen = (): boolean => this.wants('loss', 'lives') && !this.verdictOf('loss');
    // The same trial shows that a paddle stands still.
    const isStillInDoubt = !evidence.paddle?.control && !evidence.last('stood-still');
    // The first trial may have met the ball too late to see how things stood before the miss.
    const isUnseen = (evidence.last('missed')?.ending.by ?? 'change') === 'change';
    const needsFirst = isStillInDoubt || (this.wants('loss') && isUnseen);
    await this.repeat('miss', TRIES.miss, (attempt) => (attempt === 0 && needsFirst) || isOpen());
  }

  /** A game's test for a miss may hold on one side of the paddle only, or at one exact height. */
  async missAgain(): Promise<void> {
    const { evidence } = this;
    const isProved = this.wants('loss') && this.verdictOf('loss') === 'pass';
    if (!isProved || !isSound(evidence.paddle?.control) || this.venue.stop) return;
    const first = evidence.upTo(evidence.last('missed')!).last('contact');
    const missSide = (first?.offset ?? 0) > 0 ? -1 : 1;
    const seen = this.newEvidence(await this.run('miss', 0, SHORT_WORK, { missSide }));
    const floors = [
      ...seen.all('contact').filter(({ outcome }) => outcome === 'floor'),
      ...seen.all('leapt').filter(({ isWide }) => isWide),
    ];
    evidence.observations.push({
      type: 'missed-again',
      ending: seen.last('missed')?.ending,
      floors: seen.last('floor-costs') ? 0 : floors.length,
      fellElsewhere: (seen.last('contact')?.offset ?? 0) * missSide < 0,
    });
  }

  /** A few bricks are cleared much sooner than a whole level, so the marker's level comes first. */
  async clear(): Promise<void> {
    await this.tryGivenLevel();
    await this.clearOwnLevel();
  }

  /** Goes on from the last try, since what a later trial sees may put `brick-hit` in doubt again. */
  async clearOwnLevel(): Promise<void> {
    while (this.clears < TRIES.clear && !this.venue.stop && this.isWorthClearing(this.clears)) {
      const attempt = this.clears++;
      if (attempt === TRIES.byKeys && !this.isHindered) this.mouse = await this.findMouse();
      const isMousesTurn = this.mouse && (attempt - TRIES.byKeys) % 2 === 0;
      await this.runOnce('clear', attempt, isMousesTurn ? { paddle: this.mouse } : {});
    }
  }

  /** Keys may be too slow for a ball that the mouse can reach, in a game that heeds both. */
  private async findMouse(): Promise<Lessons['paddle']> {
    const attempt = this.devices.indexOf('mouse');
    if (attempt < 0 || this.evidence.paddle?.control?.device !== 'arrows') return undefined;
    const seen = await this.run('paddle', attempt, SHORT_WORK, { goals: [] });
    const { paddle } = this.newEvidence(seen);
    return paddle?.control && !paddle.control.doubtful ? paddle : undefined;
  }

  async measureReturns(): Promise<void> {
    const { evidence } = this;
    await this.repeat('returns', evidence.paddle?.control ? TRIES.returns : 0, (attempt) => {
      if (this.fails('paddle-hit')) return false;
      if (this.isOpen('paddle-hit') || this.isOpen('velocity')) return true;
      if (this.wants('speed') && !this.verdictOf('speed')) return true;
      const isPartTried =
        returnsAtOnePlace(evidence) || untriedHalves(evidence.contacts).length > 0;
      if (this.wants('paddle-hit') && attempt < TRIES.tips && isPartTried) return true;
      const flanks = untriedFlanks(evidence.contacts, evidence.fieldWidth);
      if (this.wants('paddle-hit') && attempt === 0 && flanks.length > 0) return true;
      const untried = [...tipStretches(evidence.contacts), ...lessonsFrom(evidence).untriedSides];
      return (
        attempt < TRIES.tips &&
        untried.length > 0 &&
        this.wants('velocity') &&
        !this.fails('velocity')
      );
    });
  }

  /** An answer that is only words, or that is late, may have come anyway. A calm run shows that. */
  async compareEndings(): Promise<void> {
    const { evidence } = this;
    const lastInDoubt = (): number => {
      const times = (['missed', 'cleared'] as const).flatMap((event) => {
        const ending = evidence.last(event)?.ending;
        const calms = evidence.all('calm');
        if (!ending || isAlsoInCalm(ending, calms)) return [];
        const { lines = [], otherwise = ending } = ending.said ?? {};
        const isPlain = isEndingInDeed(otherwise) && !oppositeOf(evidence, event);
        const inDoubt = isPlain ? [] : unexplained(lines, calms);
        return [...inDoubt.map(({ at }) => at), ending.came?.isLate ? ending.came.to : 0];
      });
      return Math.max(0, ...times);
    };
    for (let attempt = 0; attempt < TRIES.calm && !this.venue.stop; attempt++) {
      if (lastInDoubt() <= calmUntil(evidence.all('calm'))) return;
      const seen = await this.run('calm', attempt, SHORT_WORK, {
        until: lastInDoubt() + CALM_MARGIN,
      });
      evidence.observations.push(...this.newEvidence(seen).all('calm'));
    }
  }

  /** Finds the port's level files, and plays the marker's few bricks in their place. */
  async tryGivenLevel(): Promise<void> {
    const { venue, evidence, settings } = this;
    const files = await LevelFiles.of(venue);
    const source: Observed<'level-source'> = { type: 'level-source', ...files.source };
    evidence.observations.push(source);
    // A brick that lies off the field may keep a level from ever being won.
    const { fieldWidth } = breakerSettings(settings);
    const own = files.firstBricks;
    const mayBeUnwinnable = own.length <= SMALL_LEVEL && own.some(({ x }) => x >= fieldWidth);
    const clears =
      this.wants('win') && evidence.hasBegun && evidence.most('plain') > 0 && !mayBeUnwinnable;
    const level = fewBricks(settings);
    const standIns = (clears || this.wants(...LEVEL_ITEMS)) && files.write(level);
    if (!standIns) return;

    await venue.replaceFiles(standIns);
    for (let attempt = 0; attempt < TRIES.few && !venue.stop; attempt++) {
      const goals = clears && !this.isHindered ? this.goalsOf('clear', attempt) : [];
      if (goals.length === 0 && (attempt > 0 || !this.wants(...LEVEL_ITEMS))) break;
      const onFew = this.newEvidence(
        await this.run('clear', attempt, SHORT_WORK, { goals, isGiven: true }),
      );
      source.shows ??= levelShown(level, onFew, evidence);
      const cutTo = source.shows === 'given' ? level.bricks.length : undefined;
      evidence.observations.push(...worthKeeping(onFew, cutTo));
      // The first try risks its ball on the paddle's tips, perhaps before any brick has gone.
      const lostAtTip = attempt === 0 && onFew.last('contact')?.outcome === 'passed';
      if (
        (onFew.last('cleared') && !this.wasWonByLuck) ||
        (onFew.total('destroyed') === 0 && !lostAtTip)
      )
        break;
    }
    await venue.replaceFiles(new Map());

    if (!evidence.last('cleared')) return;
    await this.compareEndings();
    // Its words have proved to come by themselves, so the game's own level must settle it.
    if (this.verdictOf('win') !== 'pass' && !oppositeOf(evidence, 'cleared')) {
      for (const cleared of evidence.all('cleared'))
        evidence.observations.splice(evidence.observations.indexOf(cleared), 1);
    }
  }

  /** What a trial plays on for. */
  private goalsOf(trial: BreakoutPlan['trial'], attempt: number): Goal[] {
    const measures = this.wants('paddle-hit', 'velocity', 'speed') && !this.fails('velocity');
    const goals: Record<Goal, boolean> = {
      miss: this.wants('loss', 'lives', 'paddle-hit'),
      returns:
        trial === 'returns' ||
        (trial === 'clear' && attempt === 0 && measures && !this.verdictOf('velocity')),
      hits: trial === 'clear',
      win: trial === 'clear' && this.wantsWin,
    };
    return (Object.keys(goals) as Goal[]).filter((goal) => goals[goal]);
  }

  private isWorthClearing(attempt: number): boolean {
    const { evidence } = this;
    const wantsHits =
      this.wants('brick-hit') ||
      (attempt === 0 && (this.wants('velocity') || this.isOpen('bricks')));
    // A few bricks may be gone before the ball has both rebounded from one and crossed its place.
    const hasSeenBoth = evidence.total('ghostCrossings') > 0 && evidence.total('rebounded') > 0;
    const cleared = evidence.last('cleared');
    const isThin = cleared?.cutTo
      ? attempt === 0 && !hasSeenBoth
      : attempt === 1 && evidence.total('destroyed') <= TINY_LEVEL;
    const mayStaySolid =
      attempt < TRIES.emptyPlace &&
      evidence.total('ghostCrossings') === 0 &&
      !this.fails('brick-hit');
    // A ball that leaves by a wall makes each game short, so that more of them are needed.
    const luckyTries = wallFault(evidence) ? TRIES.clear : LUCKY_TRIES['brick-hit'];
    const isInDoubt = attempt < luckyTries && (this.isOpen('brick-hit') || this.hasOddHits);
    const hasSeenHits =
      !wantsHits || (this.verdictOf('brick-hit') && !isThin && !mayStaySolid && !isInDoubt);
    if (hasSeenHits && !this.wantsWin) return false;
    if (attempt === 0) return true;
    const hasBricks = evidence.most('candidates') + evidence.most('plain') > 0;
    // A game with no chance in it, and no way to aim, would only go the same way again.
    const [before, last] = evidence.all('done').slice(-2);
    const isRepeat = attempt > 2 && before?.work === last?.work;
    const isStuck = evidence.all('out-of-targets').length >= TRIES.outOfTargets;
    if (isStuck || this.workLeft <= 0 || !hasBricks || isRepeat) return false;
    if (!this.isHindered) return true;
    const mayWin = this.wantsWin && evidence.answers && !this.fails('brick-hit');
    return isInDoubt || (attempt < LUCKY_TRIES.win && mayWin);
  }

  private get wantsWin(): boolean {
    return this.wants('win') && (!this.verdictOf('win') || this.wasWonByLuck);
  }

  /** Whether the brick that went last is among those that a faulty game might be watching alone. */
  private get wasWonByLuck(): boolean {
    const { evidence } = this;
    const { lastEnds = [] } = evidence.last('cleared') ?? {};
    // A mirror paddle cannot aim, and would most likely leave the same row to the last again.
    const canBreakFirst = (end: ListEnd): boolean =>
      end.endsWith('brick') || !onlyMirrors(evidence.contacts);
    const isUntried = lastEnds
      .filter(canBreakFirst)
      .some((end) => evidence.untriedEnds.includes(end));
    const hasTriesLeft = evidence.all('cleared').filter(({ cutTo }) => !cutTo).length < TRIES.luck;
    return isUntried && hasTriesLeft && !this.fails('win');
  }

  /** Whether bricks have gone away from the ball often enough to be worth another look, and too seldom to prove a fault. */
  private get hasOddHits(): boolean {
    const { evidence } = this;
    const odd =
      evidence.total('unprompted') + evidence.total('misplaced') + evidence.total('takenAlong');
    const isFew =
      odd > 0 &&
      odd < TELLING_ODD_HITS &&
      (odd + evidence.total('ignored')) * TINY_LEVEL >= evidence.total('destroyed');
    return isFew && this.wants('brick-hit') && !this.fails('brick-hit');
  }

  /** Whether a fault keeps the marker from aiming at bricks, or from breaking them. */
  private get isHindered(): boolean {
    const control = this.evidence.paddle?.control;
    const cannotSteer = !control || control.doubtful || this.fails('paddle');
    const cannotPlay =
      this.fails('paddle-hit') || this.fails('brick-hit') || !!wallFault(this.evidence);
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

  private wants(...ids: string[]): boolean {
    return ids.some((id) => this.wanted.includes(id));
  }

  private isOpen(id: string): boolean {
    return this.wants(id) && (this.verdictOf(id) ?? 'unsure') === 'unsure';
  }

  private newEvidence(observations?: Observation[]): BreakoutEvidence {
    const { opener, settings } = this;
    return Object.assign(new BreakoutEvidence(observations), { opener, settings });
  }

  /** Runs a kind of trial while it is `needed`, up to some number of times. */
  private async repeat(
    trial: BreakoutPlan['trial'],
    times: number,
    needed: (attempt: number) => unknown,
  ): Promise<void> {
    for (let attempt = 0; attempt < times && !this.venue.stop && needed(attempt); attempt++) {
      await this.runOnce(trial, attempt);
    }
  }

  private async runOnce(
    trial: BreakoutPlan['trial'],
    attempt: number,
    errand: Errand = {},
  ): Promise<void> {
    const work = trial === 'clear' ? Math.max(SHORT_WORK, this.workLeft) : SHORT_WORK;
    const goals = this.goalsOf(trial, attempt);
    const seen = this.newEvidence(await this.run(trial, attempt, work, { goals, ...errand }));
    const early = seen.last('bricks-so-far');
    if (early && !seen.last('bricks')) seen.observations.push({ type: 'bricks', ...early.tally });
    this.evidence.observations.push(
      ...seen.observations.filter(({ type }) => type !== 'bricks-so-far'),
    );
  }

  private run(
    trial: BreakoutPlan['trial'],
    attempt: number,
    work: number,
    errand: Errand,
  ): Promise<Observation[]> {
    // The first tries share a seed, so that they all meet the same game.
    const seed = trial === 'paddle' || trial === 'calm' ? 0 : attempt;
    return this.venue.run({
      ...lessonsFrom(this.evidence),
      ...{ ...errand, wanted: this.wanted, device: this.devices[attempt] },
      trial,
      attempt,
      seed,
      work,
    });
  }
}

/** A hint may be only a score that shifted, so the other devices follow the one that it names. */
function nextDevice(untried: Device[], hint?: Observed<'moved-by'>): Device | undefined {
  const hinted = untried.find((device) => device === hint?.device);
  // A drag is tried last, and so is hinted at only when the paddle has ignored all the others.
  const isLastWord = hint && (!hint.device || hint.device === 'drag');
  return isLastWord ? hinted : (hinted ?? untried[0]);
}

/** What the loads so far have shown of how to play the game. */
export function lessonsFrom(evidence: BreakoutEvidence): Lessons {
  const { opener, paddle, contacts } = evidence;
  return {
    opener,
    paddle,
    ball: evidence.last('ball'),
    contacts,
    endsEarly: !!(evidence.last('won-early') ?? evidence.last('ended-early')),
    endedOnTwo: !!evidence.last('ended-on-two'),
    untriedEnds: evidence.untriedEnds,
    placesClear: evidence.total('ghostCrossings') > 0,
    bricksFade: evidence.total('faded') > 0,
    lacksWall: !!wallFault(evidence),
    untriedSides: (['left', 'right'] as const).filter((side) => {
      const { turns, retraced } = evidence.wall(side);
      return turns === retraced;
    }),
  };
}

export async function runTrials(
  venue: Venue,
  wanted: string[],
  settings: Settings,
): Promise<BreakoutEvidence> {
  const trials = new Schedule(venue, wanted, settings);
  await trials.playAnyBreakout();
  await trials.missAgain();
  return trials.evidence;
}
