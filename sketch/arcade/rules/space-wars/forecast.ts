import type { Point } from '../geometry';
import { seconds } from '../time';
import type { SpaceEvent } from './events';
import type { Flight } from './Flight';

const LOOK_AHEAD = seconds(1.5);

export interface FlightForecast {
  /** Where the ship will be at each step to come. */
  shipPath: Point[];
  /** The rocks and shots, at every tenth step. */
  otherPaths: Point[];
  events: SpaceEvent[];
}

/** What will happen if the pilot lets go of everything, found by playing a copy of the game. */
export function forecast(flight: Flight): FlightForecast {
  const copy = flight.copy();
  const ahead: FlightForecast = { shipPath: [], otherPaths: [], events: [] };
  for (let step = 0; step < LOOK_AHEAD; step++) {
    ahead.events.push(...copy.step());
    for (const flyer of copy.flyers) {
      const { x, y } = flyer;
      if (flyer === copy.ship) ahead.shipPath.push({ x, y });
      else if (copy.steps % 10 === 0) ahead.otherPaths.push({ x, y });
    }
  }
  return ahead;
}
