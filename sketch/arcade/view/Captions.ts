import type p5 from 'p5';
import { clamp } from '../../algorithms';
import type { Point } from '../rules/geometry';
import { seconds } from '../rules/time';
import { FONT } from './message';

const MOST_CAPTIONS = 4;
const CAPTION_STEPS = seconds(1);
const BANNER_STEPS = seconds(2.5);

/** Words on the field: a level's banner, and small captions that float away. */
export class Captions {
  private banner?: { above: string; title: string; below: string; age: number };
  private captions: (Point & { text: string; age: number })[] = [];

  constructor(
    private readonly width: number,
    private readonly bannerY: number,
  ) {}

  showBanner(above: string, title: string, below: string): void {
    const fitted = title.length > 28 ? `${title.slice(0, 27)}…` : title;
    this.banner = { above, title: fitted, below, age: 0 };
  }

  add(text: string, { x, y }: Point): void {
    if (this.captions.length === MOST_CAPTIONS) this.captions.shift();
    this.captions.push({ text, x: clamp(x, 50, this.width - 50), y, age: 0 });
  }

  /** A banner fades early once the ball is served. */
  step(awaitsServe: boolean): void {
    if (this.banner && !awaitsServe) this.banner.age = Math.max(this.banner.age, BANNER_STEPS - 20);
    if (this.banner && ++this.banner.age > BANNER_STEPS) this.banner = undefined;
    if (this.captions.length > 0)
      this.captions = this.captions.filter((each) => ++each.age < CAPTION_STEPS);
  }

  draw(p: p5, isCalm: boolean): void {
    if (!this.banner && this.captions.length === 0) return;
    p.push();
    p.noStroke();
    p.textFont(FONT);
    p.textAlign(p.CENTER, p.CENTER);
    p.textStyle(p.BOLD);
    p.textSize(11);
    for (const { text, x, y, age } of this.captions) {
      p.fill(255, 220, 110, 255 * Math.min(1, (CAPTION_STEPS - age) / 20));
      p.text(text, x, isCalm ? y : y - age / 4);
    }
    if (this.banner) {
      const { above, title, below, age } = this.banner;
      const opacity = 255 * Math.min(1, (BANNER_STEPS - age) / 20);
      const slide = isCalm ? 0 : Math.max(0, 12 - age) ** 2 / 4;
      p.fill(34, 211, 238, opacity);
      p.text(above, this.width / 2 - slide, this.bannerY - 24);
      p.fill(255, 220, 110, opacity);
      p.text(below, this.width / 2 - slide, this.bannerY + 26);
      p.fill(255, opacity);
      p.textSize(26);
      p.text(title, this.width / 2 + slide, this.bannerY);
    }
    p.pop();
  }
}
