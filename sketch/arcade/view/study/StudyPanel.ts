import { formatTime } from '../../formats/wording';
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
    const key = colours.map(([colour, meaning]) =>
      element('li', { style: `--ink: ${colour}` }, meaning),
    );
    this.element = element(
      'div',
      { class: 'study', hidden: '' },
      element('div', { class: 'slider' }, this.scrubber, this.time),
      element('div', { class: 'row' }, back, forward, this.slowButton),
      this.readout,
      element('ul', { class: 'colour-key', 'aria-label': 'What the colours mean' }, ...key),
      this.hereButton,
      this.recordsNote,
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
