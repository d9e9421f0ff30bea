import { leastBy } from '../../../common/lists';
import { USUAL_WIDTH, FIELD_HEIGHT, type Shape, type Overview } from '../../observations';
import type { Point } from '../../driver/geometry';
import type { Caption } from '../../driver/GamePage';
import { inkOf } from './ink';
import { unreadable, type Recorder } from './Recorder';
import type { Surface } from './Surface';

/** A canvas smaller than this, in pixels, is an icon or a meter. */
const SMALLEST = { width: 100, height: 75 };
/** A canvas within this many pixels of the window's size fills it, and one within this many of another lies on it. */
const SCROLLBAR = 20;
const BORDER = 12;
/** What a canvas's area counts for if it fills the window, as decoration does, or if nothing was drawn on it. */
const WEIGHTS = { fillsWindow: 0.1, blank: 0.01 };
/** Messages stand above or below a canvas more often than beside it. */
const SIDE_SHARE = 1 / 3;

interface Layer {
  surface: Surface;
  /** Where its corner is on the field, and the units in one of its pixels. */
  left: number;
  top: number;
  across: number;
  down: number;
}

export const isShown = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/** Every element that matches, in shadow trees too. */
export function findAll(selector: string, root: ParentNode = document): HTMLElement[] {
  const hosts = [...root.querySelectorAll('*')].flatMap((element) => element.shadowRoot ?? []);
  return [
    ...root.querySelectorAll<HTMLElement>(selector),
    ...hosts.flatMap((shadow) => findAll(selector, shadow)),
  ];
}

function isOnBlack(canvas: Element): boolean {
  for (let element: Element | null = canvas; element; element = element.parentElement) {
    const style = getComputedStyle(element);
    const ink = inkOf(style.backgroundColor);
    if (style.backgroundImage !== 'none') return false;
    if (ink.alpha > 0.5) return ink.black;
  }
  return false;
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

/** The game's canvas and any stacked on it, seen as one field. */
export class SeenField {
  canvas?: HTMLCanvasElement;
  /** The canvas that the mouse meets, which may be another that lies on top. */
  front?: HTMLCanvasElement;
  width = USUAL_WIDTH;
  shapes: Shape[] = [];
  /** What is drawn beyond the canvas's edges, such as a ball that goes on falling. */
  outside: Shape[] = [];
  captions: Caption[] = [];
  private layers: Layer[] = [];
  private size = '';

  constructor(private readonly recorder: Recorder) {}

  get pixelsPerUnit(): number {
    return (this.canvas?.height ?? FIELD_HEIGHT) / FIELD_HEIGHT;
  }

  /** Whether a canvas in the page has been drawn on since the last look. */
  get painted(): boolean {
    for (const { canvas } of this.recorder.scribe.touched) {
      if ('isConnected' in canvas && canvas.isConnected) return true;
    }
    return false;
  }

  get hidden(): Overview['hidden'] {
    const other = findAll('canvas').filter(isShown) as HTMLCanvasElement[];
    return other.map((canvas) => unreadable.get(canvas)).find(Boolean) ?? this.recorder.hidden;
  }

  /** Reading the page's layout is slow, so it is done only now and then. */
  look(turn: number, readLayout: boolean): void {
    for (const surface of this.recorder.scribe.touched) surface.settle(turn);
    this.recorder.scribe.touched.clear();
    if (readLayout || !this.canvas?.isConnected || this.size !== this.currentSize()) this.arrange();

    this.shapes = [];
    this.outside = [];
    this.captions = [];
    for (const { surface, left, top, across, down } of this.layers) {
      for (const mark of surface.marks) {
        const [x, y] = [left + mark.x * across, top + mark.y * down];
        const [w, h] = [mark.w * across, mark.h * down];
        const inView =
          x + w / 2 > 0 && x - w / 2 < this.width && y + h / 2 > 0 && y - h / 2 < FIELD_HEIGHT;
        const { kind, paint, alpha, words } = mark;
        const list = inView ? this.shapes : this.outside;
        if (!words) list.push({ x, y, w, h, kind, paint, alpha, scale: mark.scale * across });
        else if (inView) this.captions.push({ words, x, y, w, h });
      }
    }
  }

  /** Whether the background is the page's, seen through the canvas. */
  get showsPage(): boolean {
    return this.layers.every(({ surface }) => !surface.backdrop);
  }

  /** Where the field is in the window. */
  area(): DOMRect {
    return this.canvas?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  }

  liesOver(element: Element): boolean {
    const [field, { x, y }] = [this.area(), element.getBoundingClientRect()];
    return x > field.left && x < field.right && y > field.top && y < field.bottom;
  }

  /** As much as the window shows of the field and of a margin round it. */
  areaInSight(margin: number): DOMRect {
    const { left, top, right, bottom } = this.area();
    const [x, y] = [Math.max(0, left - margin * SIDE_SHARE), Math.max(0, top - margin)];
    const { clientWidth } = document.documentElement;
    return new DOMRect(
      x,
      y,
      Math.min(clientWidth, right + margin * SIDE_SHARE) - x,
      Math.min(innerHeight, bottom + margin) - y,
    );
  }

  /** Where a point of the field is in the window. */
  toWindow({ x, y }: Point, area = this.area()): Point {
    return {
      x: area.left + (x / this.width) * area.width,
      y: area.top + (y / FIELD_HEIGHT) * area.height,
    };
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
        area.width >= innerWidth - SCROLLBAR && area.height >= innerHeight - SCROLLBAR;
      const weight =
        (fillsWindow ? WEIGHTS.fillsWindow : 1) *
        (this.recorder.surfaceOf(canvas) ? 1 : WEIGHTS.blank);
      return -area.width * area.height * weight;
    });
    if (main?.canvas !== this.canvas)
      main?.canvas.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.canvas = main?.canvas;
    this.size = this.currentSize();
    this.layers = [];
    if (!main) return;

    this.width = (main.canvas.width / main.canvas.height) * FIELD_HEIGHT;
    const { x, y } = this.toWindow({ x: this.width / 2, y: FIELD_HEIGHT / 2 });
    const front = shown.length > 1 && document.elementFromPoint(x, y);
    this.front = front instanceof HTMLCanvasElement ? front : main.canvas;
    for (const { canvas, area } of shown) {
      const surface = this.recorder.surfaceOf(canvas);
      const place = placeWithin(main.area, area);
      if (!surface || !place) continue;
      surface.measure();
      surface.onBlack = isOnBlack(canvas);
      this.layers.push({
        surface,
        left: place.x * this.width,
        top: place.y * FIELD_HEIGHT,
        across: (place.width * this.width) / canvas.width,
        down: (place.height * FIELD_HEIGHT) / canvas.height,
      });
    }
  }
}
