// The applet. p5 calls `draw` again and again, which does the work of both its thread and `paint`.
import p5 from 'p5';
import { place, toRadians, type Point } from './rotation';
import { Ship } from './Ship';
import { copiesOf } from './wrap';

/** The side of the canvas, in pixels. The ship itself counts from 0 to 1. */
const SIZE = 500;
const FLAME_COLOUR = '#ff0000';
/** Nothing of the ship or its flame lies farther than this from its centre. */
const REACH = 0.05;
/** The ship takes 60 steps a second, however many frames the display shows. */
const STEP_MS = 1000 / 60;
/** After a longer gap, such as a hidden tab, it flies on and does not race to catch up. */
const LONGEST_FRAME_MS = 100;

new p5((p: p5) => {
  const ship = new Ship();
  let scrollBar: p5.Element;
  let isBoosting = false;
  let unplayedMs = STEP_MS / 2;

  p.setup = () => {
    p.createCanvas(SIZE, SIZE);
    // Draw on every frame of the display. The default of 60 gives an uneven 50 on a 75 Hz one.
    p.frameRate(1000);
    scrollBar = p.createSlider(0, 360, Ship.START_DEGREES).attribute('aria-label', 'Heading');
    listenTo(p.createButton('Hold to boost').elt);
  };

  p.draw = () => {
    ship.heading = readHeading();
    unplayedMs += Math.min(p.deltaTime, LONGEST_FRAME_MS);
    for (; unplayedMs >= STEP_MS; unplayedMs -= STEP_MS) ship.step(isBoosting);

    p.background(0);
    for (const centre of copiesOf(ship, REACH)) {
      drawFlame(centre);
      drawPolygon(place(Ship.MODEL, ship.heading, centre), 'white');
    }
  };

  function readHeading(): number {
    return toRadians(Number(scrollBar.value()));
  }

  function listenTo(panel: HTMLElement): void {
    const stopBoosting = (): void => {
      isBoosting = false;
    };
    panel.onpointerdown = () => (isBoosting = true);
    panel.onkeydown = ({ key }) => {
      if (key === ' ' || key === 'Enter') isBoosting = true;
    };
    // A button that is let go somewhere else tells the panel nothing, so leaving it counts too.
    panel.onpointerup = panel.onpointerleave = panel.onkeyup = panel.onblur = stopBoosting;
  }

  function drawFlame(centre: Point): void {
    if (isBoosting) drawPolygon(place(Ship.FLAME, ship.heading, centre), FLAME_COLOUR);
  }

  function drawPolygon(corners: Point[], colour: string): void {
    p.noStroke().fill(colour).beginShape();
    for (const { x, y } of corners) p.vertex(x * SIZE, y * SIZE);
    p.endShape(p.CLOSE);
  }
});
