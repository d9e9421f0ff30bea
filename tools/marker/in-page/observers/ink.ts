import { after } from '../hook';

export interface Ink {
  name: string;
  /** Its channels, if it is a plain colour. One colour may have several names. */
  rgb?: string;
  alpha: number;
  /** Too dark to be seen on black. */
  black: boolean;
}

type Style = string | CanvasGradient | CanvasPattern;

/** A colour with no channel above this, of 255, cannot be seen on black. */
const DARKEST = 8;
/** What is less opaque than this cannot be seen. */
export const FAINTEST = 0.04;
/** A game that fades things makes new colours without end. */
const MOST_REMEMBERED = 5000;
const PATTERN: Ink = { name: 'pattern', alpha: 1, black: false };
const colours = new Map<string, Ink>();
const gradients = new WeakMap<object, Ink>();

// The browser reads colours for us, in whatever notation, through methods not yet watched.
const scratch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
const { clearRect, fillRect } = OffscreenCanvasRenderingContext2D.prototype;

function channels(colour: string): number[] {
  // Fading particles make a new one of these every frame, so they take a short cut.
  const rgba = /^rgba\((\d+), (\d+), (\d+), ([\d.]+)\)$/.exec(colour);
  if (rgba) return rgba.slice(1).map((channel, index) => Number(channel) * (index < 3 ? 1 : 255));
  scratch.fillStyle = colour;
  clearRect.call(scratch, 0, 0, 1, 1);
  fillRect.call(scratch, 0, 0, 1, 1);
  return [...scratch.getImageData(0, 0, 1, 1).data];
}

export function inkOf(style: Style): Ink {
  if (typeof style !== 'string') return gradients.get(style) ?? PATTERN;
  let ink = colours.get(style);
  if (!ink) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = channels(style);
    const black = Math.max(red, green, blue) <= DARKEST;
    ink = { name: style, rgb: `${red} ${green} ${blue}`, alpha: alpha / 255, black };
    if (colours.size >= MOST_REMEMBERED) colours.clear();
    colours.set(style, ink);
  }
  return ink;
}

/** The strongest ink anywhere on a small canvas. */
export function inkOfAll(context: CanvasRenderingContext2D): Ink {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [alpha, brightest] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const share = data[at + 3]! / 255;
    alpha = Math.max(alpha, share);
    brightest = Math.max(brightest, share * Math.max(data[at]!, data[at + 1]!, data[at + 2]!));
  }
  return { name: 'picture', alpha, black: brightest <= DARKEST };
}

/** A gradient cannot be asked for its colours, so they are noted as they are added. */
export function watchGradients(): void {
  after(CanvasGradient.prototype, 'addColorStop', (gradient, [, colour]: [number, string]) => {
    const stop = inkOf(String(colour));
    const before = gradients.get(gradient);
    gradients.set(
      gradient,
      before
        ? {
            name: before.name + stop.name,
            alpha: (before.alpha + stop.alpha) / 2,
            black: before.black && stop.black,
          }
        : stop,
    );
  });
}

/** The plain colour that the page gives an element, or shows through it. A picture is none. */
export function colourBehind(start: Element): string | undefined {
  if (start instanceof SVGRectElement) return getComputedStyle(start).fill;
  const first = start === document.documentElement ? document.body : start;
  for (let element: Element | null = first; element; element = element.parentElement) {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    if (backgroundImage !== 'none') return undefined;
    if (inkOf(backgroundColor).alpha > 0.5) return backgroundColor;
  }
  return 'rgb(255, 255, 255)';
}
