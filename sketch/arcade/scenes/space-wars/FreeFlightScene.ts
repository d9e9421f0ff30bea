import type p5 from 'p5';
import { FreeFlight } from '../../rules/space-wars/FreeFlight';
import type { PilotInput } from '../../rules/space-wars/input';
import { Ship } from '../../rules/space-wars/Ship';
import { button, element, keyGuide } from '../../view/dom';
import { Stat } from '../../view/Stat';
import type { Stage } from '../Scene';
import { FlightScene } from './FlightScene';
import { Slider } from './Slider';

const gameKeys = 'ArrowUp ArrowDown';

/** The brief's applet, with sliders for its two fudge factors. */
export class FreeFlightScene extends FlightScene<FreeFlight> {
  private readonly k1 = new Slider('K1', { max: 0.06, step: 0.001, gameKeys });
  private readonly k2 = new Slider('K2', { max: 0.04, step: 0.001, gameKeys });
  private readonly stats = { x: new Stat('x'), y: new Stat('y'), speed: new Stat('Speed') };

  constructor(stage: Stage) {
    super(stage, { hasGun: false });
    const { hud, panel } = stage.page;
    hud.append(...Object.values(this.stats).map((stat) => stat.element));
    const reset = button('Reset', () => this.chooseConstants(Ship.K1, Ship.K2), {
      'aria-label': 'Reset the constants',
    });
    panel.append(
      element('div', { class: 'constants' }, this.k1.element, this.k2.element, reset),
      element(
        'p',
        { class: 'hint formulas' },
        'velocity += K1·(cos θ, sin θ)\nposition += K2·velocity',
      ),
      keyGuide([
        [['←', '→'], 'Turn'],
        [['↑'], 'Boost'],
        [['P'], 'Pause'],
      ]),
    );
    this.start(new FreeFlight());
  }

  /** The constants are kept, so that they can be tried from a standstill. */
  protected restart(): void {
    const { k1, k2 } = this.flight.ship;
    const flight = new FreeFlight();
    Object.assign(flight.ship, { k1, k2 });
    this.start(flight);
  }

  protected override readInput(): PilotInput {
    const input = { ...super.readInput(), k1: this.k1.chosen, k2: this.k2.chosen };
    this.chooseConstants(undefined, undefined);
    return input;
  }

  protected drawGame(p: p5, blend: number): void {
    const { x, y, vx, vy, k1, k2 } = this.flight.ship;
    this.view.drawSky(p);
    this.view.drawFlyers(p, blend, { hasFlame: this.hasFlame, shield: 0 });
    this.k1.follow(k1);
    this.k2.follow(k2);
    // Rounding 0.9996 would show 1.000, where the ship can never be.
    this.stats.x.show(Math.min(x, 0.999).toFixed(3));
    this.stats.y.show(Math.min(y, 0.999).toFixed(3));
    this.stats.speed.show(Math.hypot(vx, vy).toFixed(3));
  }

  /** It never ends. */
  protected outcome(): undefined {
    return undefined;
  }

  protected hint(): string {
    return 'Point the nose with Heading, and hold Boost.';
  }

  private chooseConstants(k1?: number, k2?: number): void {
    this.k1.chosen = k1;
    this.k2.chosen = k2;
  }
}
