import type P5 from 'p5';
import { pageData } from './platform/page-data';
import { Director } from './scenes/Director';
import { makeStage } from './scenes/make-stage';
import { loadPictures, type Pictures, Sprites } from './view/Sprites';

// The page loads p5, unchanged, in a script element of its own.
declare const p5: typeof P5;

// Instance mode: `p` is what `this` is in a class that extends PApplet.
function sketch(p: P5, pictures: Pictures): void {
  let director: Director | undefined;

  p.setup = () => {
    // Draw on every frame of the display. frameRate(60) would give 50 on a 75 Hz one.
    p.frameRate(1000);
    director = new Director(p, makeStage(new Sprites(p, pictures)));
  };

  p.draw = () => director?.frame();

  p.keyPressed = (event: KeyboardEvent) => director?.keyPressed(event);
}

void loadPictures(pageData('sprites')).then((pictures) => new p5((p: P5) => sketch(p, pictures)));
