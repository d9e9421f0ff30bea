// The PApplet. In p5's instance mode, `p` is what `this` is in a class that extends PApplet.
import p5 from 'p5';
import levelJson from '../levels/01-first-light.json';
import { Ball } from './Ball';
import { FIELD, type Body } from './Body';
import { Level } from './Level';
import { Paddle } from './Paddle';

/** The build packs assets/ into the page, and `require` gives the address of a file from there. */
declare function require(file: string): string;

/** The game takes 60 steps a second, however many frames the display shows. */
const STEP_MS = 1000 / 60;
/** After a longer gap, such as a hidden tab, the game carries on and does not race to catch up. */
const LONGEST_FRAME_MS = 100;

const MESSAGES = { ready: 'Press Space to launch', playing: '', won: 'Winner!', lost: 'Game Over' };

new p5((p: p5) => {
  const paddle = new Paddle();
  const ball = new Ball();
  const level = Level.from(levelJson);
  const images: Record<string, p5.Image> = {};
  let phase: keyof typeof MESSAGES = 'ready';
  let unplayedMs = STEP_MS / 2;

  p.preload = () => {
    for (const { sprite } of bodies()) {
      images[sprite] ??= p.loadImage(require(`../assets/${sprite}.png`));
    }
  };

  p.setup = () => {
    p.createCanvas(FIELD.width, FIELD.height);
    // Draw on every frame of the display. The default of 60 gives an uneven 50 on a 75 Hz one.
    p.frameRate(1000);
    paddle.carry(ball);
  };

  p.draw = () => {
    unplayedMs += Math.min(p.deltaTime, LONGEST_FRAME_MS);
    for (; unplayedMs >= STEP_MS; unplayedMs -= STEP_MS) update();

    p.background(0);
    for (const body of bodies()) {
      p.image(images[body.sprite]!, body.x, body.y, body.width, body.height);
    }
    showMessage(MESSAGES[phase]);
  };

  p.keyPressed = () => {
    if (p.key === ' ' && phase === 'ready') {
      paddle.returnBall(ball);
      phase = 'playing';
    }
  };

  function bodies(): Body[] {
    return [...level.bricks, paddle, ball];
  }

  /** One step of the game. */
  function update(): void {
    if (phase === 'won' || phase === 'lost') return;
    if (p.keyIsDown(p.LEFT_ARROW)) paddle.move(-1);
    if (p.keyIsDown(p.RIGHT_ARROW)) paddle.move(1);
    if (phase === 'ready') return paddle.carry(ball);

    level.meet(ball);
    ball.move();
    paddle.meet(ball);
    if (level.isCleared) phase = 'won';
    else if (ball.isLost) phase = 'lost';
  }

  function showMessage(message: string): void {
    p.fill(255);
    p.textAlign(p.CENTER);
    p.textSize(phase === 'ready' ? 16 : 40);
    p.text(message, FIELD.width / 2, 270);
    // A screen reader cannot read the canvas, so the page holds the same words.
    const status = document.querySelector('[role=status]')!;
    if (status.textContent !== message) status.textContent = message;
  }
});
