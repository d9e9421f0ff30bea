import { formatTime } from '../../formats/wording';
import { button, element, setHidden, setText } from '../dom';

/** What the study controls ask of their scene. */
export interface StudyActions {
  seek(step: number): void;
  stepBy(direction: -1 | 1): void;
  toggleSlow(): void;
  playFromHere(): void;
}

export interface StudyState {
  position: number;
  length: number;
  isSlow: boolean;
  canPlayFromHere: boolean;
  /** The live numbers, one line each. */
  readout: string[];
}

/** The study view's scrubber, step buttons and live numbers. */
export class StudyPanel {
  readonly element: HTMLElement;
  private readonly scrubber = element('input', {
    type: 'range',
    min: 0,
    max: 0,
    'aria-label': 'Timeline',
  });
  private readonly time = element('span', { class: 'hint' });
  private readonly readout = element('pre', { class: 'readout' });
  private readonly slowButton: HTMLElement;
  private readonly hereButton: HTMLElement;

  constructor(actions: StudyActions) {
    this.scrubber.addEventListener('input', () => actions.seek(this.scrubber.valueAsNumber));
    this.slowButton = button('Slow motion', () => actions.toggleSlow());
    this.hereButton = button('Play from here', () => actions.playFromHere());
    const back = button('‹ Step', () => actions.stepBy(-1), {
      'aria-label': 'Step back',
      title: 'Key: ,',
    });
    const forward = button('Step ›', () => actions.stepBy(1), {
      'aria-label': 'Step forward',
      title: 'Key: .',
    });
    this.element = element(
      'div',
      { class: 'study', hidden: '' },
      element('div', { class: 'slider' }, this.scrubber, this.time),
      element('div', { class: 'row' }, back, forward, this.slowButton),
      this.readout,
      this.hereButton,
    );
  }

  show({ position, length, isSlow, canPlayFromHere, readout }: StudyState): void {
    this.scrubber.max = String(length);
    this.scrubber.value = String(position);
    this.scrubber.ariaValueText = `Step ${position} of ${length}`;
    this.slowButton.ariaPressed = String(isSlow);
    setText(this.time, `${formatTime(position)} / ${formatTime(length)}`);
    setText(this.readout, readout.join('\n'));
    setHidden(this.hereButton, !canPlayFromHere);
  }
}
