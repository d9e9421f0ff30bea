import { POWER_UPS } from '../../rules/breaker/power-ups';
import { element, keyGuide } from '../dom';
import type { Sprites } from '../Sprites';

/** Somewhere for a thumb to steer without covering the field. */
export function touchPad(): HTMLElement {
  return element('div', { class: 'touch-pad', 'data-steers': '' }, 'Slide to move. Tap to launch.');
}

export function onePlayerKeys(): HTMLElement {
  return keyGuide([
    [['←', '→'], 'Move, or use the mouse'],
    [['Space'], 'Launch'],
    [['P'], 'Pause'],
  ]);
}

/** What each falling sprite is, so that a player can tell which to catch. */
export function powerUpLegend(sprites: Sprites): HTMLElement {
  const items = Object.values(POWER_UPS).map(({ label, sprite }) =>
    element('li', {}, element('img', { src: sprites.url(sprite), alt: '' }), label),
  );
  return element(
    'ul',
    { class: 'keys legend', 'aria-label': 'What falls from marked bricks' },
    ...items,
  );
}
