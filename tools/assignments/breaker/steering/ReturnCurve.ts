import { clamp, type Point } from '../../../marker/driver/geometry';
import { asIfAtRest, isMeasured } from '../stretches';
import type { Contact } from '../sightings';

/** Until returns are measured, a paddle is taken to be like most: this many degrees at its end, at this speed. */
const USUAL = { angle: 60, speed: 5 };
/** A forecast that is flatter or slower than this would never end. */
const FLATTEST = 85;
const SLOWEST = 0.3;
/** Samples that are spread less than this say nothing of the slope. */
const LEAST_SPREAD = 0.001;
/** Older returns may have been at another speed. */
const MOST_REMEMBERED = 60;
/** Returns this far apart along the paddle say little about each other. */
const NEIGHBOURHOOD = 0.12;

/** What this game's paddle does to a ball, learnt from the returns so far. */
export class ReturnCurve {
  private readonly samples: { offset: number; angle: number; speed: number }[];

  constructor(contacts: Contact[]) {
    // Each return is taken to hold on the other side too.
    this.samples = (asIfAtRest(contacts) ?? contacts)
      .filter(isMeasured)
      .slice(-MOST_REMEMBERED)
      .flatMap(({ offset, angle, speed = USUAL.speed }) => [
        { offset, angle, speed },
        { offset: -offset, angle: -angle, speed },
      ]);
  }

  /** The velocity with which a ball is expected to leave from an offset. */
  at(offset: number): Point {
    const angle =
      (clamp(this.fit(offset, 'angle', USUAL.angle), -FLATTEST, FLATTEST) * Math.PI) / 180;
    const speed =
      this.samples.length > 0 ? Math.max(SLOWEST, this.fit(offset, 'speed', 0)) : USUAL.speed;
    return { x: speed * Math.sin(angle), y: -speed * Math.cos(angle) };
  }

  /** A straight line through the nearer samples, which has the `usual` slope if they are few. */
  private fit(at: number, name: 'angle' | 'speed', usual: number): number {
    let [total, sumX, sumY, sumXX, sumXY] = [0, 0, 0, 0, 0];
    for (const sample of this.samples) {
      const x = sample.offset - at;
      const weight = 1 / (1 + (x / NEIGHBOURHOOD) ** 2) ** 2;
      total += weight;
      sumX += weight * x;
      sumY += weight * sample[name];
      sumXX += weight * x * x;
      sumXY += weight * x * sample[name];
    }
    if (total === 0) return usual * at;
    const [meanX, meanY] = [sumX / total, sumY / total];

    const slope =
      (sumXY / total - meanX * meanY + LEAST_SPREAD * usual) /
      (sumXX / total - meanX ** 2 + LEAST_SPREAD);
    return meanY - slope * meanX;
  }
}
