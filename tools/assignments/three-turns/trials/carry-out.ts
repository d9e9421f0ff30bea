import { FIELD_HEIGHT, type Shape } from '../../../marker/observations';
import { hasWord, pattern } from '../../../marker/driver/Words';
import type { TrackedGame } from '../../breaker/steering/TrackedGame';
import { carryOut as carryOutBreakers } from '../../breaker/trials/carry-out';
import { countLives, playsOn } from '../../breaker/trials/lives';
import { rally } from '../../breaker/trials/rally';
import { openGame } from '../../breaker/trials/script';
import type { TurnsDriver } from '../sightings';
import { tryWalls } from './walls';

/** Misses beyond the set number tell a game with too many turns from one that never ends. */
const EXTRA_MISSES = 3;
/** A message is wider than this, and lies clear of the top and the bottom by this share of the field. */
const BANNER = { narrowest: 15, margin: 0.1 };
/** A banner is looked for once in so many frames. */
const LOOK_FRAMES = 15;

/**
 * Reports a picture or a symbol that does not show now, if it shows while no ball flies. The marker's
 * own serve may take it away. Gives a function that looks once more.
 */
function watchForBanner(driver: TurnsDriver, game: TrackedGame, after: 'win' | 'loss'): () => void {
  const contacts = game.contacts.length;
  const known = new Set(driver.shapes.map(({ paint }) => paint));
  const scenery = new Set(driver.page.scenery());
  const lines = new Set(driver.words.map(pattern));
  // Such as a smiley, or one of some letters that are drawn one by one.
  const isSign = (line: string): boolean => !hasWord(line) && !lines.has(pattern(line));
  const isBanner = ({ kind, paint, w, y }: Shape): boolean =>
    ['image', 'glyph', 'figure'].includes(kind) &&
    !known.has(paint) &&
    !driver.plan.ball?.paints.includes(paint) &&
    w > BANNER.narrowest &&
    Math.abs(y / FIELD_HEIGHT - 0.5) < 0.5 - BANNER.margin;
  let isSeen = false;
  const look = (): void => {
    if (isSeen) return;
    const isNewScene = driver.page.scenery().some((name) => !scenery.has(name));
    isSeen = isNewScene || driver.shapes.some(isBanner) || driver.words.some(isSign);
    if (isSeen) driver.report({ type: 'banner', after });
  };
  const follow = driver.onFrame!;
  driver.onFrame = () => {
    follow();
    const isHalted = game.contacts.length > contacts && game.balls.flying.length === 0;
    if (isHalted && driver.frames % LOOK_FRAMES === 0) look();
  };
  return look;
}

async function loseEveryTurn(driver: TurnsDriver): Promise<void> {
  const game = await openGame(driver);
  if (!(await game.serve(driver.plan.attempt > 0 ? game.anyPlace() : undefined))) return;
  const reportBanner = watchForBanner(driver, game, 'loss');
  const set = Number(driver.settings.turns);
  // The last ball is returned once, which must not bring back the turns that have gone.
  const returnedBall = set > 1 && driver.plan.attempt === 0 ? set : undefined;
  const lives = await countLives(game, set + Math.max(set, EXTRA_MISSES), returnedBall);
  if (!lives) return;
  driver.report({ type: 'turns', ...lives });
  reportBanner();
  await game.picture('turns', 'loss');
  if (await playsOn(game, lives)) driver.report({ type: 'turns', ...lives, playsOn: true });
}

async function clear(driver: TurnsDriver): Promise<void> {
  const game = await openGame(driver);
  const reportBanner = watchForBanner(driver, game, 'win');
  await rally(driver, game);
  reportBanner();
}

/** Carries out the trial that a driver's plan names. */
export function carryOut(driver: TurnsDriver): Promise<void> {
  const { own, trial } = driver.plan;
  if (own) return own === 'turns' ? loseEveryTurn(driver) : tryWalls(driver);
  return trial === 'clear' ? clear(driver) : carryOutBreakers(driver);
}
