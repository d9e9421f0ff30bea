import type p5 from 'p5';
import { prefersCalm } from '../../platform/motion-preference';
import type { SpaceEvent } from '../../rules/space-wars/events';
import type { Flight } from '../../rules/space-wars/Flight';
import { forecast } from '../../rules/space-wars/forecast';
import type { PilotInput } from '../../rules/space-wars/input';
import { Timeline } from '../../rules/Timeline';
import type { Message } from '../../view/message';
import { drawMarks, readout } from '../../view/space-wars/notes';
import { SPACE_FIELD } from '../../view/space-wars/pen';
import { SpaceView } from '../../view/space-wars/SpaceView';
import { GamePanel } from '../parts/GamePanel';
import { GameRecorder } from '../parts/GameRecorder';
import { Pauser } from '../parts/Pauser';
import { Study } from '../parts/Study';
import type { Scene, Stage } from '../Scene';
import { Cockpit } from './Cockpit';
import type { FlightMode } from './FlightMode';
import { soundOf } from './sounds';

/** A ship and its cockpit, in Space Wars or in free flight. */
export class FlightScene implements Scene {
  readonly field = SPACE_FIELD;
  private readonly pauser: Pauser;
  private readonly study: Study;
  private readonly panel: GamePanel;
  private readonly cockpit: Cockpit;
  private flight!: Flight;
  private recorder!: GameRecorder<PilotInput, SpaceEvent>;
  private view!: SpaceView;

  constructor(
    private readonly stage: Stage,
    private readonly mode: FlightMode,
  ) {
    const { page } = stage;
    const playAgain = (): void => this.start();
    this.pauser = new Pauser(stage, {
      isOver: () => !!this.outcome(),
      playAgain,
      // A window that has lost the focus will not hear a button come up.
      onPause: () => this.cockpit.release(),
    });
    this.study = new Study(this.pauser, {
      recorder: () => this.recorder,
      playStep: () => this.playStep(),
      jumpTo: (step) => this.jumpTo(step),
    });
    this.panel = new GamePanel(page, this.pauser, this.study, playAgain);
    this.cockpit = new Cockpit(stage, mode.hasGun);
    page.hud.append(...mode.stats);
    page.panel.append(this.cockpit.element, this.panel.buttons, this.study.panel.element);
    page.panel.append(...mode.controls);
    this.start();
  }

  get speed(): number {
    return this.study.speed;
  }

  get isUnderWay(): boolean {
    return this.mode.isUnderWay ?? false;
  }

  step(): void {
    // A dialog keeps the keys and the pointer to itself, but not a gamepad.
    if (!this.stage.page.hasDialog) {
      // Boost and Fire end a pause, as Space does.
      if (this.cockpit.wasPressed) this.pauser.resume();
      this.pauser.step();
      if (!this.pauser.isPaused) this.playStep();
    }
    this.cockpit.endStep();
  }

  draw(p: p5, blend: number): void {
    const { flight, mode, study } = this;
    const { isPaused } = this.pauser;
    const isStill = isPaused || study.isOpen;
    // A pause lets go of the boosters, but the study view shows the step as it was.
    const hasFlame = flight.isBoosting && (!isPaused || study.isOpen);
    mode.draw(p, this.view, { blend: isStill ? 1 : blend, hasFlame, showsBanner: !isStill });
    this.panel.draw(p, SPACE_FIELD, this.outcome(), this.recorder.hint ?? mode.hint());
    this.cockpit.show(flight, hasFlame);
    if (!study.isOpen) return;
    drawMarks(p, flight, forecast(flight));
    study.show(readout(flight, mode.drag));
  }

  keyPressed(code: string): void {
    this.study.keyPressed(code);
    this.pauser.keyPressed(code);
  }

  pause(): void {
    this.pauser.pause();
  }

  private start(): void {
    this.flight = this.mode.start();
    this.recorder = new GameRecorder(
      new Timeline<PilotInput, SpaceEvent>(this.flight),
      this.pauser,
    );
    this.view = new SpaceView(this.flight, prefersCalm);
    this.pauser.resume();
  }

  private playStep(): void {
    const readInput = (): PilotInput => ({ ...this.cockpit.read(), ...this.mode.takeInput?.() });
    this.view.remember();
    const events = this.recorder.step(readInput, !!this.outcome());
    for (const event of events) this.stage.sound.play(soundOf(event, this.flight.steps));
    this.mode.afterStep?.(events, this.recorder.timeline.wasRewritten);
  }

  private jumpTo(step: number): void {
    this.recorder.timeline.seek(step);
    this.view = new SpaceView(this.flight, prefersCalm);
    this.mode.afterJump?.();
  }

  private outcome(): Message | undefined {
    return this.mode.outcome?.(this.recorder.timeline.wasRewritten);
  }
}
