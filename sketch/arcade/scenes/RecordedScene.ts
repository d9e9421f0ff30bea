import type p5 from 'p5';
import type { Timeline } from '../rules/Timeline';
import { button, setHidden } from '../view/dom';
import { StudyPanel } from '../view/study/StudyPanel';
import { GameScene } from './GameScene';

const SLOW_MOTION = 0.2;

/** A game that is recorded as it is played, so that the study view can step and scrub through it. */
export abstract class RecordedScene<Input, Event> extends GameScene {
  /** For the subclass to place in its panel. */
  protected readonly studyButton = button('Study', () => this.setStudying(!this.isStudying), {
    'aria-pressed': 'false',
  });
  protected readonly studyPanel = new StudyPanel({
    seek: (step) => this.seek(step),
    stepBy: (direction) => this.stepBy(direction),
    toggleSlow: () => (this.isSlow = !this.isSlow),
    playFromHere: () => this.playFromHere(),
  });
  protected isStudying = false;
  private isSlow = false;

  protected abstract get timeline(): Timeline<Input, Event>;
  protected abstract readInput(): Input;
  protected abstract beforeStep(): void;
  protected abstract afterStep(events: Event[]): void;
  /** Takes the timeline to `step`, and drops whatever the view remembers of where it was. */
  protected abstract jumpTo(step: number): void;
  /** Draws the study view's marks, and gives its live numbers. */
  protected abstract drawNotes(p: p5): string[];

  /** True when nothing may be added to the timeline, as in a replay. */
  protected get isReadOnly(): boolean {
    return false;
  }

  get speed(): number {
    return this.isStudying && this.isSlow ? SLOW_MOTION : 1;
  }

  override draw(p: p5, blend: number): void {
    // The marks show whole steps, so the picture under them does too.
    super.draw(p, this.isStudying ? 1 : blend);
    if (!this.isStudying) return;
    const { position, tape, isRewound } = this.timeline;
    this.studyPanel.show({
      position,
      length: tape.length,
      isSlow: this.isSlow,
      canPlayFromHere: isRewound && !this.isReadOnly,
      readout: this.drawNotes(p),
    });
  }

  override keyPressed(code: string): void {
    if (code === 'KeyT') this.setStudying(!this.isStudying);
    else if (code === 'Comma' && this.isStudying) this.stepBy(-1);
    else if (code === 'Period' && this.isStudying) this.stepBy(1);
    else super.keyPressed(code);
  }

  protected play(): void {
    const { timeline } = this;
    this.beforeStep();
    if (timeline.isRewound) {
      this.afterStep(timeline.forward());
      // Back at the present, the player needs a moment to take over.
      if (!timeline.isRewound) this.pause();
    } else if (this.outcome()) {
      this.afterStep(timeline.game.step(this.readInput()));
    } else if (this.isReadOnly) {
      this.pause();
    } else {
      this.afterStep(timeline.record(this.readInput()));
    }
  }

  /** A message would dim the very thing that is being studied. */
  protected override get showsMessage(): boolean {
    return !this.isStudying;
  }

  protected override statusLine(): string {
    const isLookingBack = this.timeline.isRewound && !this.isReadOnly && !this.isPaused;
    return isLookingBack
      ? 'This is the recording. "Play from here" takes over.'
      : super.statusLine();
  }

  protected setStudying(isStudying: boolean): void {
    this.isStudying = isStudying;
    this.studyButton.ariaPressed = String(isStudying);
    setHidden(this.studyPanel.element, !isStudying);
    if (!isStudying && this.timeline.isRewound && !this.isReadOnly)
      this.seek(this.timeline.tape.length);
  }

  private seek(step: number): void {
    this.isPaused = true;
    this.jumpTo(step);
  }

  private stepBy(direction: -1 | 1): void {
    this.isPaused = true;
    if (direction < 0) this.jumpTo(this.timeline.position - 1);
    else this.play();
  }

  private playFromHere(): void {
    this.timeline.forgetFuture();
    this.isPaused = false;
  }
}
