import { distance } from '../../../marker/driver/geometry';
import type { Line, Observed } from '../sightings';
import type { Track } from './Track';

/** Words that come within this many seconds before a miss or a win is noticed may be its answer. */
const NOTICING_SECONDS = 0.5;
/** Enough of the lines or stirs that come by themselves to compare another run with. */
const MOST_NOTED = 200;
/** No ball gets this far from its sparks before they are seen to fly. */
const AFAR = 50;

/** The first part of a load's play, which lasts until a ball is missed or the level is cleared. */
export class Calm {
  isOver = false;
  /** The latest time at which all was known to be well. */
  seconds = 0;
  /** When new bricks were first laid. */
  laidAt = Infinity;
  private readonly lines = new Map<string, Line>();
  private readonly stirs: number[] = [];
  private stop: number[] = [];
  private readonly known = new WeakSet<Track>();

  get sighting(): Observed<'calm'> {
    const until = this.seconds - NOTICING_SECONDS;
    const lines = [...this.lines.values()].filter(({ at }) => at <= until);
    return {
      type: 'calm',
      until,
      lines: lines.map(({ words, place }) => ({ words, place })),
      stirs: [...this.stirs.filter((at) => at <= until), ...this.stop],
      laysBricks: this.laidAt <= until,
    };
  }

  /** Notes that play stopped by itself, which also ends the calm. */
  noteStop(at: number): void {
    this.stop = [at];
  }

  /** Notes a ball that has joined the others from afar. A spark, or a ball that splits, starts beside one. */
  noteBalls(flying: Track[], at: number): void {
    const earlier = flying.filter((ball) => this.known.has(ball));
    for (const ball of flying.filter((each) => !earlier.includes(each))) {
      const isAfar = earlier.every(({ shape }) => distance(shape, ball.origin) > AFAR);
      if (earlier.length > 0 && isAfar && this.stirs.length < MOST_NOTED) this.stirs.push(at);
      this.known.add(ball);
    }
  }

  noteLines(lines: Line[]): void {
    for (const line of lines) {
      if (this.lines.size < MOST_NOTED && !this.lines.has(line.words))
        this.lines.set(line.words, line);
    }
  }
}
