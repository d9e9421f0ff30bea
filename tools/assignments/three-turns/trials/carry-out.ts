import { FIELD_HEIGHT, type Shape } from '../../../marker/observations';
import { carryOut as carryOutBreakers } from '../../breaker/trials/carry-out';
import { countLives } from '../../breaker/trials/lives';
import { rally } from '../../breaker/trials/rally';
import { openGame } from '../../breaker/trials/script';
import type { TurnsDriver } from '../sightings';
import { tryWalls } from './walls';

/** Misses beyond the set number tell a game with too many turns from one that never ends. */
const EXTRA_MISSES = 3;
/** A message is wider than this, and lies clear of the top and the bottom by this share of the field. */
const BANNER = { narrowest: 15, margin: 0.1 };

/** Gives a function that reports whether a picture or a symbol shows that does not show now. */
function watchForBanner(driver: TurnsDriver, after: 'win' | 'loss'): () => void {
  const known = new Set(driver.shapes.map(({ paint }) => paint));
  const scenery = new Set(driver.page.scenery());
  const isBanner = ({ kind, paint, w, y }: Shape): boolean =>
    ['image', 'glyph', 'figure'].includes(kind) &&
    !known.has(paint) &&
    !driver.plan.ball?.paints.includes(paint) &&
    w > BANNER.narrowest &&
    Math.abs(y / FIELD_HEIGHT - 0.5) < 0.5 - BANNER.margin;
  return () => {
    const isNewScene = driver.page.scenery().some((name) => !scenery.has(name));
    if (isNewScene || driver.shapes.some(isBanner)) driver.report({ type: 'banner', after });
  };
}

async function loseEveryTurn(driver: TurnsDriver): Promise<void> {
  const game = await openGame(driver);
  if (!(await game.serve(driver.plan.attempt > 0 ? game.anyPlace() : undefined))) return;
  const reportBanner = watchForBanner(driver, 'loss');
  const lives = await countLives(game, Number(driver.settings.turns) + EXTRA_MISSES);
  if (!lives) return;
  driver.report({ type: 'turns', ...lives });
  reportBanner();
  await game.picture('turns', 'loss');
}

async function clear(driver: TurnsDriver): Promise<void> {
  const game = await openGame(driver);
  const reportBanner = watchForBanner(driver, 'win');
  await rally(driver, game);
  reportBanner();
}

/** Carries out the trial that a driver's plan names. */
export function carryOut(driver: TurnsDriver): Promise<void> {
  const { own, trial } = driver.plan;
  if (own) return own === 'turns' ? loseEveryTurn(driver) : tryWalls(driver);
  return trial === 'clear' ? clear(driver) : carryOutBreakers(driver);
}
