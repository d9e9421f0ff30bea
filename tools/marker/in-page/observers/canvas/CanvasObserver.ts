import { leastBy } from '../../../../common/lists';
import { FIELD_HEIGHT, type Bounds } from '../../../observations';
import { findAll, isShown } from '../../dom';
import type { PageClock } from '../../PageClock';
import { colourBehind, inkOf, type Ink } from '../ink';
import { isInField, type Gaps, type Observer, type Scene } from '../Observer';
import { CanvasHooks } from './CanvasHooks';
import { unreadable, type Drawn, type Surface } from './Surface';

/** A canvas smaller than this, in pixels, is an icon or a meter. */
const SMALLEST = { width: 100, height: 75 };
/** A canvas within this many pixels of the window's size fills it, and one within this many of another lies on it. */
const SCROLLBAR = 20;
const BORDER = 12;
/** What a canvas's area counts for if it fills the window, as decoration does, or if nothing was drawn on it. */
const WEIGHTS = { fillsWindow: 0.1, blank: 0.01 };

/** What reaches this many units below the field is too tall to be a ball that is leaving it. */
const FAR_BELOW = 60;
/** Reading pixels is slow, and a canvas that smears shows it at once. */
const MOST_SMEAR_CHECKS = 5;
/** A game may draw once or twice when a worker has prepared something for it. */
const MOST_WORKER_FRAMES = 2;

interface Layer {
  surface: Surface;
  /** Where its corner is on the field, and the units in one of its pixels, which are negative if it is flipped. */
  left: number;
  top: number;
  across: number;
  down: number;
}

/** Where a canvas lies on the main one, in shares of that, if it does. */
function placeWithin(main: DOMRect, area: DOMRect): DOMRect | undefined {
  const insets = [
    area.left - main.left,
    area.top - main.top,
    main.right - area.right,
    main.bottom - area.bottom,
  ];
  if (insets.some((inset) => inset < -BORDER)) return undefined;
  if (insets.every((inset) => inset <= BORDER)) return new DOMRect(0, 0, 1, 1);
  const { width, height } = main;
  return new DOMRect(
    insets[0]! / width,
    insets[1]! / height,
    area.width / width,
    area.height / height,
  );
}

/** Which ways a style sheet flips a canvas. One that is turned right round keeps its own way up. */
function flipsOf(canvas: Element): { x: boolean; y: boolean } {
  const { a, d } = new DOMMatrix(getComputedStyle(canvas).transform);
  return { x: a < 0, y: d < 0 && a > 0 };
}

/** The plain colour that a style sheet gives a canvas itself, which hides the page behind it. */
function ownColourOf(canvas: Element): Ink | undefined {
  const colour = getComputedStyle(canvas).backgroundColor;
  return colour === colourBehind(canvas) ? inkOf(colour) : undefined;
}

/** Sees what is drawn on the game's 2D canvas, and on any that are stacked on it, as one field. */
export class CanvasObserver implements Observer {
  private readonly hooks: CanvasHooks;
  private canvas?: HTMLCanvasElement;
  /** The canvas that the mouse meets, which may be another that lies on top. */
  private front?: HTMLCanvasElement;
  private width = 0;
  private layers: Layer[] = [];
  private size = '';
  private hasOwnColour = false;
  private smears = false;
  private smearChecks = 0;

  constructor(private readonly clock: PageClock) {
    this.hooks = new CanvasHooks(clock);
  }

  install(): void {
    this.hooks.install();
  }

  get work(): number {
    return this.hooks.writer.work;
  }

  get painted(): boolean {
    for (const { canvas } of this.hooks.writer.touched) {
      if ('isConnected' in canvas && canvas.isConnected) return true;
    }
    return false;
  }

  look(readLayout: boolean): Scene | undefined {
    const { touched } = this.hooks.writer;
    for (const surface of touched) {
      surface.settle(this.clock.turn);
      this.lookForSmear(surface);
    }
    touched.clear();
    if (readLayout || !this.canvas?.isConnected || this.size !== this.currentSize()) this.arrange();
    const { canvas } = this;
    if (!canvas) return undefined;

    const scene: Scene = {
      element: canvas,
      area: () => canvas.getBoundingClientRect(),
      isBlank: this.work === 0,
      front: this.front,
      width: this.width,
      pixelsPerUnit: canvas.height / FIELD_HEIGHT,
      showsPage: !this.hasOwnColour && this.layers.every(({ surface }) => !surface.backdrop),
      backdrop: this.layers[0]?.surface.backdrop?.name,
      shapes: [],
      outside: [],
      captions: [],
    };
    for (const layer of this.layers) addLayer(scene, layer);
    return scene;
  }

  gaps(): Gaps {
    const shown = findAll('canvas').filter(isShown) as HTMLCanvasElement[];
    const { wasRefusedWebgl, hidden } = this.hooks;
    const isBlankWithout =
      wasRefusedWebgl && !this.layers.some(({ surface }) => surface.shapes.length);
    const beyondSight = shown.map((canvas) => unreadable.get(canvas)).find(Boolean);
    return {
      hidden: beyondSight ?? hidden ?? (isBlankWithout ? 'refused-webgl' : undefined),
      smears: this.smears,
      hasOwnClock: this.hooks.writer.workerFrames > MOST_WORKER_FRAMES,
      missedAPicture: this.hooks.writer.sprites.missedAPicture,
    };
  }

  keepPixels(isWanted: boolean): void {
    this.hooks.needsPixels = isWanted;
  }

  scenery(): string[] {
    return this.layers.flatMap(({ surface }) => [...surface.largePictures, surface.lastLargeFill]);
  }

  spriteOf(paint: string): string | undefined {
    return this.hooks.writer.sprites.pictureOf(paint);
  }

  /** Only the pixels tell a canvas that is never cleared from one that is cleared in an unknown way. */
  private lookForSmear(surface: Surface): void {
    const { leftBehind, canvas } = surface;
    if (!leftBehind || canvas !== this.canvas || this.smearChecks >= MOST_SMEAR_CHECKS) return;
    this.smearChecks++;
    surface.leftBehind = undefined;
    const colourAt = ({ x, y }: Drawn): string =>
      canvas.getContext('2d')!.getImageData(x, y, 1, 1).data.join();
    try {
      const [old, twin] = leftBehind.map(colourAt);
      this.smears ||= old === twin && !old!.endsWith(',0');
    } catch {
      // A picture from another site forbids reading them.
    }
  }

  private currentSize(): string {
    return `${this.canvas?.width} ${this.canvas?.height}`;
  }

  private arrange(): void {
    const shown = (findAll('canvas') as HTMLCanvasElement[])
      .filter((canvas) => isShown(canvas) && canvas.width > 0 && canvas.height > 0)
      .map((canvas) => ({ canvas, area: canvas.getBoundingClientRect() }));
    const large = shown.filter(
      ({ area }) => area.width >= SMALLEST.width && area.height >= SMALLEST.height,
    );

    const main = leastBy(large, ({ canvas, area }) => {
      const fillsWindow =
        area.width >= window.innerWidth - SCROLLBAR &&
        area.height >= window.innerHeight - SCROLLBAR;
      const weight =
        (fillsWindow ? WEIGHTS.fillsWindow : 1) *
        (this.hooks.surfaceOf(canvas) ? 1 : WEIGHTS.blank);
      return -area.width * area.height * weight;
    });
    this.canvas = main?.canvas;
    this.size = this.currentSize();
    this.layers = [];
    if (!main) return;

    this.hasOwnColour = !!ownColourOf(main.canvas);
    this.width = (main.canvas.width / main.canvas.height) * FIELD_HEIGHT;
    const { x, y, width, height } = main.area;
    const front = shown.length > 1 && document.elementFromPoint(x + width / 2, y + height / 2);
    this.front = front instanceof HTMLCanvasElement ? front : main.canvas;
    for (const { canvas, area } of shown) {
      const surface = this.hooks.surfaceOf(canvas);
      const place = placeWithin(main.area, area);
      if (!surface || !place) continue;
      surface.measure();
      surface.onBlack = inkOf(colourBehind(canvas) ?? 'white').black;
      surface.ownColour = ownColourOf(canvas);
      const flips = flipsOf(canvas);
      this.layers.push({
        surface,
        left: (flips.x ? place.right : place.left) * this.width,
        top: (flips.y ? place.bottom : place.top) * FIELD_HEIGHT,
        across: ((flips.x ? -place.width : place.width) * this.width) / canvas.width,
        down: ((flips.y ? -place.height : place.height) * FIELD_HEIGHT) / canvas.height,
      });
    }
  }
}

/** A paddle may be drawn far too tall, and look right because the canvas ends below it. */
function cutAtFloor(box: Bounds): void {
  const [top, hidden] = [box.y - box.h / 2, box.y + box.h / 2 - FIELD_HEIGHT];
  if (top >= FIELD_HEIGHT || hidden < FAR_BELOW) return;
  box.h = FIELD_HEIGHT - top;
  box.y = top + box.h / 2;
}

function addLayer(scene: Scene, { surface, left, top, across, down }: Layer): void {
  for (const drawn of surface.shapes) {
    const { kind, paint, alpha, words, round, angle } = drawn;
    const [x, y] = [left + drawn.x * across, top + drawn.y * down];
    const [w, h] = [drawn.w * Math.abs(across), drawn.h * Math.abs(down)];
    // A canvas draws nothing at a place that is no number.
    if (!Number.isFinite(x + y + w + h)) continue;
    const corners = drawn.corners?.map((at) => ({ x: left + at.x * across, y: top + at.y * down }));
    const scale = drawn.scale * Math.abs(across);
    const shape = { x, y, w, h, kind, paint, alpha, scale, round, angle, corners };
    if (kind === 'fill' && !round) cutAtFloor(shape);
    const inView = isInField(shape, scene.width);
    if (!words) (inView ? scene.shapes : scene.outside).push(shape);
    else if (inView) scene.captions.push({ words, x, y, w, h });
  }
}
