import type { Overview } from '../../../observations';
import type { PageClock } from '../../PageClock';
import { after, afterSet, replace } from '../../hook';
import { inkOf, watchGradients } from '../ink';
import { IDENTITY, outlineOf, watchPath2D, watchPaths } from './Outline';
import { ContextState, type Context, type Rectangle } from './ContextState';
import { watchLettering } from './lettering';
import { ShapeWriter } from './ShapeWriter';
import type { Picture } from './Sprites';
import { Surface, unreadable, type Canvas } from './Surface';

/** A canvas that has been wiped in this many frames is redrawn in every frame. */
const REGULAR_WIPES = 30;

const TRANSFORMS = ['translate', 'scale', 'rotate', 'transform', 'setTransform', 'resetTransform'];

const takesPath = (args: unknown[]): boolean => args.length === 0 || args[0] instanceof Path2D;
const takesBox = (args: unknown[]): boolean => args.length >= 4;
const takesWords = (args: unknown[]): boolean => args.length >= 3;
const takesPicture = (args: unknown[]): boolean =>
  [3, 5, 9].includes(args.length) && holdsPixels(args[0]);

/** The calls that paint, each with a test of its arguments. Others may throw, and so are never skipped. */
const PAINTING = {
  fill: takesPath,
  stroke: takesPath,
  fillRect: takesBox,
  strokeRect: takesBox,
  clearRect: takesBox,
  fillText: takesWords,
  strokeText: takesWords,
  drawImage: takesPicture,
};

/** Listens to every 2D drawing call in the page. */
export class CanvasHooks {
  readonly writer: ShapeWriter;
  hidden: Overview['hidden'];
  wasRefusedWebgl = false;

  /** While nobody looks at the pixels, a canvas that is wiped every frame need not be painted. */
  needsPixels = true;
  private readonly states = new WeakMap<Canvas, ContextState>();

  private lastState?: ContextState;

  constructor(clock: PageClock) {
    this.writer = new ShapeWriter(clock, (canvas) => this.surfaceOf(canvas));
  }

  surfaceOf(canvas: Canvas): Surface | undefined {
    return this.states.get(canvas)?.surface;
  }

  install(): void {
    watchGradients();
    watchPath2D();
    this.watch(CanvasRenderingContext2D.prototype);
    this.watch(OffscreenCanvasRenderingContext2D.prototype as unknown as Context);
    for (const prototype of [HTMLCanvasElement.prototype, OffscreenCanvas.prototype]) {
      for (const side of ['width', 'height']) {
        afterSet<Canvas>(prototype, side, (canvas) => this.states.get(canvas)?.reset());
      }
    }
    afterSet(HTMLImageElement.prototype, 'src', (image) => this.writer.sprites.forget(image));
    this.refuseWebgl();
    watchLettering((words) => (this.writer.line = words));
    after(HTMLCanvasElement.prototype, 'transferControlToOffscreen', (canvas) => {
      unreadable.set(canvas, 'worker');
    });
  }

  /**
   * An engine that is refused WebGL as it starts falls back on a 2D canvas. A game that has a 2D
   * canvas already wants WebGL only for an effect, or cannot do without it, and so gets it.
   */
  private refuseWebgl(): void {
    let has2d = false;
    const allows = (canvas: HTMLCanvasElement, kind: unknown): boolean => {
      if (kind === '2d') has2d ||= canvas.isConnected;
      else if (has2d) unreadable.set(canvas, 'webgl');
      else this.wasRefusedWebgl = true;
      return kind === '2d' || has2d;
    };
    replace(
      HTMLCanvasElement.prototype,
      'getContext',
      (original) =>
        function (...args) {
          return allows(this as HTMLCanvasElement, args[0]) ? original.apply(this, args) : null;
        },
    );
  }

  private watch(prototype: Context): void {
    const { clearRect, save, restore, resetTransform } = prototype;
    const on = <Args extends unknown[]>(
      name: string,
      note: (state: ContextState, args: Args) => void,
    ): void => after(prototype, name, (context, args: Args) => note(this.stateOf(context), args));

    for (const [name, isSound] of Object.entries(PAINTING)) {
      replace(prototype, name, (original) => {
        const isNeeded = (context: Context): boolean => this.isPainted(this.stateOf(context));
        return function (...args) {
          const context = this as Context;
          if (isNeeded(context) || !isSound(args))
            withoutBlendedGlow(context, () => original.apply(context, args));
        };
      });
    }
    on('getImageData', (state) => (state.isRead = true));
    for (const name of TRANSFORMS) on(name, (state) => state.moved());
    on('save', (state) => state.save());
    on('restore', (state) => state.restore());
    on('reset', (state) => state.reset());
    on('clip', (state, [path]) => {
      const [outline, matrix] =
        path instanceof Path2D ? [outlineOf(path), state.matrix] : [state.outline, IDENTITY];
      state.clip(outline.pieces.map((piece) => piece.under(matrix).box));
    });
    on('beginPath', (state) => state.outline.clear());
    watchPaths(prototype, (context) => {
      const { outline, matrix } = this.stateOf(context);
      outline.matrix = matrix;
      return outline;
    });
    on('fill', (state, [path]) => this.writer.path(state, path, 'fill'));
    on('stroke', (state, [path]) => this.writer.path(state, path, 'outline'));
    on('strokeRect', (state, box: Rectangle) =>
      this.writer.paint(state, state.box(box), 'outline'),
    );
    on('clearRect', (state, box: Rectangle) => this.writer.touch(state).clear(state.box(box)));
    on('fillText', (state, args: [string, number, number]) =>
      this.writer.text(state, 'fillStyle', args),
    );
    on('strokeText', (state, args: [string, number, number]) =>
      this.writer.text(state, 'strokeStyle', args),
    );
    on('drawImage', (state, [picture, ...at]: [Picture, ...number[]]) =>
      this.writer.image(state, picture, at),
    );
    on('putImageData', ({ context, surface }) => {
      surface.making = undefined;
      if (context.canvas.isConnected) this.hidden = 'pixels';
    });

    const beforeFill = (context: Context, rectangle: Rectangle): void => {
      const state = this.stateOf(context);
      const box = state.box(rectangle);
      // Chromium drops drawing that it has yet to turn into pixels when the canvas is cleared, but
      // not when it is painted over. Clearing first looks the same and is several times faster.
      if (this.isPainted(state) && state.surface.isCoveredBy(box, 0) && paintsOver(context)) {
        save.call(context);
        resetTransform.call(context);
        clearRect.call(context, 0, 0, context.canvas.width, context.canvas.height);
        restore.call(context);
      }
      this.writer.paint(state, box, 'fill');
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

  private isPainted(state: ContextState): boolean {
    const { isRead, surface } = state;
    return this.needsPixels || isRead || surface.isSprite || surface.wipes < REGULAR_WIPES;
  }

  private stateOf(context: Context): ContextState {
    if (this.lastState?.context === context) return this.lastState;
    const state =
      this.states.get(context.canvas) ?? new ContextState(context, new Surface(context.canvas));
    this.states.set(context.canvas, state);
    return (this.lastState = state);
  }
}

function holdsPixels(picture: unknown): boolean {
  if (picture instanceof HTMLImageElement) return picture.naturalWidth > 0;
  const isSurface = picture instanceof HTMLCanvasElement || picture instanceof OffscreenCanvas;
  return (isSurface || picture instanceof ImageBitmap) && picture.width * picture.height > 0;
}

/** To blend a glow, Chromium paints a layer as large as the canvas. A wall of such bricks would use up all the time. */
function withoutBlendedGlow(context: Context, paint: () => void): void {
  const { shadowBlur } = context;
  if (shadowBlur === 0 || context.globalCompositeOperation === 'source-over') return paint();
  context.shadowBlur = 0;
  try {
    paint();
  } finally {
    context.shadowBlur = shadowBlur;
  }
}

function paintsOver(context: Context): boolean {
  return (
    inkOf(context.fillStyle).alpha * context.globalAlpha === 1 &&
    !(context.fillStyle instanceof CanvasPattern) &&
    context.globalCompositeOperation === 'source-over' &&
    context.filter === 'none'
  );
}
