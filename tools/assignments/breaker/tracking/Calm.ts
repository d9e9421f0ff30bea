import type { Line, Observed } from '../sightings';

/** Words that come within this many seconds before a miss or a win is noticed may be its answer. */
const NOTICING_SECONDS = 0.5;
/** Enough of the lines that come by themselves to compare another run with. */
const MOST_LINES = 200;

/** The first part of a load's play, which lasts until a ball is missed or the level is cleared. */
export class Calm {
  isOver = false;
  /** The latest time at which all was known to be well. */
  seconds = 0;
  private readonly lines = new Map<string, Line>();

  get sighting(): Observed<'calm'> {
    const until = this.seconds - NOTICING_SECONDS;
    const lines = [...this.lines.values()].filter(({ at }) => at <= until);
    return { type: 'calm', until, lines: lines.map(({ words, place }) => ({ words, place })) };
  }

  note(lines: Line[]): void {
    for (const line of lines) {
      if (this.lines.size < MOST_LINES && !this.lines.has(line.words))
        this.lines.set(line.words, line);
    }
  }
}
