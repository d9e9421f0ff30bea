// What a player would try in order to get past a screen or set play going.
import { type Action, type Shape } from '../observations';
import type { Frame } from './GamePage';
import type { Driver } from './Driver';
import { INVITING, namedKeys, OFF_PUTTING } from './instructions';

/** A screen with more buttons than this is a list of levels, and the first will do. */
const MOST_CLICKS = 4;
/** A screen with no more shapes than this may be a menu, whose buttons are at least this wide. */
const MENU = { mostShapes: 8, narrowest: 30 };
/** Long enough to sit out a countdown. */
export const SECONDS_PER_ACTION = 4;
/** Long enough for the slowest thing that a key sets off to show that it is on its way. */
export const SECONDS_PER_KEY = 0.4;

export const SPACE: Action = { key: ' ' };
export const CLICK: Action = { click: '' };
/** What a game that is in play may still wait for. Space comes twice, which undoes a pause. */
export const PRODS = [SPACE, SPACE, CLICK];
/** The rest of the keyboard, with the keys that usually pause, restart or quit at the end. */
export const UNLIKELY_ACTIONS = [
  // Some games set off as soon as the player moves.
  'ArrowRight',
  ...'swbgflxzecvkjiotuyhad1230',
  'ArrowDown',
  'Shift',
  'Control',
  ...'nmqrp',
].map((key): Action => ({ key }));

/** Everything worth trying on the screen now showing, the likeliest first. */
export function likelyActions({
  page,
  field,
  words,
}: Pick<Driver, 'page' | 'field' | 'words'>): Action[] {
  const labels = [...page.buttons(), ...field.captions.map(({ words }) => words)];
  const harmless = [...new Set(labels)].filter((label) => !OFF_PUTTING.test(label));
  const clicks = (some: string[]): Action[] =>
    some.slice(0, MOST_CLICKS).map((click) => ({ click }));
  return [
    SPACE,
    { key: 'Enter' },
    ...clicks(harmless.filter((label) => INVITING.test(label))),
    CLICK,
    ...namedKeys(words).map((key) => ({ key })),
    ...wordlessButtons(field).map(({ x, y }) => ({ click: { x, y } })),
    { key: 'ArrowUp' },
    ...clicks(harmless.filter((label) => !INVITING.test(label) && !/\d/.test(label))),
  ];
}

/** A click on words that say nothing of playing, such as "Home". */
export function isUninvitedClick(action: Action): boolean {
  const label = 'click' in action && typeof action.click === 'string' ? action.click : '';
  return label !== '' && !INVITING.test(label);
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
