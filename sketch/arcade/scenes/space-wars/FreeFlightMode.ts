import type p5 from 'p5';
import type { KeptGame } from '../../formats/save/kept-games';
import { FreeFlight } from '../../rules/space-wars/FreeFlight';
import type { PilotInput } from '../../rules/space-wars/input';
import { ArcadeShip } from '../../rules/space-wars/ArcadeShip';
import { button, element } from '../../view/dom';
import type { SpaceView } from '../../view/space-wars/SpaceView';
import { Stat } from '../../view/Stat';
import type { Stage } from '../Scene';
import { BOOST, flightHint, TURN } from './flight-hints';
import type { FlightMode, Look } from './FlightMode';
import { Slider } from './Slider';

const gameKeys = 'ArrowUp ArrowDown';

interface Constants {
  k1: number;
  k2: number;
  /** Where the sliders were put during a pause. No step has recorded that yet. */
  chosen?: { k1?: number; k2?: number };
}

/** The brief's applet, with sliders for its two fudge factors. */
export class FreeFlightMode implements FlightMode<FreeFlight, Constants> {
  readonly route = 'free-flight';
  readonly guide = [TURN, BOOST];
  readonly hasGun = false;
  readonly stats: HTMLElement[];
  readonly controls: HTMLElement[];
  private flight = new FreeFlight();
  private readonly k1 = new Slider('K1', { max: 0.06, step: 0.001, gameKeys });
  private readonly k2 = new Slider('K2', { max: 0.04, step: 0.001, gameKeys });
  private readonly figures = { x: new Stat('x'), y: new Stat('y'), speed: new Stat('Speed') };

  constructor(private readonly stage: Stage) {
    this.stats = Object.values(this.figures).map((stat) => stat.element);
    const reset = button('Reset', () => this.chooseConstants(ArcadeShip.K1, ArcadeShip.K2), {
      'aria-label': 'Reset the constants',
    });
    this.controls = [
      element('div', { class: 'constants compact' }, this.k1.element, this.k2.element, reset),
      element(
        'p',
        { class: 'hint formulas compact' },
        'velocity += K1·(cos θ, sin θ)\nposition += K2·velocity',
      ),
    ];
  }

  /** The constants are kept, so that they can be tried from a standstill. */
  nextOrigin(): Constants {
    const { k1, k2 } = this.flight.ship;
    return { k1, k2 };
  }

  toStore(origin: Constants): Constants {
    return { ...origin, chosen: { k1: this.k1.chosen, k2: this.k2.chosen } };
  }

  begin({ k1, k2, chosen }: Constants): FreeFlight {
    if (chosen) this.chooseConstants(chosen.k1, chosen.k2);
    const flight = new FreeFlight();
    Object.assign(flight.ship, { k1, k2 });
    return flight;
  }

  stateOf({ ship: { vx, vy, k1, k2 } }: FreeFlight): KeptGame['state'] {
    const isChosen = (this.k1.chosen ?? this.k2.chosen) !== undefined;
    const hasBegun =
      isChosen || vx !== 0 || vy !== 0 || k1 !== ArcadeShip.K1 || k2 !== ArcadeShip.K2;
    return hasBegun ? 'begun' : 'new';
  }

  show(flight: FreeFlight): void {
    this.flight = flight;
  }

  takeInput(): Partial<PilotInput> {
    const input = { k1: this.k1.chosen, k2: this.k2.chosen };
    this.chooseConstants(undefined, undefined);
    return input;
  }

  draw(p: p5, view: SpaceView, { blend, hasFlame }: Look): void {
    const { x, y, vx, vy, k1, k2 } = this.flight.ship;
    view.drawSky(p);
    view.drawFlyers(p, blend, { hasFlame, shield: 0 });
    this.k1.follow(k1);
    this.k2.follow(k2);
    // Rounding 0.9996 would show 1.000, where the ship can never be.
    this.figures.x.show(Math.min(x, 0.999).toFixed(3));
    this.figures.y.show(Math.min(y, 0.999).toFixed(3));
    this.figures.speed.show(Math.hypot(vx, vy).toFixed(3));
  }

  hint(): string {
    return flightHint(this.stage, this.guide, 'Point the nose with Heading, and hold Boost.');
  }

  private chooseConstants(k1?: number, k2?: number): void {
    this.k1.chosen = k1;
    this.k2.chosen = k2;
  }
}
