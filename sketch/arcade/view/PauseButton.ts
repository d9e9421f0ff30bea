import { button, setText } from './dom';
import type { Page } from './Page';

/** Pause, or Resume, beside the Menu button. Where there is little room only its icon shows. */
export class PauseButton {
  readonly element: HTMLButtonElement;

  constructor(page: Page, onClick: () => void) {
    this.element = button('Pause', onClick, { class: 'icon pause' });
    page.bar.append(this.element);
  }

  /** Safe to call every frame. */
  show(isPaused: boolean): void {
    setText(this.element, isPaused ? 'Resume' : 'Pause');
    this.element.classList.toggle('resumes', isPaused);
  }
}
