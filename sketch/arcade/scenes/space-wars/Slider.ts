import { element, setText } from '../../view/dom';

export interface SliderOptions {
  max: number;
  step: number;
  unit?: string;
  /** The arrow keys that fly the ship even while the slider has the focus. */
  gameKeys: string;
}

/** A slider that sets a number of the ship's, and follows it when something else changes it. */
export class Slider {
  readonly element: HTMLElement;
  /** What the player has moved it to since the last step, if anything. */
  chosen?: number;
  private readonly input: HTMLInputElement;
  private readonly figure = element('b', { 'aria-hidden': 'true' });
  private readonly unit: string;
  private shown?: number;

  constructor(label: string, { max, step, unit = '', gameKeys }: SliderOptions) {
    this.unit = unit;
    this.input = element('input', { type: 'range', min: 0, max, step, 'data-game-keys': gameKeys });
    this.input.ariaLabel = label;
    this.input.addEventListener('input', () => (this.chosen = this.input.valueAsNumber));
    const name = element('span', {}, label);
    this.element = element('label', { class: 'slider' }, name, this.input, this.figure);
  }

  /** Safe to call every frame. A choice that no step has taken up yet, as in a pause, stays shown. */
  follow(actual: number): void {
    const value = this.chosen ?? actual;
    if (value === this.shown) return;
    this.shown = this.input.valueAsNumber = value;
    this.input.ariaValueText = `${value}${this.unit}`;
    setText(this.figure, this.input.ariaValueText);
  }
}
