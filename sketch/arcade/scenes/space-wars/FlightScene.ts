import type p5 from 'p5';
import { prefersCalm } from '../../platform/motion-preference';
import type { SpaceEvent } from '../../rules/space-wars/events';
import type { Flight } from '../../rules/space-wars/Flight';
import { forecast } from '../../rules/space-wars/forecast';
import type { PilotInput } from '../../rules/space-wars/input';
import { Timeline } from '../../rules/Timeline';
import { button, element } from '../../view/dom';
import { drawMarks, readout } from '../../view/space-wars/notes';
import { SPACE_FIELD } from '../../view/space-wars/pen';
import { SpaceView } from '../../view/space-wars/SpaceView';
import { RecordedScene } from '../RecordedScene';
import type { Stage } from '../Scene';
import { Cockpit } from './Cockpit';
import { soundOf } from './sounds';

/** What free flight and the game share: the cockpit, the picture, the sound and the study view. */
export abstract class FlightScene<Rules extends Flight> extends RecordedScene<
  PilotInput,
  SpaceEvent
> {
  readonly field = SPACE_FIELD;
  protected flight!: Rules;
  protected view!: SpaceView;
  /** The share of its velocity that the ship keeps each step, if it loses any. */
  protected readonly drag?: number;
  private recording!: Timeline<PilotInput, SpaceEvent>;
  private readonly cockpit: Cockpit;

  /** A subclass's constructor must go on to call `start`. */
  constructor(stage: Stage, { hasGun }: { hasGun: boolean }) {
    super(stage);
    this.cockpit = new Cockpit(stage, hasGun);
    const restart = button('Restart', () => this.playAgain());
    const buttons = element('div', { class: 'row' }, this.pauseButton, restart, this.studyButton);
    stage.page.panel.append(this.cockpit.element, buttons, this.studyPanel.element);
  }

  override step(): void {
    // Boost and Fire end a pause, as Space does.
    if (this.cockpit.wasPressed) this.isPaused = false;
    super.step();
    this.cockpit.endStep();
  }

  override draw(p: p5, blend: number): void {
    super.draw(p, blend);
    this.cockpit.show(this.flight, this.hasFlame);
  }

  /** A window that has lost the focus will not hear a button come up. */
  override pause(): void {
    this.cockpit.release();
    super.pause();
  }

  protected get timeline(): Timeline<PilotInput, SpaceEvent> {
    return this.recording;
  }

  /** A pause lets go of the boosters, but the study view shows the step as it was. */
  protected get hasFlame(): boolean {
    return this.flight.isBoosting && (!this.isPaused || this.isStudying);
  }

  protected start(flight: Rules): void {
    this.flight = flight;
    this.recording = new Timeline<PilotInput, SpaceEvent>(flight);
    this.resetView();
  }

  protected resetView(): void {
    this.view = new SpaceView(this.flight, prefersCalm);
  }

  protected readInput(): PilotInput {
    return this.cockpit.read();
  }

  protected beforeStep(): void {
    this.view.remember();
  }

  protected afterStep(events: SpaceEvent[]): void {
    for (const event of events) this.stage.sound.play(soundOf(event, this.flight.steps));
  }

  protected jumpTo(step: number): void {
    this.timeline.seek(step);
    this.resetView();
  }

  protected drawNotes(p: p5): string[] {
    drawMarks(p, this.flight, forecast(this.flight));
    return readout(this.flight, this.drag);
  }
}
