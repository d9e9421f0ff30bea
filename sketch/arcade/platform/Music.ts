import type { Tone } from './Sound';

/** One instrument's line. Each line repeats at its own length. */
export interface Part {
  wave: Tone['wave'];
  loudness: number;
  /** For how many beats a note rings. */
  rings: number;
  /** One word for each beat: a note such as `C4` or `F#3`, or `.` for a rest. */
  notes: string;
}

export interface Tune {
  /** In seconds. */
  beat: number;
  parts: Part[];
}

const NOTE_NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
/** Notes are handed over this many seconds early, so that a slow frame cannot make one late. */
const LEAD = 0.15;

/** In hertz. A4 is 440, and each octave doubles the pitch. */
export function pitchOf(note: string): number {
  const semitone = NOTE_NAMES.indexOf(note.slice(0, -1));
  if (semitone < 0) throw new RangeError(`${note} is not a note.`);
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

/** Keeps the place in a tune. It goes on only while it is asked for notes, so a pause stops it. */
export class Music {
  private readonly lines: string[][];
  private beatsPlayed = 0;
  private nextBeatAt = 0;

  constructor(readonly tune: Tune) {
    this.lines = tune.parts.map(({ notes }) => notes.trim().split(/\s+/));
  }

  /** The notes of the next beat, once that is near. `now` is in seconds. */
  tonesDue(now: number): Tone[] {
    if (this.nextBeatAt > now + LEAD) return [];
    const { beat, parts } = this.tune;
    const delay = this.nextBeatAt > now ? this.nextBeatAt - now : LEAD;
    const place = this.beatsPlayed++;
    this.nextBeatAt = now + delay + beat;
    return parts.flatMap(({ wave, loudness, rings }, index) => {
      const line = this.lines[index]!;
      const note = line[place % line.length]!;
      if (note === '.') return [];
      return { wave, loudness, delay, pitch: pitchOf(note), length: rings * beat };
    });
  }
}
