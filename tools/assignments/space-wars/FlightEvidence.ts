import { Evidence } from '../../marker/judge/Evidence';
import type { FlightSighting, Observed, Turn } from './sightings';

/** What the sightings of a Space Wars add up to. */
export class FlightEvidence extends Evidence<FlightSighting> {
  /** The flame's colour is as the settings have it: `#rrggbb`. */
  constructor(readonly flameColour: string) {
    super();
  }

  /** A field with no ship on it may have no shape at all. */
  override get drewSomething(): boolean {
    return super.drewSomething || !!this.last('no-ship');
  }

  override get answers(): boolean {
    return !!this.last('turned') || !!this.last('panel')?.moves;
  }

  override get hasBegun(): boolean {
    return !!this.last('in-play');
  }

  override get hasAllParts(): boolean {
    return !!this.ship;
  }

  /** The ship, if it is surely that and can be seen. */
  get ship(): Observed<'ship'> | undefined {
    const seen = this.last('ship');
    return seen?.isSure && seen.isVisible ? seen : undefined;
  }

  /** Where each share of the scroll bar points the nose, if it sets a heading that a flight can use. */
  get headings(): Turn[] | undefined {
    const turned = this.last('turned');
    return turned && !turned.keepsTurning && !turned.swings ? turned.turns : undefined;
  }

  /** The edges at which the ship failed to wrap, and at which it never did. */
  get failedEdges(): Observed<'edge'>[] {
    const seen = this.all('edge');
    return seen.filter(({ edge }) =>
      seen.every((other) => other.edge !== edge || other.outcome !== 'wrapped'),
    );
  }
}
