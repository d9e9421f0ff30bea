import type p5 from 'p5';
import { clamp } from '../../algorithms';
import type { Point } from '../rules/geometry';
import { seconds } from '../rules/time';
import { FONT } from './message';

const MOST_CAPTIONS = 5;
const CAPTION_STEPS = seconds(1);
const BANNER_STEPS = seconds(2.5);
/** A banner stays this much longer for each further line. */
const READING_STEPS = seconds(2);
const FADE_STEPS = 20;
/** A banner slides in from this far to one side, and has to fit all the way. */
const MARGIN = 36;
const SMALLEST_TEXT = 13;

/** Words on the field: a level's banner, and small captions that float away. */
export class Captions {
  isShown = true;
  private banner?: {
    above: string;
    title: string;
    below: string[];
    age: number;
    stepsLeft: number;
  };
  private captions: (Point & { text: string; age: number })[] = [];

  constructor(
    private readonly width: number,
    private readonly bannerY: number,
  ) {}

  showBanner(above: string, title: string, ...below: string[]): void {
    const stepsLeft = BANNER_STEPS + READING_STEPS * Math.max(0, below.length - 1);
    this.banner = { above, title, below, age: 0, stepsLeft };
  }

  add(text: string, { x, y }: Point): void {
    if (this.captions.length === MOST_CAPTIONS) this.captions.shift();
    // Earlier ones nearby move up a line, so that no two are written over each other.
    for (const earlier of this.captions) {
      const isNear = Math.abs(earlier.x - x) < 110 && Math.abs(earlier.y - y) < 60;
      if (isNear) earlier.y = Math.min(earlier.y, y) - 14;
    }
    this.captions.push({ text, x: clamp(x, 64, this.width - 64), y, age: 0 });
  }

  /** A banner fades early once the ball is served. */
  step(awaitsServe: boolean): void {
    const { banner } = this;
    if (banner) {
      banner.age++;
      if (!awaitsServe) banner.stepsLeft = Math.min(banner.stepsLeft, FADE_STEPS);
      if (--banner.stepsLeft < 0) this.banner = undefined;
    }
    if (this.captions.length > 0)
      this.captions = this.captions.filter((each) => ++each.age < CAPTION_STEPS);
  }

  draw(p: p5, isCalm: boolean): void {
    // A banner waits for its first step, so that the page's first frame need not load a font.
    if (!this.isShown || (!this.banner?.age && this.captions.length === 0)) return;
    p.push();
    p.noStroke();
    p.textFont(FONT);
    p.textAlign(p.CENTER, p.CENTER);
    p.textStyle(p.BOLD);
    p.textSize(13);
    for (const { text, x, y, age } of this.captions) {
      p.fill(255, 220, 110, 255 * Math.min(1, (CAPTION_STEPS - age) / FADE_STEPS));
      p.text(text, x, isCalm ? y : y - age / 4);
    }
    if (this.banner) {
      const { above, title, below, age, stepsLeft } = this.banner;
      const opacity = 255 * Math.min(1, stepsLeft / FADE_STEPS);
      const slide = isCalm ? 0 : Math.max(0, 12 - age) ** 2 / 4;
      p.fill(34, 211, 238, opacity);
      this.writeLine(p, above, 13, { x: -slide, y: -26 });
      p.fill(255, 220, 110, opacity);
      below.forEach((line, row) => this.writeLine(p, line, 13, { x: -slide, y: 28 + 18 * row }));
      p.fill(255, opacity);
      this.writeLine(p, title, 26, { x: slide, y: 0 });
    }
    p.pop();
  }

  /** A line that is too wide is made smaller, and then cut short. Letters differ, so it measures. */
  private writeLine(p: p5, text: string, size: number, offset: Point): void {
    const room = this.width - 2 * MARGIN;
    // p5 would put what follows a line break on another line.
    const letters = [...text.replace(/\s+/g, ' ')];
    let line = letters.join('');
    p.textSize(size);
    p.textSize(clamp(Math.floor((size * room) / p.textWidth(line)), SMALLEST_TEXT, size));
    while (p.textWidth(line) > room && letters.length > 0) {
      letters.length = Math.floor((letters.length * room) / p.textWidth(line));
      line = `${letters.join('')}…`;
    }
    p.text(line, this.width / 2 + offset.x, this.bannerY + offset.y);
  }
}
