import type p5 from 'p5';
import type { Point } from '../../rules/geometry';
import type { SpaceEvent } from '../../rules/space-wars/events';
import { ROCKS } from '../../rules/space-wars/Rock';
import { place } from '../../../space-wars/rotation';
import { ArcadeShip } from '../../rules/space-wars/ArcadeShip';
import { copiesOf } from '../../../space-wars/wrap';
import { seconds } from '../../rules/time';
import { Sparks } from '../Sparks';
import { COLOUR, drawOutline, onScreen } from './pen';

const WRECK_STEPS = seconds(1.4);
/** No spark or piece of wreck gets further than this from where it began. */
const REACH = 0.16;

/** Sparks, and the wreck of the ship. When calm there are no sparks, and the wreck only fades. */
export class Explosions {
  private readonly sparks = new Sparks();
  private wreck?: Point & { heading: number; age: number };

  constructor(private readonly isCalm: () => boolean) {}

  step(events: readonly SpaceEvent[], { heading }: ArcadeShip): void {
    this.sparks.step();
    if (this.wreck && ++this.wreck.age >= WRECK_STEPS) this.wreck = undefined;
    for (const event of events) {
      if (event.type === 'rock') {
        const { radius } = ROCKS[event.size];
        this.burst(event, COLOUR[event.size], Math.round(6 + 160 * radius), 0.9 + 14 * radius);
      } else if (event.type === 'crash') {
        this.burst(event, '#ffa52e', 26, 2.1);
        this.wreck = { x: event.x, y: event.y, heading, age: 0 };
      } else if (event.type === 'respawn') {
        this.burst(event, COLOUR.ship, 14, 1.2);
      }
    }
  }

  draw(p: p5, blend: number): void {
    this.sparks.draw(p, blend);
    if (!this.wreck) return;
    const progress = (this.wreck.age + blend) / WRECK_STEPS;
    const pieces = hullPieces(this.isCalm() ? 0.1 : progress);
    p.noFill();
    for (const centre of copiesOf(this.wreck, REACH)) {
      for (const piece of pieces) {
        drawOutline(p, place(piece, this.wreck.heading, centre), COLOUR.ship, 1 - progress);
      }
    }
  }

  private burst(at: Point, colour: string, count: number, speed: number): void {
    if (this.isCalm()) return;
    for (const copy of copiesOf(at, REACH)) this.sparks.burst(onScreen(copy), colour, count, speed);
  }
}

/** The sides of the hull, each tumbling away from the centre. `progress` runs from 0 to 1. */
function hullPieces(progress: number): Point[][] {
  const spread = 1 + 4 * progress * (2 - progress);
  return ArcadeShip.MODEL.map((from, index) => {
    const to = ArcadeShip.MODEL[(index + 1) % ArcadeShip.MODEL.length]!;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const ends = [from, to].map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
    return place(ends, (index - 1.5) * 2 * progress, {
      x: middle.x * spread,
      y: middle.y * spread,
    });
  });
}
