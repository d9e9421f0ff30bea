import type p5 from 'p5';
import type { Point } from '../rules/geometry';
import { drawSquares } from './squares';

export const MOST_BURSTS = 16;
const LIFE_STEPS = 30;

interface Burst extends Point {
  colour: string;
  age: number;
  velocities: Point[];
}

/** Bursts of particles. They are decoration: nothing in the rules knows of them. */
export class Sparks {
  private bursts: Burst[] = [];

  /** `gravity` is in pixels per step, per step. */
  constructor(private readonly gravity = 0) {}

  burst({ x, y }: Point, colour: string, count = 8, speed = 1.6): void {
    const velocities = Array.from({ length: count }, (_, index) => {
      const angle = (2 * Math.PI * (index + Math.random())) / count;
      const pace = speed * (0.35 + 0.65 * Math.random());
      return { x: pace * Math.cos(angle), y: pace * Math.sin(angle) };
    });
    if (this.bursts.length === MOST_BURSTS) this.bursts.shift();
    this.bursts.push({ x, y, colour, age: 0, velocities });
  }

  step(): void {
    if (this.bursts.length > 0)
      this.bursts = this.bursts.filter((burst) => ++burst.age < LIFE_STEPS);
  }

  draw(p: p5, blend: number): void {
    for (const { x, y, colour, age, velocities } of this.bursts) {
      const time = age + blend;
      const size = 3 * (1 - time / LIFE_STEPS);
      const drop = (this.gravity * time * time) / 2;
      const centres = velocities.map((each) => ({
        x: x + each.x * time,
        y: y + each.y * time + drop,
      }));
      drawSquares(p, centres, size, colour);
    }
  }
}
