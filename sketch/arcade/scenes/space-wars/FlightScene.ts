import type p5 from 'p5';
import { revive, type KeptGame } from '../../formats/save/kept-games';
import { CurrentGame, type Keepable } from '../../platform/kept/CurrentGame';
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
import { GamePanel } from '../parts/GamePanel';
import { GameRecorder } from '../parts/GameRecorder';
import { controlGuide, REPLAY_HINT } from '../parts/hints';
import { Pauser } from '../parts/Pauser';
import { Study, type Studied } from '../parts/Study';
import type { Scene, Stage } from '../Scene';
import { Cockpit } from './Cockpit';
import type { FlightMode } from './FlightMode';
import { soundOf } from './sounds';

/** One flight, with all that it takes to fly it again. */
interface Sortie extends Keepable {
  readonly flight: Flight;
  readonly timeline: Timeline<PilotInput, SpaceEvent>;
}

/** A ship and its cockpit, in Space Wars or in free flight. */
export class FlightScene implements Scene {
  readonly field = SPACE_FIELD;
  private readonly pauser: Pauser;
  private readonly study: Study;
  private readonly panel: GamePanel;
  private readonly cockpit: Cockpit;
  private readonly current: CurrentGame<Sortie>;
  private flight!: Flight;
  private recorder!: GameRecorder<PilotInput, SpaceEvent>;
  private view!: SpaceView;

  constructor(
    private readonly stage: Stage,
    private readonly mode: FlightMode,
  ) {
    const { page } = stage;
    const playAgain = (): void => this.playAgain();
    this.current = new CurrentGame(stage.games, mode.route, {
      begin: (origin) => this.begin(origin),
      resume: (sortie) => this.resume(sortie),
      notify: (title, lines) => page.notify(title, lines),
    });
    this.pauser = new Pauser(stage, {
      countsIn: mode.hasGun,
      isOver: () => !!this.outcome(),
      isInMotion: () => mode.hasGun,
      playAgain,
      onPause: () => {
        // A window that has lost the focus will not hear a button come up.
        this.cockpit.release();
        this.current.store();
      },
    });
    const studied: Studied = {
      recorder: () => this.recorder,
      playStep: () => this.playStep(),
      jumpTo: (step) => this.jumpTo(step),
    };
    this.study = new Study(page, this.pauser, studied, SPACE_COLOURS);
    this.panel = new GamePanel(stage, this.pauser, this.study, this.current, playAgain);
    this.cockpit = new Cockpit(stage, mode.hasGun);
    page.hud.append(...mode.stats);
    page.panel.append(this.cockpit.element, this.study.panel.element, ...mode.controls);
    page.addToMenu(() => ({ help: [controlGuide(stage, mode.guide)] }));
    if (!this.current.restore()) this.start(false);
  }

  get speed(): number {
    return this.study.speed;
  }

  get keptGame(): KeptGame | undefined {
    return this.current.kept;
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
    const hint = this.recorder.isReadOnly ? REPLAY_HINT : (this.recorder.hint ?? mode.hint());
    this.panel.draw(p, SPACE_FIELD, this.outcome(), hint);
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

  watchFlight(flight: KeptGame): void {
    const sortie = revive(flight, (origin) => this.begin(origin));
    sortie.timeline.seek(0);
    this.show(sortie, true);
    this.study.setOpen(true);
  }

  carryOn(game: KeptGame): void {
    this.current.carryOn(game);
  }

  private playAgain(): void {
    this.pauser.resume();
    if (this.recorder.isReadOnly) this.jumpTo(0);
    else this.start(true);
  }

  private start(isChosen: boolean): void {
    const sortie = this.begin(this.mode.nextOrigin());
    this.current.start(sortie, isChosen);
    this.show(sortie);
  }

  private begin(origin: unknown): Sortie {
    const { mode } = this;
    const flight = mode.begin(origin);
    return {
      flight,
      timeline: new Timeline<PilotInput, SpaceEvent>(flight),
      get state() {
        return mode.stateOf(flight);
      },
      get origin() {
        return mode.toStore?.(origin) ?? origin;
      },
    };
  }

  private resume(sortie: Sortie): void {
    this.show(sortie);
    this.study.setOpen(false);
    if (sortie.state === 'begun') this.pauser.hold();
  }

  private show({ flight, timeline }: Sortie, isReplay = false): void {
    this.flight = flight;
    this.mode.show(flight);
    this.recorder = new GameRecorder(timeline, this.pauser, isReplay);
    this.view = new SpaceView(flight, prefersCalm);
    this.pauser.resume();
    this.panel.reset(!isReplay);
  }

  private playStep(): void {
    const readInput = (): PilotInput => ({ ...this.cockpit.read(), ...this.mode.takeInput?.() });
    this.view.remember();
    const events = this.recorder.step(readInput, this.mode.stateOf(this.flight) === 'over');
    for (const event of events) this.stage.sound.play(soundOf(event, this.flight.steps));
    const { timeline, isReadOnly } = this.recorder;
    this.mode.afterStep?.(events, !timeline.wasRewritten && !isReadOnly);
    this.current.step();
  }

  private jumpTo(step: number): void {
    this.recorder.timeline.seek(step);
    this.view = new SpaceView(this.flight, prefersCalm);
    this.mode.afterJump?.();
  }

  private outcome(): Message | undefined {
    return this.mode.outcome?.(this.recorder.timeline.wasRewritten) ?? this.recorder.ending;
  }
}
