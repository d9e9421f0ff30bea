import { seconds } from '../time';
import type { ArcadePaddle } from './ArcadePaddle';

/** What timed power-ups can change. */
export interface Traits {
  paddleWidth: number;
  catches: boolean;
  /** The part of its velocity that a ball travels in a step. */
  pace: number;
  /** Whether balls burn through bricks. */
  fiery: boolean;
}

/** What power-ups can ask of the game. */
export interface Powers {
  addBall(paddle: ArcadePaddle, offset: number): void;
  addLife(): void;
  fire(paddle: ArcadePaddle): void;
}

/** To add a power-up: a class like those below, a line in POWER_UPS, and its sprite. */
export interface PowerUp {
  readonly label: string;
  readonly sprite: string;
  /** How many steps it lasts. Without one, it only acts when caught. */
  readonly duration?: number;
  /** True when it acts on the balls, and so for both players. */
  readonly shared?: boolean;
  onCatch?(game: Powers, paddle: ArcadePaddle): void;
  onStep?(game: Powers, paddle: ArcadePaddle, stepsLeft: number): void;
  alter?(traits: Traits): void;
}

class Multiball implements PowerUp {
  label = 'Multiball';
  sprite = 'ball_powerup';

  onCatch(game: Powers, paddle: ArcadePaddle): void {
    game.addBall(paddle, -paddle.width / 6);
    game.addBall(paddle, paddle.width / 6);
  }
}

class Resize implements PowerUp {
  constructor(
    readonly label: string,
    readonly sprite: string,
    private readonly change: number,
    readonly duration: number,
  ) {}

  alter(traits: Traits): void {
    traits.paddleWidth += this.change;
  }
}

class SlowBall implements PowerUp {
  label = 'Slow ball';
  sprite = 'slow_powerup';
  duration = seconds(10);
  shared = true;

  alter(traits: Traits): void {
    traits.pace = 0.625;
  }
}

class Catch implements PowerUp {
  label = 'Catch';
  sprite = 'catch_powerup';
  duration = seconds(15);

  alter(traits: Traits): void {
    traits.catches = true;
  }
}

class Laser implements PowerUp {
  label = 'Laser';
  sprite = 'laser_powerup';
  duration = seconds(10);

  // It fires by itself, which leaves the launch button free for a caught ball.
  onStep(game: Powers, paddle: ArcadePaddle, stepsLeft: number): void {
    if (stepsLeft % seconds(0.5) === 0) game.fire(paddle);
  }
}

class Fireball implements PowerUp {
  label = 'Fireball';
  sprite = 'fire_powerup';
  duration = seconds(10);
  shared = true;

  alter(traits: Traits): void {
    traits.fiery = true;
  }
}

class ExtraLife implements PowerUp {
  label = 'Extra life';
  sprite = 'life_powerup';

  onCatch(game: Powers): void {
    game.addLife();
  }
}

const TABLE = {
  multiball: new Multiball(),
  paddleup: new Resize('Wide paddle', 'paddle_powerup', 10, seconds(60)),
  paddledown: new Resize('Narrow paddle', 'narrow_powerup', -10, seconds(15)),
  slowball: new SlowBall(),
  catch: new Catch(),
  laser: new Laser(),
  fireball: new Fireball(),
  extralife: new ExtraLife(),
};

/** A name that a brick's `powerup` field can hold. */
export type PowerUpKind = keyof typeof TABLE;
export const POWER_UPS: Readonly<Record<PowerUpKind, PowerUp>> = TABLE;
export const POWER_UP_KINDS = Object.keys(TABLE) as PowerUpKind[];
