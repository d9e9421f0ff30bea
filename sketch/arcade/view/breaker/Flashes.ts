import type p5 from 'p5';
import type { Box } from '../../../algorithms';

const MOST_FLASHES = 24;
const LIFE_STEPS = 18;

interface Flash extends Box {
  colour: string;
  /** How far its edges move outward in its life. A negative one closes in on the box. */
  spread: number;
  age: number;
}

/** Patches of light that show where something has happened to bricks, and then fade. */
export class Flashes {
  private flashes: Flash[] = [];

  add({ x, y, width, height }: Box, colour: string, spread: number): void {
    if (this.flashes.length === MOST_FLASHES) this.flashes.shift();
    this.flashes.push({ x, y, width, height, colour, spread, age: 0 });
  }

  step(): void {
    if (this.flashes.length > 0)
      this.flashes = this.flashes.filter((flash) => ++flash.age < LIFE_STEPS);
  }

  /** For a player who prefers calm they are only outlines, which neither move nor glare. */
  draw(p: p5, isCalm: boolean): void {
    const context = p.drawingContext as CanvasRenderingContext2D;
    context.save();
    context.lineWidth = 1.5;
    for (const { x, y, width, height, colour, spread, age } of this.flashes) {
      const spent = age / LIFE_STEPS;
      const margin = isCalm ? 0 : spread * (spread > 0 ? spent : spent - 1);
      context.beginPath();
      context.roundRect(
        x - margin,
        y - margin,
        width + 2 * margin,
        height + 2 * margin,
        2 + margin * 2,
      );
      context.strokeStyle = context.fillStyle = colour;
      context.globalAlpha = 1 - spent;
      context.stroke();
      context.globalAlpha = isCalm ? 0 : 0.7 * (1 - spent) ** 2;
      context.fill();
    }
    context.restore();
  }
}
