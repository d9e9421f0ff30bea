// The second trial: finds out what launches the ball, and what the ball looks like.
import type { Action, Shape } from '../../../marker/observations';
import { distance, spot } from '../../../marker/driver/geometry';
import {
  CLICK,
  isUninvitedClick,
  likelyActions,
  mayBeMenu,
  PRODS,
  SECONDS_PER_ACTION,
  SECONDS_PER_KEY,
  SPACE,
  UNLIKELY_ACTIONS,
} from '../../../marker/driver/actions';
import { INVITING } from '../../../marker/driver/instructions';
import { POINTER_HEIGHT } from '../steering/Steering';
import { BallSearch, couldBeBall } from '../tracking/BallSearch';
import type { Track } from '../tracking/Track';
import { paddleOf, reportScene } from './scene';
import { declaresWin } from '../words';
import type { Observed, BreakoutDriver } from '../sightings';

/** More than any screen offers of likely things to try. */
const MOST_ACTIONS = 12;
/** Space comes up again this often: once for a title screen, say, and once for the ball. */
const SPACE_EVERY = 3;
const SECONDS_TO_RISE = 0.2;
/** Few enough that the ball is unlikely to hit anything while it is timed. */
const TIMED_FRAMES = 6;
/** A ball has kept its pace if that is the same to within this share. It is timed up to this often. */
const [SAME_PACE, TIMINGS] = [0.2, 4];
/** A still picture may have this many counts of shapes, as when a prompt blinks. */
const STILL_COUNTS = 2;
/** A menu or a last screen has up to this many shapes of its own, such as buttons. */
const PASSING_SHAPES = 5;

class BallTrial {
  ball?: Track;
  /** What has been done so far. */
  readonly launch: Action[] = [];
  ballDrawn = false;
  /** Whether anything has gone up or down. Whatever its shape, it may be the ball. */
  hasFlier = false;
  isStill = true;
  private readonly search: BallSearch;
  private readonly counts = new Set<number>();
  private readonly isSecondTry: boolean;

  constructor(private readonly driver: BreakoutDriver) {
    this.isSecondTry = driver.plan.trial === 'ball' && driver.plan.attempt > 0;
    // The load that found the paddle has already looked for a ball of the usual shape.
    const oblongs = driver.plan.trial === 'ball' && !!driver.plan.paddle?.control;
    this.search = new BallSearch({ crowds: this.isSecondTry, oblongs });
  }

  get stirred(): boolean {
    return this.counts.size > STILL_COUNTS;
  }

  async tryLikelyActions(): Promise<void> {
    const { driver, launch } = this;
    while (!(await this.watch(SECONDS_PER_ACTION)) && launch.length <= MOST_ACTIONS) {
      const action = this.nextAction();
      if (!action) return;
      launch.push(action);
      await driver.perform(action, this.frame);
    }
  }

  /** What flies may be an ornament, if something like a ball still waits on the paddle. */
  async tryWaitingBall(): Promise<void> {
    const { driver, search } = this;
    const paddle = paddleOf(driver);
    const waiting = paddle ? search.waitingOn(paddle, this.ball!) : [];
    const served = (): Track | undefined => waiting.find(({ flies, vy }) => flies && vy < 0);
    for (const action of waiting.length > 0 ? PRODS : []) {
      await driver.perform(action, this.frame);
      const end = driver.seconds + SECONDS_TO_RISE;
      while (driver.seconds < end && !served()) await this.frame();
      if (!served()) continue;
      this.ball = served();
      return void this.launch.push(action);
    }
  }

  async tryOtherKeys(): Promise<void> {
    for (const action of UNLIKELY_ACTIONS) {
      await this.driver.perform(action, this.frame);
      if (await this.watch(SECONDS_PER_KEY)) return void this.launch.push(action);
    }
  }

  /** How much faster the ball flies on a display that refreshes twice as often. Nothing, if it changed its pace meanwhile. */
  async refreshRatio(ball: Track): Promise<number | undefined> {
    const { driver } = this;
    const pace = async (): Promise<number> => {
      let travelled = 0;
      const start = driver.seconds;
      for (let count = 0; count < TIMED_FRAMES; count++) {
        const from = ball.shape;
        await this.frame();
        travelled += distance(from, ball.shape);
      }
      return travelled / (driver.seconds - start);
    };
    const usual = await pace();
    driver.page.speedUpDisplay(2);
    await this.frame();
    const quick = await pace();
    driver.page.speedUpDisplay(1 / 2);
    // Advice can do without the check, which would leave the ball unattended for longer.
    if (!driver.plan.wanted?.includes('speed')) return quick / usual;
    await this.frame();
    return Math.abs((await pace()) / usual - 1) < SAME_PACE ? quick / usual : undefined;
  }

  private nextAction(): Action | undefined {
    const { driver, launch } = this;
    const untried = likelyActions(driver).filter(
      (action) => !launch.some((done) => JSON.stringify(done) === JSON.stringify(action)),
    );
    // One click may close a dialog, and the next launch the ball.
    if (this.isSecondTry && launch.length < 2) return CLICK;
    // Space may pause the game, and a link may lead out of it, so the second try leaves them out.
    const mayLeadOut = (action: Action): boolean =>
      !!driver.plan.paddle?.control && isUninvitedClick(action);
    if (this.isSecondTry) return untried.find((action) => action !== SPACE && !mayLeadOut(action));
    return launch.length % SPACE_EVERY === 1 ? SPACE : untried[0];
  }

  /** Watches for some seconds, and longer while something moves. Says whether a ball flies. */
  private async watch(seconds: number): Promise<boolean> {
    const end = this.driver.seconds + seconds;
    const patience = (): number => (this.search.isStirring ? seconds : 0);
    while (!this.ball && this.driver.seconds < end + patience()) await this.frame();
    return !!this.ball;
  }

  private readonly frame = async (): Promise<void> => {
    const { field, plan } = this.driver;
    const before = field.shapes;
    await this.driver.frame();
    this.isStill &&= before.map(spot).join() === field.shapes.map(spot).join();
    const found = this.search.update(field.shapes, plan.paddle?.shape);
    this.ball ??= found;
    const hasFlown = ({ y, w, paint }: Shape, index: number): boolean =>
      y !== before[index]?.y && w === before[index]?.w && paint === before[index].paint;
    this.ballDrawn ||= field.shapes.some((shape) => couldBeBall(shape));
    this.hasFlier ||= before.length === field.shapes.length && field.shapes.some(hasFlown);
    this.counts.add(field.shapes.length);
  };
}

/** Says whether it found the ball. */
export async function findBall(driver: BreakoutDriver): Promise<boolean> {
  const { field, plan } = driver;
  const trial = new BallTrial(driver);
  // A paddle that follows the mouse up and down too would otherwise be missing from its place.
  if (!plan.paddle) driver.point({ x: field.width / 2, y: POINTER_HEIGHT });
  try {
    await trial.tryLikelyActions();
    if (trial.ball) await trial.tryWaitingBall();
    else if (plan.paddle) await trial.tryOtherKeys();
  } finally {
    const triedSpace = trial.launch.includes(SPACE);
    const { stirred, isStill } = trial;
    if (!trial.ball) driver.report({ type: 'no-launch', triedSpace, stirred, isStill });
  }
  const { ball } = trial;
  const launch = [...plan.opener, ...trial.launch];
  const answers = !!plan.paddle?.control && !plan.paddle.control.doubtful;
  if (!ball) {
    // A game that has words on its field may be waiting for something that they ask for.
    const isWaiting = field.captions.some(({ words }) => !/\d/.test(words));
    const suspects: Observed<'gap'>['part'][] = [];
    // With no ball in flight, other signs must show that this is the field and not a title screen.
    const isField = answers
      ? !isWaiting || trial.ballDrawn || driver.words.some((line) => /space/i.test(line))
      : trial.ballDrawn &&
        (driver.words.some(declaresWin) ||
          !(isWaiting || driver.words.some((line) => INVITING.test(line))));
    // A ball of an odd shape may only be waiting for Space.
    const isEmpty =
      !trial.ballDrawn && !trial.hasFlier && !trial.stirred && trial.launch.includes(SPACE);
    // The game may have been lost meanwhile, and its last screen says nothing of the field.
    const hasLostShapes = driver.mostShapes - field.shapes.length > PASSING_SHAPES;
    const isWiped = hasLostShapes && field.shapes.length <= PASSING_SHAPES;
    if (isField && !hasLostShapes) suspects.push('bricks');
    if (answers && !isWaiting && isEmpty) suspects.push('ball');
    if (isWiped) return false;
    if (plan.paddle) await reportScene(driver, undefined, suspects);
    // An unfinished game may have only its bricks behind its menu.
    else if (!mayBeMenu(field)) await reportScene(driver);
    return false;
  }
  const { shape, paints } = ball;
  plan.ball = {
    type: 'ball',
    shape,
    paints: [...paints],
    launch,
    lostPaddle: !!plan.paddle && !paddleOf(driver)!.isDrawn,
  };
  driver.report(plan.ball);
  await reportScene(driver, ball, answers ? ['bricks'] : ['bricks', 'paddle']);
  let ratio: number | undefined;
  for (let left = TIMINGS; left > 0; left--) ratio ??= await trial.refreshRatio(ball);
  if (ratio !== undefined) driver.report({ type: 'refresh', ratio });
  return true;
}
