import { formatTime, seconds } from '../../rules/time';
import { button, setHidden } from '../../view/dom';
import type { Page } from '../../view/Page';
import type { ColourKey } from '../../view/study/marks';
import { StudyPanel, type StudyActions } from '../../view/study/StudyPanel';
import type { GameRecorder } from './GameRecorder';
import type { Pauser } from './Pauser';

const SLOW_MOTION = 0.2;
/** Trying the last moments again is what the study view is for. Dropping more than this asks first. */
const MOST_DROPPED_UNASKED = seconds(15);

/** What the study view needs of a game. */
export interface Studied {
  recorder(): GameRecorder<unknown, unknown>;
  playStep(): void;
  /** Takes the timeline to `step`, and drops whatever the view remembers of where it was. */
  jumpTo(step: number): void;
}

/** The study view, which steps and scrubs through a recorded game. */
export class Study {
  isOpen = false;
  readonly button = button('Study', () => this.setOpen(!this.isOpen), { 'aria-pressed': 'false' });
  readonly panel: StudyPanel;
  private isSlow = false;

  constructor(
    private readonly page: Page,
    private readonly pauser: Pauser,
    private readonly game: Studied,
    colours: ColourKey,
  ) {
    const actions: StudyActions = {
      seek: (step) => this.seek(step),
      stepBy: (direction) => this.stepBy(direction),
      toggleSlow: () => (this.isSlow = !this.isSlow),
      playFromHere: () => this.playFromHere(),
    };
    this.panel = new StudyPanel(actions, colours);
  }

  get speed(): number {
    return this.isOpen && this.isSlow ? SLOW_MOTION : 1;
  }

  setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.button.ariaPressed = String(isOpen);
    setHidden(this.panel.element, !isOpen);
    const { isLookingBack, timeline } = this.game.recorder();
    if (!isOpen && isLookingBack) this.seek(timeline.tape.length);
  }

  /** `readout` is the game's live numbers. */
  show(readout: string[]): void {
    const { timeline, isLookingBack } = this.game.recorder();
    this.panel.show({
      position: timeline.position,
      length: timeline.tape.length,
      isSlow: this.isSlow,
      canPlayFromHere: isLookingBack,
      wasRewritten: timeline.wasRewritten,
      readout,
    });
  }

  keyPressed(code: string): void {
    if (code === 'KeyT') this.setOpen(!this.isOpen);
    if (code === 'Comma' && this.isOpen) this.stepBy(-1);
    if (code === 'Period' && this.isOpen) this.stepBy(1);
  }

  private seek(step: number): void {
    this.pauser.hold();
    this.game.jumpTo(step);
  }

  private stepBy(direction: -1 | 1): void {
    this.pauser.hold();
    if (direction < 0) this.game.jumpTo(this.game.recorder().timeline.position - 1);
    else this.game.playStep();
  }

  private playFromHere(): void {
    const { timeline } = this.game.recorder();
    const takeOver = (): void => {
      timeline.forgetFuture();
      this.pauser.resume();
    };
    const dropped = timeline.tape.length - timeline.position;
    if (dropped <= MOST_DROPPED_UNASKED) return takeOver();
    const warning = `The ${formatTime(dropped)} that you played after this step will be gone.`;
    this.page.ask('Play from this step?', warning, 'Drop it and play', takeOver);
  }
}
