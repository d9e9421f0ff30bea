import type { Point } from '../geometry';
import { Drifter } from './Drifter';
import type { Random } from '../Random';
import { FULL_TURN, polar } from '../../../space-wars/rotation';

export type RockSize = 'large' | 'medium' | 'small';

interface Kind {
  radius: number;
  /** In widths per step, in the first wave. */
  speed: number;
  points: number;
  splitsInto?: RockSize;
}

export const ROCKS: Record<RockSize, Kind> = {
  large: { radius: 0.072, speed: 0.0011, points: 20, splitsInto: 'medium' },
  medium: { radius: 0.04, speed: 0.0018, points: 50, splitsInto: 'small' },
  small: { radius: 0.021, speed: 0.0026, points: 100 },
};

const CORNERS = 11;

export class Rock extends Drifter {
  /** Its outline, centred on (0, 0). Like its spin, that is only for show. */
  model: readonly Point[] = [];
  angle = 0;
  spin = 0;

  constructor(readonly size: RockSize) {
    super(ROCKS[size].radius);
  }

  /** A rock of a new shape that flies along `course`, at about `pace` times its usual speed. */
  static make(size: RockSize, at: Point, course: number, pace: number, random: Random): Rock {
    const rock = new Rock(size);
    const velocity = polar(ROCKS[size].speed * pace * random.between(0.75, 1.25), course);
    rock.x = at.x;
    rock.y = at.y;
    rock.vx = velocity.x;
    rock.vy = velocity.y;
    rock.spin = random.between(-0.0008, 0.0008) / rock.radius;
    rock.model = Array.from({ length: CORNERS }, (_, corner) => {
      const isDent = corner % 4 === 0 && random.between(0, 1) < 0.8;
      const reach = isDent ? random.between(0.62, 0.82) : random.between(0.95, 1.16);
      const angle = (FULL_TURN * (corner + random.between(-0.25, 0.25))) / CORNERS;
      return polar(rock.radius * reach, angle);
    });
    return rock;
  }

  override move(): void {
    super.move();
    this.angle += this.spin;
  }

  /** Two smaller rocks, which veer to either side of its course. The smallest leaves nothing. */
  split(pace: number, random: Random): Rock[] {
    const { splitsInto } = ROCKS[this.size];
    if (!splitsInto) return [];
    const course = Math.atan2(this.vy, this.vx);
    return [-1, 1].map((side) =>
      Rock.make(splitsInto, this, course + side * random.between(0.35, 1.3), pace, random),
    );
  }
}
