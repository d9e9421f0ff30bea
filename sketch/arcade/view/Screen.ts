import type p5 from 'p5';
import type { Size } from '../rules/geometry';
import { element } from './dom';

/** Larger canvases cost more to paint than they gain in sharpness. The browser doubles these. */
const WIDEST_CANVAS = 2100;
/** The share of its room that the field may give up in order to be crisp. */
const MOST_SLACK = 0.025;

/** Sizes the one canvas so that it shows exactly the field, as large and as crisp as will fit. */
export class Screen {
  private field: Size = { width: 0, height: 0 };
  private needsFitting = true;

  /** The canvas goes in `holder`, and fits within the holder's parent. */
  constructor(
    private readonly p: p5,
    private readonly holder: HTMLElement,
  ) {
    // The id and class are those that p5 gives a canvas of its own.
    const canvas = element('canvas', { id: 'defaultCanvas0', class: 'p5Canvas', role: 'img' });
    canvas.ariaLabel = 'The playing field';
    // Only the first request for a context can make it opaque, which spares blending it with the page.
    canvas.getContext('2d', { alpha: false });
    p.createCanvas(1, 1, canvas).parent(holder);
    p.pixelDensity(1);
    const refit = (): boolean => (this.needsFitting = true);
    new ResizeObserver(refit).observe(holder.parentElement!);
    // Zooming changes the pixel ratio, and may leave the layout as it was.
    addEventListener('resize', refit);
  }

  /** Call at the start of a frame. All drawing after it is in the field's own units. */
  begin(field: Size): void {
    if (
      this.needsFitting ||
      field.width !== this.field.width ||
      field.height !== this.field.height
    ) {
      this.fit(field);
    }
    this.p.scale(this.p.width / field.width);
    this.p.noSmooth();
  }

  private fit(field: Size): void {
    this.field = field;
    this.needsFitting = false;
    // The style sheet makes the field's room this shape.
    document.body.style.setProperty('--shape', String(field.width / field.height));
    const room = this.holder.parentElement!.getBoundingClientRect();
    const cssScale = Math.min(room.width / field.width, room.height / field.height);
    const shrink = Math.ceil((field.width * cssScale * devicePixelRatio) / WIDEST_CANVAS) || 1;
    const density = devicePixelRatio / shrink;
    // In tenths, so that every 20×10 brick covers whole pixels of the canvas and looks the same.
    const tenths = cssScale * density * 10;
    const isCrisp = Math.floor(tenths + 1e-6) >= tenths * (1 - MOST_SLACK);
    // Otherwise it is drawn a little too large, and the browser shrinks it to fill the room.
    const scale = Math.max(1, isCrisp ? Math.floor(tenths + 1e-6) : Math.ceil(tenths)) / 10;
    const [width, height] = [Math.round(field.width * scale), Math.round(field.height * scale)];
    if (width !== this.p.width || height !== this.p.height)
      this.p.resizeCanvas(width, height, true);
    const shownScale = isCrisp ? scale / density : cssScale;
    this.holder.classList.toggle('crisp', isCrisp);
    this.holder.style.width = `${field.width * shownScale}px`;
    this.holder.style.height = `${field.height * shownScale}px`;
  }
}
