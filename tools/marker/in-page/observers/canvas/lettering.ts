// p5 1.x draws text in a font from `loadFont` as the outlines of its letters, which look like any
// other path. Only p5 knows the words, so it is asked to say which line it is drawing.
import { after, replace } from '../../hook';

/** Calls `onLine` with each line of text as p5 begins it, and with nothing when it is done. */
export function watchLettering(onLine: (words?: string) => void): void {
  const watched = new WeakSet<object>();
  const watch = (renderer: object): void => {
    const prototype: object = Object.getPrototypeOf(renderer);
    if (watched.has(prototype)) return;
    watched.add(prototype);
    replace(
      prototype,
      '_renderText',
      (original) =>
        function (...args) {
          onLine(String(args[1]));
          try {
            return original.apply(this, args);
          } finally {
            onLine();
          }
        },
    );
  };

  // In a bundle p5 has no global name. Its renderer shows itself when it stores its context.
  const stopWaiting = (): boolean => Reflect.deleteProperty(Object.prototype, 'drawingContext');
  after(HTMLCanvasElement.prototype, 'getContext', (canvas) => {
    if (!canvas.classList.contains('p5Canvas') || watched.has(canvas)) return;
    watched.add(canvas);
    Object.defineProperty(Object.prototype, 'drawingContext', {
      configurable: true,
      set(this: object, context: unknown) {
        stopWaiting();
        Reflect.set(this, 'drawingContext', context);
        watch(this);
      },
    });
    queueMicrotask(stopWaiting);
  });
}
