import type p5 from 'p5';
import { prefersCalm } from '../../platform/motion-preference';
import type { SpaceEvent } from '../../rules/space-wars/events';
import type { Flight } from '../../rules/space-wars/Flight';
import { forecast } from '../../rules/space-wars/forecast';
import type { PilotInput } from '../../rules/space-wars/input';
import { Timeline } from '../../rules/Timeline';
import type { Message } from '../../view/message';
import { drawMarks, readout, SPACE_COLOURS } from '../../view/space-wars/notes';
import { SPACE_FIELD } from '../../view/space-wars/pen';
import { SpaceView } from '../../view/space-wars/SpaceView';
import { GameKeeper } from '../parts/GameKeeper';
import { GamePanel } from '../parts/GamePanel';
import { GameRecorder } from '../parts/GameRecorder';
import { controlGuide } from '../parts/hints';
import { Pauser } from '../parts/Pauser';
import { Study, type Studied } from '../parts/Study';
import type { Scene, Stage } from '../Scene';
import { Cockpit } from './Cockpit';
import type { FlightMode } from './FlightMode';
import { soundOf } from './sounds';

/** One flight, with all that it takes to fly it again. */
interface Sortie {
  origin: unknown;
  flight: Flight;
  timeline: Timeline<PilotInput, SpaceEvent>;
}

/** A ship and its cockpit, in Space Wars or in free flight. */
export class FlightScene implements Scene {
  readonly field = SPACE_FIELD;
  private readonly pauser: Pauser;
  private readonly study: Study;
  private readonly panel: GamePanel;
  private readonly cockpit: Cockpit;
  private readonly keeper: GameKeeper<Sortie>;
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
      countsIn: mode.hasGun,
      isOver: () => !!this.outcome(),
      isInMotion: () => mode.hasGun,
      playAgain,
      onPause: () => {
        // A window that has lost the focus will not hear a button come up.
        this.cockpit.release();
        this.keeper.store();
      },
    });
    const studied: Studied = {
      recorder: () => this.recorder,
      playStep: () => this.playStep(),
      jumpTo: (step) => this.jumpTo(step),
    };
    this.study = new Study(page, this.pauser, studied, SPACE_COLOURS);
    this.panel = new GamePanel(stage, this.pauser, this.study, playAgain);
    this.cockpit = new Cockpit(stage, mode.hasGun);
    page.hud.append(...mode.stats);
    page.panel.append(this.cockpit.element, this.study.panel.element, ...mode.controls);
    page.addToMenu(() => ({ help: [controlGuide(stage, mode.guide)] }));
    this.keeper = new GameKeeper<Sortie>(stage, mode.name, {
      timelineOf: ({ timeline }) => timeline,
      isUnderWay: ({ flight }) => mode.isUnderWay(flight),
      originOf: ({ origin }) => mode.toStore?.(origin) ?? origin,
      begin: (origin) => this.begin(origin),
      resume: (sortie) => {
        this.show(sortie);
        this.pauser.hold();
      },
    });
    if (!this.keeper.restore()) this.start();
  }

  get speed(): number {
    return this.study.speed;
  }

  get isUnderWay(): boolean {
    return this.keeper.hasGames;
  }

  step(): void {
    // Boost and Fire end a pause at once, as Space does: the thumb is already where it plays.
    if (this.cockpit.wasPressed && this.pauser.isStopped) this.pauser.resume();
    if (this.pauser.step()) this.playStep();
    this.cockpit.endStep();
  }

  draw(p: p5, blend: number): void {
    const { flight, mode, study } = this;
    const { isStopped } = this.pauser;
    const isStill = isStopped || study.isOpen;
    // A pause lets go of the boosters, but the study view shows the step as it was.
    const hasFlame = flight.isBoosting && (!isStopped || study.isOpen);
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
    const sortie = this.begin(this.mode.nextOrigin());
    this.keeper.replace(sortie);
    this.show(sortie);
  }

  private begin(origin: unknown): Sortie {
    const flight = this.mode.begin(origin);
    return { origin, flight, timeline: new Timeline<PilotInput, SpaceEvent>(flight) };
  }

  private show({ flight, timeline }: Sortie): void {
    this.flight = flight;
    this.mode.show(flight);
    this.recorder = new GameRecorder(timeline, this.pauser);
    this.view = new SpaceView(flight, prefersCalm);
    this.pauser.resume();
    this.stage.page.showPauseScreen(false);
  }

  private playStep(): void {
    const readInput = (): PilotInput => ({ ...this.cockpit.read(), ...this.mode.takeInput?.() });
    this.view.remember();
    const events = this.recorder.step(readInput, !!this.outcome());
    for (const event of events) this.stage.sound.play(soundOf(event, this.flight.steps));
    this.mode.afterStep?.(events, this.recorder.timeline.wasRewritten);
    this.keeper.step();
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
