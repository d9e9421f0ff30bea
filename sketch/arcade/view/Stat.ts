import { element, setText } from './dom';

/** One labelled figure beside the field, such as the score. */
export class Stat {
  readonly element: HTMLElement;
  private readonly label: HTMLElement;
  private readonly value = element('b');

  constructor(label: string, className = '') {
    this.label = element('span', {}, label);
    this.element = element('div', { class: `stat ${className}` }, this.label, ' ', this.value);
  }

  show(value: string, label?: string): void {
    setText(this.value, value);
    if (label) setText(this.label, label);
  }
}
