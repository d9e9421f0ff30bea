// The GraphicsProgram. p5 calls `draw` again and again, so nothing here loops or pauses.
import p5 from 'p5';
import { FIELD } from './field';
import { Game } from './Game';

/** The game takes 60 steps a second, however many frames the display shows. */
const STEP_MS = 1000 / 60;
const LONGEST_FRAME_MS = 100;
const MESSAGES = { ready: 'Click to serve', playing: '', won: 'Winner!', lost: 'Game Over' };

new p5((p: p5) => {
  const game = new Game();
  let unplayedMs = STEP_MS / 2;

  p.setup = () => {
    p.createCanvas(FIELD.width, FIELD.height);
    p.frameRate(1000).noStroke().ellipseMode(p.CORNER).textAlign(p.CENTER);
  };

  p.draw = () => {
    unplayedMs += Math.min(p.deltaTime, LONGEST_FRAME_MS);
    for (; unplayedMs >= STEP_MS; unplayedMs -= STEP_MS) game.step();
    const { ball, paddle, bricks, phase, turnsLeft } = game;
    p.background(255);
    for (const { x, y, width, height, colour } of bricks) p.fill(colour).rect(x, y, width, height);
    p.fill(0).rect(paddle.x, paddle.y, paddle.width, paddle.height);
    p.ellipse(ball.x, ball.y, ball.width, ball.height);
    p.textSize(14).text(`Turns left: ${turnsLeft}`, FIELD.width / 2, 30);
    showMessage(MESSAGES[phase]);
  };

  p.mouseMoved = p.mouseDragged = () => game.paddle.follow(p.mouseX);
  p.mousePressed = () => game.serve(p.random(1, 3) * p.random([-1, 1]));

  function showMessage(message: string): void {
    p.textSize(28).text(message, FIELD.width / 2, FIELD.height / 2 + 60);
    // A screen reader cannot read the canvas, so the page holds the same words.
    const status = document.querySelector('[role=status]')!;
    if (status.textContent !== message) status.textContent = message;
  }
});
