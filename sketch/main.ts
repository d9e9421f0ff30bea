// The PApplet. In p5's instance mode, `p` is what `this` is in a class that extends PApplet.
import p5 from 'p5';
import levelJson from '../levels/01-first-light.json';
import { FIELD, type Body } from './Body';
import { Game } from './Game';
import { Level } from './Level';

/** The build packs assets/ into the page, and `require` gives the address of a file from there. */
declare function require(file: string): string;

/** The game takes 60 steps a second, however many frames the display shows. */
const STEP_MS = 1000 / 60;
/** After a longer gap, such as a hidden tab, the game carries on and does not race to catch up. */
const LONGEST_FRAME_MS = 100;

const MESSAGES = { ready: 'Press Space to launch', playing: '', won: 'Winner!', lost: 'Game Over' };

new p5((p: p5) => {
  const game = new Game(Level.from(levelJson));
  const images: Record<string, p5.Image> = {};
  let unplayedMs = STEP_MS / 2;

  p.preload = () => {
    for (const { sprite } of game.bodies) imageOf(sprite);
  };

  p.setup = () => {
    p.createCanvas(FIELD.width, FIELD.height);
    // Draw on every frame of the display. The default of 60 gives an uneven 50 on a 75 Hz one.
    p.frameRate(1000);
  };

  p.draw = () => {
    unplayedMs += Math.min(p.deltaTime, LONGEST_FRAME_MS);
    for (; unplayedMs >= STEP_MS; unplayedMs -= STEP_MS) game.step(heldDirection());

    p.background(0);
    for (const body of game.bodies) drawBody(body);
    showMessage(MESSAGES[game.phase]);
  };

  p.keyPressed = () => {
    if (p.key === ' ') game.launch();
  };

  function heldDirection(): number {
    return Number(p.keyIsDown(p.RIGHT_ARROW)) - Number(p.keyIsDown(p.LEFT_ARROW));
  }

  /** Loads a sprite when it is first asked for, so one that turns up later needs no list. */
  function imageOf(sprite: string): p5.Image {
    return (images[sprite] ??= p.loadImage(require(`../assets/${sprite}.png`)));
  }

  function drawBody(body: Body): void {
    p.image(imageOf(body.sprite), body.x, body.y, body.width, body.height);
  }

  function showMessage(message: string): void {
    p.fill(255).textAlign(p.CENTER);
    p.textSize(game.phase === 'ready' ? 16 : 40);
    p.text(message, FIELD.width / 2, FIELD.height * 0.675);
    // A screen reader cannot read the canvas, so the page holds the same words.
    const status = document.querySelector('[role=status]')!;
    if (status.textContent !== message) status.textContent = message;
  }
});
