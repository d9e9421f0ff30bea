import type { Modifier } from './Modifier';
import type { Traits } from './traits';

class Setting implements Modifier {
  constructor(
    readonly label: string,
    readonly description: string,
    readonly lives: number,
    private readonly changes: Pick<Traits, 'paddleWidth' | 'pace' | 'points'>,
  ) {}

  alter(traits: Traits): void {
    Object.assign(traits, this.changes);
  }
}

export const DIFFICULTIES = {
  easy: new Setting('Easy', 'Five lives, a wider paddle and a slower ball, for fewer points.', 5, {
    paddleWidth: 52,
    pace: 0.8,
    points: 0.8,
  }),
  normal: new Setting('Normal', 'Three lives, and the usual paddle and ball.', 3, {
    paddleWidth: 40,
    pace: 1,
    points: 1,
  }),
  hard: new Setting('Hard', 'Two lives, a narrower paddle and a faster ball, for more points.', 2, {
    paddleWidth: 34,
    pace: 1.2,
    points: 1.3,
  }),
};

export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];
