import { POWER_UPS } from '../../rules/breaker/power-ups';
import { element } from '../dom';
import type { Sprites } from '../Sprites';
import { brickLegend } from './brick-legend';

/** Somewhere for a thumb to steer without covering the field. */
export function touchPad(): HTMLElement {
  return element('div', { class: 'touch-pad', 'data-steers': '' }, 'Slide to move. Tap to launch.');
}

/** What the things on the field are, so that a player can tell which to catch. */
export function legends(sprites: Sprites): HTMLElement[] {
  const powerUps = Object.values(POWER_UPS);
  const list = (title: string, isBad: boolean): HTMLElement[] => {
    const items = powerUps
      .filter((powerUp) => Boolean(powerUp.isBad) === isBad)
      .map(({ label, description, sprite }) => {
        const icon = element('img', { src: sprites.url(sprite), alt: '' });
        return element('li', { title: description }, icon, label);
      });
    return [
      element('h3', {}, title),
      element('ul', { class: 'keys legend', 'aria-label': title }, ...items),
    ];
  };
  return [
    ...list('Power-ups to catch', false),
    ...list('Power-ups to dodge', true),
    element('h3', {}, 'Bricks'),
    brickLegend(sprites),
  ];
}
