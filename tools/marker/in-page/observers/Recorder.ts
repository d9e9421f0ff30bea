import type { Overview } from '../../observations';
import type { PageClock } from '../PageClock';

import { after, afterSet, replace } from '../hook';
import { inkOf, watchGradients } from './ink';
import { IDENTITY, outlineOf, watchPath2D, watchPaths } from './Outline';

import { Pen, type Context, type Rectangle } from './Pen';
import { Scribe, type Picture } from './Scribe';
import { Surface, type Canvas } from './Surface';

/** A canvas that has been wiped in this many frames is redrawn in every frame. */
const REGULAR_WIPES = 30;

const TRANSFORMS = ['translate', 'scale', 'rotate', 'transform', 'setTransform', 'resetTransform'];
const PAINTING = [
  'fill',
  'stroke',
  'fillRect',
  'strokeRect',
  'clearRect',
  'fillText',
  'strokeText',
  'drawImage',
];

/** Listens to every 2D drawing call in the page. */
export class Recorder {
  readonly scribe: Scribe;
  hidden: Overview['hidden'];

  /** While nobody looks at the pixels, a canvas that is wiped every frame need not be painted. */
  needsPixels = true;
  private readonly pens = new WeakMap<Canvas, Pen>();

  private lastPen?: Pen;

  constructor(clock: PageClock) {
    this.scribe = new Scribe(clock, (canvas) => this.surfaceOf(canvas));
  }

  surfaceOf(canvas: Canvas): Surface | undefined {
    return this.pens.get(canvas)?.surface;
  }

  install(): void {
    watchGradients();
    watchPath2D();
    this.watch(CanvasRenderingContext2D.prototype);
    this.watch(OffscreenCanvasRenderingContext2D.prototype as unknown as Context);
    for (const prototype of [HTMLCanvasElement.prototype, OffscreenCanvas.prototype]) {
      for (const side of ['width', 'height']) {
        afterSet<Canvas>(prototype, side, (canvas) => this.pens.get(canvas)?.reset());
      }
    }
    after(HTMLCanvasElement.prototype, 'getContext', (canvas, [kind]: [string]) => {
      if (kind !== '2d') unreadable.set(canvas, 'webgl');
    });
    after(HTMLCanvasElement.prototype, 'transferControlToOffscreen', (canvas) => {
      unreadable.set(canvas, 'worker');
    });
  }

  private watch(prototype: Context): void {
    const { clearRect, save, restore, resetTransform } = prototype;
    const on = <Args extends unknown[]>(name: string, note: (pen: Pen, args: Args) => void): void =>
      after(prototype, name, (context, args: Args) => note(this.penOf(context), args));

    for (const name of PAINTING) {
      replace(prototype, name, (original) => {
        const isNeeded = (context: Context): boolean => this.isPainted(this.penOf(context));
        return function (...args) {
          return isNeeded(this as Context) ? original.apply(this, args) : undefined;
        };
      });
    }
    on('getImageData', (pen) => (pen.isRead = true));
    for (const name of TRANSFORMS) on(name, (pen) => pen.moved());
    on('save', (pen) => pen.save());
    on('restore', (pen) => pen.restore());
    on('reset', (pen) => pen.reset());
    on('clip', (pen, [path]) => {
      const [outline, matrix] =
        path instanceof Path2D ? [outlineOf(path), pen.matrix] : [pen.outline, IDENTITY];
      pen.clip(outline.pieces.map((piece) => piece.under(matrix)));
    });
    on('beginPath', (pen) => pen.outline.clear());
    watchPaths(prototype, (context) => {
      const { outline, matrix } = this.penOf(context);
      outline.matrix = matrix;
      return outline;
    });
    on('fill', (pen, [path]) => this.scribe.path(pen, path, 'fill'));
    on('stroke', (pen, [path]) => this.scribe.path(pen, path, 'outline'));
    on('strokeRect', (pen, box: Rectangle) => this.scribe.paint(pen, pen.box(box), 'outline'));
    on('clearRect', (pen, box: Rectangle) => this.scribe.touch(pen).clear(pen.box(box)));
    on('fillText', (pen, args: [string, number, number]) =>
      this.scribe.text(pen, 'fillStyle', args),
    );
    on('strokeText', (pen, args: [string, number, number]) =>
      this.scribe.text(pen, 'strokeStyle', args),
    );
    on('drawImage', (pen, [picture, ...at]: [Picture, ...number[]]) =>
      this.scribe.image(pen, picture, at),
    );
    on('putImageData', ({ context }) => {
      if (context.canvas.isConnected) this.hidden = 'pixels';
    });

    const beforeFill = (context: Context, rectangle: Rectangle): void => {
      const pen = this.penOf(context);
      const box = pen.box(rectangle);
      // Chromium drops drawing that it has yet to turn into pixels when the canvas is cleared, but
      // not when it is painted over. Clearing first looks the same and is several times faster.
      if (this.isPainted(pen) && pen.surface.isCoveredBy(box, 0) && paintsOver(context)) {
        save.call(context);
        resetTransform.call(context);
        clearRect.call(context, 0, 0, context.canvas.width, context.canvas.height);
        restore.call(context);
      }
      this.scribe.paint(pen, box, 'fill');
    };
    replace(
      prototype,
      'fillRect',
      (original) =>
        function (...args) {
          beforeFill(this as Context, args as Rectangle);
          return original.apply(this, args);
        },
    );
  }

  private isPainted(pen: Pen): boolean {
    return this.needsPixels || pen.isRead || pen.surface.wipes < REGULAR_WIPES;
  }

  private penOf(context: Context): Pen {
    if (this.lastPen?.context === context) return this.lastPen;
    const pen = this.pens.get(context.canvas) ?? new Pen(context, new Surface(context.canvas));
    this.pens.set(context.canvas, pen);
    return (this.lastPen = pen);
  }
}

/** Canvases whose drawing does not go through a 2D context in this page. */
export const unreadable = new WeakMap<HTMLCanvasElement, 'webgl' | 'worker'>();

function paintsOver(context: Context): boolean {
  return (
    inkOf(context.fillStyle).alpha * context.globalAlpha === 1 &&
    !(context.fillStyle instanceof CanvasPattern) &&
    context.globalCompositeOperation === 'source-over' &&
    context.filter === 'none'
  );
}
