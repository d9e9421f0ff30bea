// What a player would try in order to start a game or launch a ball.
import { FIELD_HEIGHT, type Action } from '../../observations';
import type { Point } from '../geometry';
import { findAll, isShown, type SeenField } from '../watch/SeenField';
import type { Words } from '../watch/Words';
import type { Hands } from './Hands';

/** The page, as far as acting on it goes. */
interface Playable {
  readonly stage: SeenField;
  readonly words: Words;
  readonly hands: Hands;
  readonly inMenus: boolean;
  frame(): Promise<unknown>;
  settle(): Promise<void>;
}

const INVITING =
  /\b(start|play|begin|launch|serve|go|new game|continue|ok|easy|normal|classic|level 1|1 player|single)|^1$|▶|开始/i;
const OFF_PUTTING =
  /how to|pause|stop|quit|exit|reset|restart|mute|sound|music|help|option|setting/i;
const BUTTONS = 'button, a[href], [role=button], [onclick], input[type=button], input[type=submit]';
/** Long enough for a game that only asks once a frame whether a key is down. */
const PRESS_FRAMES = 3;
const MOST_CLICKS = 4;

export const SPACE: Action = { key: ' ' };

const labelOf = (element: HTMLElement): string =>
  (
    element.innerText ||
    element.getAttribute('value') ||
    element.ariaLabel ||
    element.title ||
    element.id ||
    '?'
  )
    .trim()
    .slice(0, 60);

const pointsAt = (element: Element): boolean => getComputedStyle(element).cursor === 'pointer';

/** Buttons, and other elements that invite a click by their words or their cursor. */
export function clickables(): HTMLElement[] {
  const worded = findAll('body :is(div, span, p, li, h1, h2, h3, img)').filter(
    (element) =>
      (element.children.length === 0 && INVITING.test(labelOf(element))) ||
      (pointsAt(element) && !pointsAt(element.parentElement!)),
  );
  return [...findAll(BUTTONS), ...worded].filter(
    (element) => isShown(element) && !element.matches('a[href^="http"], a[href^="mailto"]'),
  );
}

/** The keys that the game's own words name, as in "Press S to start". */
function namedKeys(lines: string[]): Action[] {
  const named =
    /\b(?:press|hit|push|type)\s+(?:the\s+)?["'‘“[(<]?([a-z0-9])\b(?!\s+key\b(?<=\ba key))/i;
  return lines
    .filter((line) => !OFF_PUTTING.test(line) || /\bstart|\bplay|launch/i.test(line))
    .flatMap((line) => named.exec(line)?.[1]?.toLowerCase() ?? [])
    .map((key) => ({ key }));
}

/** Everything worth trying on the screen now showing, the likeliest first. */
export function likelyActions({ stage, words }: Playable): Action[] {
  const labels = [...clickables().map(labelOf), ...stage.captions.map(({ words }) => words)];
  const harmless = [...new Set(labels)].filter((label) => !OFF_PUTTING.test(label));
  const clicks = (some: string[]): Action[] =>
    some.slice(0, MOST_CLICKS).map((click) => ({ click }));
  return [
    SPACE,
    { key: 'Enter' },
    ...clicks(harmless.filter((label) => INVITING.test(label))),
    { click: '' },
    ...namedKeys(words.lines),
    { key: 'ArrowUp' },
    ...clicks(harmless.filter((label) => !INVITING.test(label) && !/\d/.test(label))),
  ];
}

/** `frame` moves the game on, so that whoever is watching it misses nothing meanwhile. */
export async function perform(
  visit: Playable,
  action: Action,
  frame = (): Promise<unknown> => visit.frame(),
): Promise<void> {
  const { hands } = visit;
  const hold = async (): Promise<void> => {
    for (let count = 0; count < PRESS_FRAMES; count++) await frame();
  };
  if ('key' in action) {
    hands.press(action.key);
    await hold();
    hands.release(action.key);
  } else {
    for (const field of findAll('input[type=text], input:not([type])')) fillIn(field);
    const { at, element } = placeOf(visit, action.click);
    hands.point(at, element);
    await frame();
    hands.pressButton(at, element);
    await hold();
    hands.releaseButton(at, element);
  }
  if (visit.inMenus) await visit.settle();
}

/** Some games ask for the player's name first. */
function fillIn(field: HTMLElement): void {
  if (!(field instanceof HTMLInputElement) || field.value) return;
  field.value = 'Marker';
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

function placeOf({ stage }: Playable, label: string): { at: Point; element?: HTMLElement } {
  const element = label ? clickables().find((each) => labelOf(each) === label) : undefined;
  if (element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { at: { x: x + width / 2, y: y + height / 2 }, element };
  }
  const caption = stage.captions.find(({ words }) => words === label);
  return { at: stage.toWindow(caption ?? { x: stage.width / 2, y: FIELD_HEIGHT / 2 }) };
}
