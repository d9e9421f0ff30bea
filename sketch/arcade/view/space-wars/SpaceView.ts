import type p5 from 'p5';
import type { Point } from '../../rules/geometry';
import type { Flight } from '../../rules/space-wars/Flight';
import type { Collider } from '../../rules/space-wars/contact';
import { Random } from '../../rules/Random';
import { Rock } from '../../rules/space-wars/Rock';
import { FULL_TURN, place } from '../../../space-wars/rotation';
import { ArcadeShip } from '../../rules/space-wars/ArcadeShip';
import { Shot } from '../../rules/space-wars/Shot';
import { copiesOf } from '../../../space-wars/wrap';
import { gap } from '../../rules/space-wars/contact';
import { COLOUR, drawOutline, onScreen, SIDE } from './pen';

/** No part of a ship, flame and shield included, is further than this from its centre. */
const SHIP_REACH = 0.07;
const SHIELD_RADIUS = 0.044;
/** The lengths that the flame flickers through. */
const FLICKER = [0.036, 0.028, 0.041, 0.031];

const sky = new Random(1);
const STARS = Array.from({ length: 70 }, () => ({
  x: sky.between(0, SIDE),
  y: sky.between(0, SIDE),
  size: sky.between(0.6, 1.3),
}));

export interface ShipLook {
  hasFlame: boolean;
  /** From 0 (none) to 1. */
  shield: number;
}

/** Draws the stars, the ship, the rocks and the shots, each on both sides of any edge that it is on. */
export class SpaceView {
  private headingBefore: number;

  constructor(
    private readonly flight: Flight,
    private readonly isCalm: () => boolean,
  ) {
    this.headingBefore = flight.ship.heading;
  }

  /** Call before each step. */
  remember(): void {
    this.headingBefore = this.flight.ship.heading;
  }

  drawSky(p: p5): void {
    p.background(2, 4, 10);
    p.noStroke();
    p.fill(95, 105, 135);
    for (const { x, y, size } of STARS) p.rect(x, y, size, size);
  }

  drawFlyers(p: p5, blend: number, look: ShipLook): void {
    p.strokeJoin(p.ROUND);
    p.noFill();
    for (const flyer of this.flight.flyers) {
      if (flyer instanceof Rock) drawRock(p, flyer, blend);
      if (flyer instanceof Shot) drawShot(p, flyer, blend);
    }
    if (this.flight.hasShip) this.drawShip(p, blend, look);
  }

  private drawShip(p: p5, blend: number, { hasFlame, shield }: ShipLook): void {
    const { ship, steps } = this.flight;
    // The short way round, so that going from 359° to 1° is not drawn as a spin.
    const turned = gap(this.headingBefore / FULL_TURN, ship.heading / FULL_TURN) * FULL_TURN;
    const heading = ship.heading - turned * (1 - blend);
    const flicker = FLICKER[this.isCalm() ? 0 : Math.floor(steps / 2) % FLICKER.length]!;
    for (const centre of placesOf(ship, blend, SHIP_REACH)) {
      if (hasFlame) {
        p.fill(COLOUR.flame);
        drawOutline(p, place(flame(flicker), heading, centre), COLOUR.flame);
      }
      p.fill(6, 32, 44);
      drawOutline(p, place(ArcadeShip.MODEL, heading, centre), COLOUR.ship);
      if (shield > 0) {
        p.fill(111, 240, 255, 18 * shield);
        p.stroke(111, 240, 255, 50 + 150 * shield);
        p.strokeWeight(0.8);
        p.circle(centre.x * SIDE, centre.y * SIDE, 2 * SHIELD_RADIUS * SIDE);
      }
    }
  }
}

/** Where to draw `flyer` between the last step and this one: short of where it now is. */
function placesOf(flyer: Collider, blend: number, reach: number): Point[] {
  const { x, y } = flyer.travel();
  return copiesOf({ x: flyer.x - x * (1 - blend), y: flyer.y - y * (1 - blend) }, reach);
}

function flame(length: number): Point[] {
  return [
    { x: -0.016, y: 0.0055 },
    { x: -0.016 - length, y: 0 },
    { x: -0.016, y: -0.0055 },
  ];
}

function drawRock(p: p5, rock: Rock, blend: number): void {
  const angle = rock.angle - rock.spin * (1 - blend);
  // Its corners and their glow stand a little outside its circle.
  for (const centre of placesOf(rock, blend, rock.radius * 1.4)) {
    drawOutline(p, place(rock.model, angle, centre), COLOUR[rock.size]);
  }
}

function drawShot(p: p5, shot: Shot, blend: number): void {
  const tail = onScreen({ x: shot.vx * 0.7, y: shot.vy * 0.7 });
  p.stroke(COLOUR.shot);
  p.strokeWeight(2);
  for (const { x, y } of placesOf(shot, blend, 0.03).map(onScreen)) {
    p.line(x, y, x - tail.x, y - tail.y);
  }
}
