import { element } from '../dom';

/** Somewhere for a thumb to steer without covering the field. */
export function touchPad(): HTMLElement {
  return element('div', { class: 'touch-pad', 'data-steers': '' }, 'Slide to move. Tap to launch.');
}
