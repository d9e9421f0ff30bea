// A Breakout as some student might write it: each of its habits is chosen by a seed.
import { seededRandom } from '../../../../tools/marker/driver/random';
import type { Bounds } from '../../../../tools/marker/observations';
import { box, rows, ToyGame, type Ball } from './ToyGame';

/** The item that each fault must not pass, and then those that it may put out of reach. */
export const SPOILED = {
  none: [],
  'no win': ['win'],
  'early win': ['win'],
  'no loss': ['loss'],
  floor: ['loss'],
  mirror: ['velocity', 'win'],
  'faster outward': ['velocity'],
  'no right wall': ['velocity', 'brick-hit', 'win'],
  ploughs: ['velocity'],
  through: ['paddle-hit', 'velocity', 'brick-hit', 'win'],
  stays: ['brick-hit', 'win'],
  ghosts: ['brick-hit', 'win'],
  'first brick': ['brick-hit', 'win'],
  still: ['paddle', 'paddle-hit', 'velocity', 'brick-hit', 'win', 'loss'],
};
type Fault = keyof typeof SPOILED;

const CHOICES = {
  ballSize: [5, 8, 12, 20],
  speed: [3, 4, 5, 6],
  paddleWidth: [40, 60, 80, 110],
  paddleY: [350, 375, 385, 395],
  paddleSpeed: [5, 7, 10],
  control: ['keys', 'keys', 'mouse'],
  serve: ['space', 'space', 'click', 'rises', 'falls'],
  layout: [rows(1, 6), rows(2, 5, 70, 20, 100, 8), rows(3, 8, 50, 14, 75, 0), rows(2, 9, 20, 10)],
  hitPoints: [1, 1, 1, 2],
  curve: ['brief', 'angle', 'sideways'],
  touch: ['box', 'centre'],
  lostAt: ['paddle', 'bottom', 'below'],
  onMiss: ['stops', 'clears', 'life', 'life', 'hides', 'restarts', 'serves'],
  movesPaddleBack: [false, true],
  onWin: ['stops', 'clears', 'next', 'plays on', 'restarts'],
  extra: ['none', 'score', 'trail', 'sparks', 'quickens', 'pickups', 'hearts', 'clock'],
  fault: ['none', ...(Object.keys(SPOILED) as Fault[])],
  opening: ['field', 'field', 'title', 'countdown'],
  rebound: ['leaves', 'flips', 'by side'],
  timing: ['plain', 'plain', 'whole pixels', 'every other frame'],
} as const;

export type Habits = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export function habitsOf(seed: number): Habits {
  const random = seededRandom(seed);
  const chosen = Object.entries(CHOICES).map(([name, each]) => [
    name,
    each[Math.floor(random() * each.length)],
  ]);
  return Object.fromEntries(chosen);
}

const says = (words: string, x: number, y: number) => ({ words, x, y, w: 90, h: 16 });

export const studentGame = (habits: Habits) =>
  class extends ToyGame {
    ballSize = habits.ballSize;
    paddle = { x: 260, y: habits.paddleY, w: habits.paddleWidth, h: 10 };
    paddleSpeed = habits.control === 'keys' && habits.fault !== 'still' ? habits.paddleSpeed : 0;
    private damage = new Map<Bounds, number>();
    private lives = 3;
    private score = 0;
    private pace = 1;
    private frame = 0;
    private pickups: Bounds[] = [];
    private banner = '';
    /** The frames for which only a message shows. */
    private hiddenFor = 0;
    private marks: (Ball & { age: number })[] = [];

    constructor(random: () => number) {
      super(random);
      this.layBricks();
      this.newBall();
      if (habits.opening === 'title') {
        this.end('Press Enter to start', true);
        this.onKey = (key) => {
          if (key === 'Enter' && /Enter/.test(this.message))
            [this.message, this.hiddenFor] = ['', 0];
        };
      }
      if (habits.control === 'mouse' && habits.fault !== 'still')
        this.onPointer = (x) => void (this.paddle.x = x);
      if (habits.serve === 'click') this.onClick = () => void (this.serveKey = undefined);
    }

    private get countdown() {
      return habits.opening === 'countdown' ? Math.max(0, Math.ceil(3 - this.frame / 60)) : 0;
    }

    private layBricks() {
      this.bricks = [...habits.layout];
      this.damage.clear();
    }

    private newBall() {
      const { serve, speed, paddleY, ballSize } = habits;
      const waits = serve === 'space' || serve === 'click';
      this.serveKey = waits ? { space: ' ', click: 'no key' }[serve] : undefined;
      const y = serve === 'falls' ? 170 : paddleY - 6 - ballSize / 2;
      const vy = serve === 'falls' ? speed / 2 : -speed;
      this.balls = [{ x: 260, y, vx: serve === 'space' ? 0 : speed / 3, vy }];
    }

    step() {
      this.marks = this.marks.filter((mark) => ++mark.age < (mark.vx ? 25 : 8));
      for (const mark of this.marks)
        Object.assign(mark, { x: mark.x + mark.vx, y: mark.y + mark.vy });
      for (const pickup of this.pickups) pickup.y += 2;
      const rests = ++this.frame % 2 === 0 && habits.timing === 'every other frame';
      if (this.hiddenFor > 0) this.hiddenFor--;
      else if (!rests && !this.countdown) super.step();
    }

    moveBall(ball: Ball) {
      const { paddle } = this;
      const radius = this.ballSize / 2;
      if (habits.extra === 'trail') this.marks.push({ ...ball, vx: 0, vy: 0, age: 0 });
      ball.x += ball.vx * this.pace;
      ball.y += ball.vy * this.pace;
      if (ball.x < radius) ball.vx = Math.abs(ball.vx);
      if (ball.x > 520 - radius && habits.fault !== 'no right wall') ball.vx = -Math.abs(ball.vx);
      if (ball.y < radius) ball.vy = Math.abs(ball.vy);
      const meets = ({ x, y, w, h }: Bounds, reach = radius) =>
        Math.abs(ball.x - x) < w / 2 + reach && Math.abs(ball.y - y) < h / 2 + radius;

      const isOnPaddle = meets(paddle, habits.touch === 'box' ? radius : 0);
      if (ball.vy > 0 && isOnPaddle && habits.fault !== 'through') {
        this.onPaddle(ball, Math.max(-1, Math.min(1, (ball.x - paddle.x) / (paddle.w / 2))));
      }
      const brick = (habits.fault === 'ghosts' ? habits.layout : this.bricks).find((each) =>
        meets(each),
      );
      if (brick) this.onBrick(ball, brick);
      if (habits.fault === 'floor' && ball.y > 400 - radius) ball.vy = -Math.abs(ball.vy);
      const line = { paddle: paddle.y, bottom: 400 - radius, below: 400 + radius }[habits.lostAt];
      if (ball.vy > 0 && ball.y > line && !/floor|no loss/.test(habits.fault)) this.onMissed();
    }

    onPaddle(ball: Ball, t: number) {
      const { speed, curve, fault } = habits;
      const [vx, vy] = {
        brief: [speed * t, -Math.max(1, speed * (1 - Math.abs(t)))],
        angle: [speed * Math.sin(t), -speed * Math.cos(t)],
        sideways: [speed * t, -speed],
      }[curve];
      Object.assign(ball, fault === 'mirror' ? { vy: -ball.vy } : { vx, vy });
      if (fault === 'faster outward') ball.vy = -speed * (1 + Math.abs(t));
    }

    onBrick(ball: Ball, brick: Bounds) {
      const { rebound, fault, hitPoints } = habits;
      const way = Math.sign(ball.y - brick.y) || 1;
      const wasBeside = Math.abs(ball.x - ball.vx - brick.x) > (brick.w + this.ballSize) / 2;
      // A brick that outlasts a hit must be left, so that one touch is one hit.
      if (fault === 'ploughs') this.damage.set(brick, hitPoints - 1);
      else if (rebound === 'by side' && wasBeside) [ball.x, ball.vx] = [ball.x - ball.vx, -ball.vx];
      else if (rebound === 'flips' && hitPoints === 1) ball.vy = -ball.vy;
      else {
        ball.y = brick.y + (way * (brick.h + this.ballSize + 0.1)) / 2;
        ball.vy = way * Math.abs(ball.vy);
      }
      if (fault === 'first brick') brick = this.bricks[0];
      if (habits.fault === 'stays') return;
      this.damage.set(brick, (this.damage.get(brick) ?? 0) + 1);
      if (this.damage.get(brick) !== habits.hitPoints) return;
      this.bricks = this.bricks.filter((each) => each !== brick);
      this.score += 10;
      if (fault === 'early win' && this.bricks.length === 3) this.end('You win!', false);
      if (habits.extra === 'pickups' && this.random() < 0.4)
        this.pickups.push({ ...brick, w: 14, h: 14 });
      if (habits.extra === 'quickens') this.pace += 0.01;
      const speed = () => 5 * this.random() - 2.5;
      for (let n = 0; habits.extra === 'sparks' && n < 8; n++) {
        this.marks.push({ ...brick, vx: speed(), vy: speed(), age: 0 });
      }
    }

    onCleared() {
      const { onWin, fault } = habits;
      if (fault === 'no win') return;
      if (onWin === 'plays on') this.banner = 'You win!';
      else if (onWin === 'stops' || onWin === 'clears') this.end('You win!', onWin === 'clears');
      else this.layBricks();
      if (onWin === 'restarts') this.newBall();
    }

    onMissed() {
      const { onMiss, movesPaddleBack, control } = habits;
      if (onMiss === 'life' || onMiss === 'hides') this.lives--;
      if (onMiss === 'stops' || onMiss === 'clears' || this.lives === 0) {
        return this.end('Game Over', onMiss === 'clears');
      }
      if (onMiss === 'hides') this.hiddenFor = 90;
      if (onMiss === 'restarts') this.layBricks();
      if (movesPaddleBack && control === 'keys') this.paddle.x = 260;
      this.newBall();
    }

    private end(message: string, hidesField: boolean) {
      this.message = message;
      if (hidesField) this.hiddenFor = Infinity;
    }

    scenery() {
      const size = habits.extra === 'trail' ? this.ballSize : 4;
      const look = ({ x, y, vx, age }: Ball & { age: number }) => ({
        ...box(x, y, size, size, vx ? '#c63' : '#fff'),
        alpha: vx ? 1 - age / 25 : 0.5 - age / 16,
      });
      const hearts = rows(1, habits.extra === 'hearts' ? this.lives : 0, size + 4, size + 4, 20);
      const icons = [...this.pickups, ...hearts.map((heart) => ({ ...heart, y: 12 }))];
      const drawn = [
        ...this.marks.map(look),
        ...icons.map(({ x, y, w, h }) => box(x, y, w, h, '#f6a')),
      ];
      return this.hiddenFor ? [] : drawn;
    }

    drawBricks() {
      const look = (each: Bounds) =>
        box(each.x, each.y, each.w, each.h, this.damage.has(each) ? '#cc3' : '#c63');
      return this.hiddenFor ? [] : this.bricks.map(look);
    }

    drawPaddle() {
      return this.hiddenFor ? [] : super.drawPaddle();
    }

    drawBalls() {
      const place = habits.timing === 'whole pixels' ? Math.round : Number;
      const balls = super
        .drawBalls()
        .map((ball) => ({ ...ball, x: place(ball.x), y: place(ball.y) }));
      return this.hiddenFor ? [] : balls;
    }

    captions() {
      const lines = [
        habits.extra === 'score' && says(`Score: ${this.score}`, 50, 12),
        habits.onMiss === 'life' && says(`Lives: ${this.lives}`, 470, 12),
        habits.extra === 'clock' && says(`Time: ${Math.floor(this.frame / 60)}`, 260, 12),
        this.countdown > 0 && says(`${this.countdown}`, 260, 200),
        this.banner && says(this.banner, 260, 200),
        this.hiddenFor > 0 && !this.message && says('Get ready', 260, 200),
      ];
      return [...lines.flatMap((line) => line || []), ...super.captions()];
    }
  };
