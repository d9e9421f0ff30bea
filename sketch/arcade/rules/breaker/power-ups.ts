import type { Random } from '../Random';
import { seconds } from '../time';
import type { ArcadePaddle } from './ArcadePaddle';
import type { Traits } from './traits';

/** What power-ups can ask of the game. */
export interface Powers {
  readonly random: Random;
  addBall(paddle: ArcadePaddle, offset: number): void;
  addLife(): void;
  award(player: number, points: number): void;
  fire(paddle: ArcadePaddle): void;
  /** Acts as if the paddle had caught this power-up. */
  grant(kind: PowerUpKind, paddle: ArcadePaddle, duration?: number): void;
}

/** To add a power-up: a class like those below, a line in POWER_UPS, and its sprite. */
export interface PowerUp {
  readonly label: string;
  readonly description: string;
  readonly sprite: string;
  /** True when a player would rather miss it. */
  readonly isBad?: boolean;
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
  description = 'Two more balls leave the paddle.';
  sprite = 'ball_powerup';

  onCatch(game: Powers, paddle: ArcadePaddle): void {
    game.addBall(paddle, -paddle.width / 6);
    game.addBall(paddle, paddle.width / 6);
  }
}

class WidePaddle implements PowerUp {
  label = 'Wide paddle';
  description = 'The paddle grows.';
  sprite = 'paddle_powerup';
  duration = seconds(60);

  alter(traits: Traits): void {
    traits.paddleWidth += 10;
  }
}

class NarrowPaddle implements PowerUp {
  label = 'Narrow paddle';
  description = 'The paddle shrinks.';
  sprite = 'narrow_powerup';
  isBad = true;
  duration = seconds(15);

  alter(traits: Traits): void {
    traits.paddleWidth -= 10;
  }
}

class SlowBall implements PowerUp {
  label = 'Slow ball';
  description = 'The balls slow down.';
  sprite = 'slow_powerup';
  duration = seconds(10);
  shared = true;

  alter(traits: Traits): void {
    traits.pace *= 0.625;
  }
}

class Catch implements PowerUp {
  label = 'Catch';
  description = 'The paddle holds a ball until you launch it.';
  sprite = 'catch_powerup';
  duration = seconds(15);

  alter(traits: Traits): void {
    traits.catches = true;
  }
}

class Laser implements PowerUp {
  label = 'Laser';
  description = 'The paddle fires at the bricks.';
  sprite = 'laser_powerup';
  duration = seconds(10);

  // It fires by itself, which leaves the launch button free for a caught ball.
  onStep(game: Powers, paddle: ArcadePaddle, stepsLeft: number): void {
    if (stepsLeft % seconds(0.5) === 0) game.fire(paddle);
  }
}

class Fireball implements PowerUp {
  label = 'Fireball';
  description = 'The balls burn through bricks, and even through steel.';
  sprite = 'fire_powerup';
  duration = seconds(10);
  shared = true;

  alter(traits: Traits): void {
    traits.fiery = true;
    traits.ballSprite = 'ball_fire';
  }
}

class ExtraLife implements PowerUp {
  label = 'Extra life';
  description = 'You gain a life.';
  sprite = 'life_powerup';

  onCatch(game: Powers): void {
    game.addLife();
  }
}

class Floor implements PowerUp {
  label = 'Floor';
  description = 'A floor turns back any ball that you miss.';
  sprite = 'floor_powerup';
  duration = seconds(10);
  shared = true;

  alter(traits: Traits): void {
    traits.hasFloor = true;
  }
}

class BlastBall implements PowerUp {
  label = 'Exploding ball';
  description = 'Each hit also breaks the bricks next to it.';
  sprite = 'blastball_powerup';
  duration = seconds(8);
  shared = true;

  alter(traits: Traits): void {
    traits.blasts = true;
    traits.ballSprite = 'ball_blast';
  }
}

class FastBall implements PowerUp {
  label = 'Fast ball';
  description = 'The balls speed up.';
  sprite = 'fastball_powerup';
  isBad = true;
  duration = seconds(10);
  shared = true;

  alter(traits: Traits): void {
    traits.pace *= 1.35;
  }
}

class Freeze implements PowerUp {
  label = 'Freeze';
  description = 'The paddle cannot move for a second.';
  sprite = 'freeze_powerup';
  isBad = true;
  duration = seconds(1);

  alter(traits: Traits): void {
    traits.isFrozen = true;
  }
}

class Darkness implements PowerUp {
  label = 'Darkness';
  description = 'Only the bricks near a ball can be seen.';
  sprite = 'darkness_powerup';
  isBad = true;
  duration = seconds(10);
  shared = true;

  alter(traits: Traits): void {
    traits.isDark = true;
  }
}

class Points implements PowerUp {
  label = 'Points';
  description = 'You score 100 points.';
  sprite = 'points_powerup';

  onCatch(game: Powers, paddle: ArcadePaddle): void {
    game.award(paddle.player, 100);
  }
}

class Mystery implements PowerUp {
  label = 'Mystery';
  description = 'You get any other power-up, good or bad.';
  sprite = 'mystery_powerup';

  onCatch(game: Powers, paddle: ArcadePaddle): void {
    const others = POWER_UP_KINDS.filter((kind) => POWER_UPS[kind] !== this);
    game.grant(game.random.pick(others), paddle);
  }
}

class Jackpot implements PowerUp {
  label = 'Jackpot';
  description = 'You get more balls, a wide paddle, a laser and a floor.';
  sprite = 'jackpot_powerup';

  onCatch(game: Powers, paddle: ArcadePaddle): void {
    for (const kind of ['multiball', 'paddleup', 'laser', 'floor'] as const)
      game.grant(kind, paddle);
  }
}

const TABLE = {
  multiball: new Multiball(),
  paddleup: new WidePaddle(),
  paddledown: new NarrowPaddle(),
  slowball: new SlowBall(),
  catch: new Catch(),
  laser: new Laser(),
  fireball: new Fireball(),
  extralife: new ExtraLife(),
  floor: new Floor(),
  blastball: new BlastBall(),
  points: new Points(),
  mystery: new Mystery(),
  jackpot: new Jackpot(),
  fastball: new FastBall(),
  freeze: new Freeze(),
  darkness: new Darkness(),
};

/** A name that a brick's `powerup` field can hold. */
export type PowerUpKind = keyof typeof TABLE;
export const POWER_UPS: Readonly<Record<PowerUpKind, PowerUp>> = TABLE;
export const POWER_UP_KINDS = Object.keys(TABLE) as PowerUpKind[];
/** The eight that a classic game drops, and that version 1 of a replay can hold. */
export const BASIC_POWER_UPS = POWER_UP_KINDS.slice(0, 8);
