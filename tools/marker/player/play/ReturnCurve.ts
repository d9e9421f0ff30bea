import { clamp } from '../../../../sketch/algorithms';
import type { Contact } from '../../observations';
import { isMeasured } from '../../stretches';
import type { Point } from '../geometry';

const MOST_REMEMBERED = 60;
/** Returns this far apart along the paddle say little about each other. */
const NEIGHBOURHOOD = 0.12;

/** What this game's paddle does to a ball, learnt from the returns so far. */
export class ReturnCurve {
  private readonly samples: { offset: number; angle: number; speed: number }[];

  constructor(contacts: Contact[]) {
    // Each return is taken to hold on the other side too.
    this.samples = contacts
      .filter(isMeasured)
      .slice(-MOST_REMEMBERED)
      .flatMap(({ offset, angle, speed = 5 }) => [
        { offset, angle, speed },
        { offset: -offset, angle: -angle, speed },
      ]);
  }

  /** The velocity with which a ball is expected to leave from an offset. */
  at(offset: number): Point {
    const angle = (clamp(this.fit(offset, 'angle', 60), -85, 85) * Math.PI) / 180;
    const speed = this.samples.length > 0 ? Math.max(0.3, this.fit(offset, 'speed', 0)) : 5;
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
    const doubt = 0.001;
    const slope =
      (sumXY / total - meanX * meanY + doubt * usual) / (sumXX / total - meanX ** 2 + doubt);
    return meanY - slope * meanX;
  }
}
