import { FULL_TURN } from '../../../space-wars/rotation';
import { wrap } from '../../../space-wars/wrap';
import { element } from '../../view/dom';

/** Nearer to the middle than this, in CSS pixels, a thumb gives no clear direction. */
const DEAD_ZONE = 8;

/**
 * A round pad for a thumb: the nose points the way that the thumb lies from its middle. A slider has
 * two ends, which a turning ship does not. Screen readers are left the slider, which does the same.
 */
export class Dial {
  readonly element = element('div', { class: 'dial', 'aria-hidden': 'true' }, 'Aim');

  /** `onAim` is given whole degrees. */
  constructor(onAim: (degrees: number) => void) {
    const aim = ({ clientX, clientY, buttons }: PointerEvent): void => {
      const { left, top, width, height } = this.element.getBoundingClientRect();
      const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
      if (buttons === 0 || Math.hypot(x, y) < DEAD_ZONE) return;
      onAim(Math.round(360 * wrap(Math.atan2(y, x) / FULL_TURN)));
    };
    this.element.addEventListener('pointerdown', aim);
    this.element.addEventListener('pointermove', aim);
  }

  follow(degrees: number): void {
    this.element.style.setProperty('--heading', `${degrees}deg`);
  }
}
