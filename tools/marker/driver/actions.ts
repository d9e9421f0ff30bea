// What a player would try in order to start a game or launch a ball.
import { FIELD_HEIGHT, type Action, type Shape } from '../observations';
import type { Point } from './geometry';
import type { Frame } from './GamePage';
import type { Driver } from './Driver';
import { INVITING, namedKeys, OFF_PUTTING } from './instructions';

/** Long enough for a game that only asks once a frame whether a key is down. */
const PRESS_FRAMES = 3;
/** A screen with more buttons than this is a list of levels, and the first will do. */
const MOST_CLICKS = 4;
/** A screen with no more shapes than this may be a menu, whose buttons are at least this wide. */
const MENU = { mostShapes: 8, narrowest: 30 };
/** Long enough to sit out a countdown. */
export const SECONDS_PER_ACTION = 4;

export const SPACE: Action = { key: ' ' };

/** Everything worth trying on the screen now showing, the likeliest first. */
export function likelyActions({ page, field, words }: Driver): Action[] {
  const labels = [...page.buttons(), ...field.captions.map(({ words }) => words)];
  const harmless = [...new Set(labels)].filter((label) => !OFF_PUTTING.test(label));
  const clicks = (some: string[]): Action[] =>
    some.slice(0, MOST_CLICKS).map((click) => ({ click }));
  return [
    SPACE,
    { key: 'Enter' },
    ...clicks(harmless.filter((label) => INVITING.test(label))),
    { click: '' },
    ...namedKeys(words.lines).map((key) => ({ key })),
    ...wordlessButtons(field).map(({ x, y }) => ({ click: { x, y } })),
    { key: 'ArrowUp' },
    ...clicks(harmless.filter((label) => !INVITING.test(label) && !/\d/.test(label))),
  ];
}

export const mayBeMenu = ({ shapes }: Frame): boolean => shapes.length <= MENU.mostShapes;

/** A button may be a picture, whose words cannot be read. The one that starts the game is seldom low. */
function wordlessButtons(field: Frame): Shape[] {
  if (!mayBeMenu(field)) return [];
  return field.shapes
    .filter(({ kind, w }) => kind === 'image' && w >= MENU.narrowest)
    .sort((a, b) => a.y - b.y)
    .slice(0, MOST_CLICKS);
}

/** `frame` moves the game on, so that whoever is watching it misses nothing meanwhile. */
export async function perform(
  driver: Driver,
  action: Action,
  frame = (): Promise<unknown> => driver.frame(),
): Promise<void> {
  const { hands } = driver;
  const hold = async (): Promise<void> => {
    for (let count = 0; count < PRESS_FRAMES; count++) await frame();
  };
  if ('key' in action) {
    hands.press(action.key);
    await hold();
    hands.release(action.key);
  } else {
    hands.aim(typeof action.click === 'string' ? placeOf(driver, action.click) : action.click);
    await frame();
    hands.pressButton();
    await hold();
    hands.releaseButton();
  }
  if (driver.inMenus) await driver.page.settle();
}

function placeOf({ page, field }: Driver, label: string): Point | string {
  if (label && page.buttons().includes(label)) return label;
  const caption = field.captions.find(({ words }) => words === label);
  return caption ?? { x: field.width / 2, y: FIELD_HEIGHT / 2 };
}
