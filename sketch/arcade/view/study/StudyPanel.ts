import { formatTime } from '../../rules/time';
import { button, element, setHidden, setText } from '../dom';
import type { ColourKey } from './marks';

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
  /** Whether the player has gone back and played something else. */
  wasRewritten: boolean;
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
  private readonly recordsNote = element('p', { class: 'hint' });
  private readonly slowButton: HTMLElement;
  private readonly hereButton: HTMLElement;

  constructor(actions: StudyActions, colours: ColourKey) {
    this.scrubber.addEventListener('input', () => actions.seek(this.scrubber.valueAsNumber));
    this.slowButton = button('Slow motion', () => actions.toggleSlow(), {
      style: 'grid-area: slow',
    });
    this.hereButton = button('Play from here', () => actions.playFromHere());
    const back = button('‹ Step', () => actions.stepBy(-1), {
      'aria-label': 'Step back',
      title: 'Key: ,',
      style: 'grid-area: back',
    });
    const forward = button('Step ›', () => actions.stepBy(1), {
      'aria-label': 'Step forward',
      title: 'Key: .',
      style: 'grid-area: forward',
    });
    const timeline = element(
      'div',
      { class: 'slider', style: 'grid-area: timeline' },
      this.scrubber,
      this.time,
    );
    const key = colours.map(([colour, meaning]) =>
      element('li', { style: `--ink: ${colour}` }, meaning),
    );
    this.element = element(
      'div',
      { class: 'study', hidden: '' },
      element('div', { class: 'transport' }, timeline, back, forward, this.slowButton),
      this.readout,
      element('ul', { class: 'colour-key', 'aria-label': 'What the colours mean' }, ...key),
      this.recordsNote,
      this.hereButton,
    );
  }

  show({ position, length, isSlow, canPlayFromHere, wasRewritten, readout }: StudyState): void {
    this.scrubber.max = String(length);
    this.scrubber.value = String(position);
    this.scrubber.ariaValueText = `Step ${position} of ${length}`;
    this.slowButton.ariaPressed = String(isSlow);
    setText(this.time, `${formatTime(position)} / ${formatTime(length)}`);
    setText(this.readout, readout.join('\n'));
    setHidden(this.hereButton, !canPlayFromHere);
    setHidden(this.recordsNote, !canPlayFromHere && !wasRewritten);
    setText(
      this.recordsNote,
      wasRewritten
        ? 'This game was rewound, so it sets no records.'
        : 'If you play from here, this game sets no more records.',
    );
  }
}
