import type P5 from 'p5';
import { pageData } from './platform/page-data';
import { Director } from './scenes/Director';
import { makeStage } from './scenes/make-stage';
import type { Page } from './view/Page';
import { Sprites } from './view/Sprites';

// The page loads p5, unchanged, in a script element of its own.
declare const p5: typeof P5;

const sprites = new Sprites(pageData('sprites'));

// Instance mode: `p` is what `this` is in a class that extends PApplet.
function sketch(p: P5): void {
  let director: Director | undefined;

  p.setup = () => {
    // Draw on every frame of the display. frameRate(60) would give 50 on a 75 Hz one.
    p.frameRate(1000);
    sprites.p = p;
    const stage = makeStage(sprites);
    director = new Director(p, stage);
    // p5 draws the first frame straight after `setup`, so this comes after that frame.
    setTimeout(() => void loadOtherSprites(stage.page));
  };

  p.draw = () => director?.frame();

  p.keyPressed = (event: KeyboardEvent) => director?.keyPressed(event);
}

async function loadOtherSprites(page: Page): Promise<void> {
  await sprites.load('later');
  const files = sprites.broken.map((name) => `assets/${name}.png`);
  if (files.length > 0) page.showError('Some sprites are not PNG images.', files);
}

void sprites.load('first').then(() => new p5(sketch));
