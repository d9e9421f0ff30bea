import { hasWord, pattern } from '../../../marker/driver/Words';
import type { BreakoutDriver, Line } from '../sightings';

/** Captions whose heights differ by less than this stand in one place. */
const LINE_HEIGHT = 8;
/** Enough lines to compare two runs by. */
const MOST_LINES = 300;

/** Notes when and where each line of words comes onto the screen. */
export class WordTracker {
  /** The earliest first. A line that goes and comes again is here twice. */
  readonly lines: (Line & { frame: number })[] = [];
  private showing = new Map<string, Line | undefined>();
  private last: string[];
  private dialogs: number;
  private seconds: number;

  constructor(private readonly driver: BreakoutDriver) {
    this.last = driver.words;
    for (const words of this.last) this.showing.set(pattern(words), undefined);
    this.dialogs = driver.incidents.dialogs.length;
    this.seconds = driver.seconds;
  }

  /** Gives the lines that have come in this frame. */
  update(): Line[] {
    const { driver, lines, last } = this;
    const { words, seconds, incidents } = driver;
    if (lines.length > MOST_LINES) lines.splice(0, MOST_LINES / 2);
    const count = lines.length;
    for (const line of this.showing.values()) if (line) line.lasted += seconds - this.seconds;
    this.seconds = seconds;
    while (this.dialogs < incidents.dialogs.length) {
      this.add(incidents.dialogs[this.dialogs++]!, 'dialog');
    }
    if (words.length !== last.length || words.some((line, at) => line !== last[at])) this.read();
    this.last = words;
    return lines.slice(count);
  }

  since(frame: number): Line[] {
    return this.lines.filter((line) => line.frame >= frame && line.place !== 'dialog');
  }

  private read(): void {
    const { words, field } = this.driver;
    const before = this.showing;
    this.showing = new Map();
    words.forEach((line, index) => {
      const key = pattern(line);
      if (this.showing.has(key) || !hasWord(line)) return;
      const caption = field.captions[index];
      const place = caption
        ? `field ${Math.round(caption.y / LINE_HEIGHT)}`
        : `page ${index - field.captions.length}`;
      this.showing.set(key, before.has(key) ? before.get(key) : this.add(line, place));
    });
    for (const [key, line] of before) if (line && !this.showing.has(key)) line.hasGone = true;
  }

  private add(words: string, place: string): Line {
    const { seconds, frames, text } = this.driver;
    const isNew = text.newSince(frames).includes(words);
    const line = { words, place, at: seconds, lasted: 0, isNew, frame: frames };
    this.lines.push(line);
    return line;
  }
}
